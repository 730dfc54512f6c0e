//! Has the referee decide a batch of requests, in memory.

use anyhow::Result;
use jiff::Timestamp;
use rand::Rng;

use super::{Context, LoadedGame};
use crate::readme::{
    inbox::{Batch, Inbox, Outbox, Sent},
    referee::{
        Address, Command, DuelCommand, Finished, Game, Origin, Player, PlayerKey, Referee, Report,
        Request, Ruling, Standings, are_leaders_crowded_out, players_in, players_to_load,
    },
    render,
    store::LoadedStore,
};

/// How many of the latest finished games are searched for a duel whose last reply is still owed.
const RECENT_GAMES: u32 = 20;

/// The result of one request, or a notice such as that of a lapsed duel.
pub struct Decision {
    /// Where the reply goes, or `None` if the request did not come from GitHub.
    pub address: Option<Address>,
    pub report: Report,
}

/// Plays or refuses each request of a batch, and adds the replies to the outbox.
pub(crate) async fn decide(
    game: &mut LoadedGame<'_>,
    batch: Batch,
    rng: &mut impl Rng,
) -> Result<Vec<Decision>> {
    let Batch { requests, now, all_read_until, newest_comment, needs_commit } = batch;
    let Context { config, links, .. } = game.context;
    game.needs_commit |= needs_commit;
    let players = players_involved(game, &requests, now).await?;
    load_records(game, players).await?;

    let LoadedGame { games, inbox: Inbox { threads, outbox, .. }, .. } = game;
    let settings = &config.settings;
    let mut referee = Referee {
        settings,
        owner: links.owner(),
        now,
        all_read_until,
        threads,
        newest_comment,
        rng,
    };
    let owed_before = outbox.entries().len();
    let mut decisions = Vec::new();
    let mut queue_reply = |outbox: &mut Outbox, address, report| match address {
        Some(address) => outbox.add(address, now, report),
        None => decisions.push(Decision { address: None, report }),
    };

    referee.begin_batch(games)?;
    for request in &requests {
        let forgotten_before = games.forgettings.len();
        let report = referee.decide(games, request)?;
        for (address, notice) in games.notices.drain(..) {
            queue_reply(outbox, address, notice);
        }
        let Some(report) = report else { continue };
        if let (Ruling::Forgotten, Some(player)) = (&report.ruling, &request.player) {
            outbox.forget(player, games.forgettings.get(forgotten_before));
        }
        queue_reply(outbox, request.address, report);
    }
    let mut showing_shared = Vec::new();
    for entry in &outbox.entries()[owed_before..] {
        if entry.report.shows.is_some_and(Origin::is_shared) {
            showing_shared.push(entry.address.thread);
        }
    }
    referee.end_batch(games, &showing_shared)?;
    for (address, notice) in games.notices.drain(..) {
        queue_reply(outbox, address, notice);
    }
    game.marked = render::marked(&games.state, settings);

    // The reports are read back from the outbox, since a later request to be forgotten may have
    // removed a name from them.
    for entry in &outbox.entries()[owed_before..] {
        decisions.push(Decision { address: Some(entry.address), report: entry.report.clone() });
    }
    Ok(decisions)
}

/// Removes the sent replies from the outbox, and loads the records that the README shows. No
/// request is decided.
pub(crate) async fn record_sent(game: &mut LoadedGame<'_>, sent: &Sent) -> Result<()> {
    game.inbox.record_sent(sent);
    game.games.state.duels.unlink_threads(|thread| sent.is_unusable(thread));
    game.needs_commit = true;
    game.marked = render::marked(&game.games.state, &game.context.config.settings);
    load_records(game, Vec::new()).await
}

/// Returns the players whose scores these requests can read or change. Also loads the finished
/// games of any player who asks to be forgotten.
async fn players_involved(
    game: &mut LoadedGame<'_>,
    requests: &[Request],
    now: Timestamp,
) -> Result<Vec<PlayerKey>> {
    let mut players =
        players_to_load(&game.games.state, &game.context.config.settings, requests, now);
    for request in requests {
        let Some(player) = &request.player else { continue };
        match request.input.command {
            Command::Forget => {
                let finished_games = games_of(&*game.stored, player).await?;
                // A rival's score may name this player as the opponent in the rival's last duel.
                for finished in &finished_games {
                    if matches!(finished.game, Game::Duel { .. }) {
                        players.extend(players_in(finished).iter().map(Player::key));
                    }
                }
                game.games.past.extend(finished_games);
            }
            Command::Duel(DuelCommand::Rematch) => {
                let standings = game.stored.standings(&[player.key()]).await?;
                if let Some(score) = standings.of(player)?
                    && let Some(last_duel) = &score.last_duel
                    && let Some(rival) = last_duel.rival.person()
                {
                    players.push(rival.key());
                }
            }
            _ => {}
        }
    }
    Ok(players)
}

/// Loads the scores of these players, and the scores and finished games that the replies in the
/// outbox will show.
async fn load_records(game: &mut LoadedGame<'_>, mut players: Vec<PlayerKey>) -> Result<()> {
    let state = &game.games.state;
    let owed = game.inbox.outbox.entries();
    for entry in owed {
        if let Some(player) = &entry.report.player {
            players.push(player.key());
        }
    }
    let mut duels = owed.iter().filter_map(|entry| match &entry.report.ruling {
        Ruling::Duel { event, .. } => event.duel(),
        _ => None,
    });
    if duels.any(|duel| state.duels.numbered(duel).is_none()) {
        let first = state.games_finished.saturating_sub(RECENT_GAMES) + 1;
        // Without these games a reply only lacks its final boards, so an error is ignored.
        game.recent = game.stored.games(first..=u32::MAX).await.unwrap_or_default();
    }
    let mut standings = game.stored.standings(&players).await?;
    if are_leaders_crowded_out(&state.seasons, &standings, &game.context.config.settings) {
        standings = Standings::of_everyone(game.stored.all_scores().await?);
    }
    game.games.standings = standings;
    Ok(())
}

/// Returns the finished games that a player took part in. A player with no score has none.
async fn games_of(stored: &dyn LoadedStore, player: &Player) -> Result<Vec<Finished>> {
    let standings = stored.standings(&[player.key()]).await?;
    let Some(score) = standings.of(player)? else { return Ok(Vec::new()) };
    let Some(played) = &score.games else {
        // This score does not list its games, so every game is searched.
        let mut all = stored.games(1..=u32::MAX).await?;
        all.retain(|game| players_in(game).iter().any(|named| named.is(player)));
        return Ok(all);
    };
    stored.prefetch_games()?;
    let mut games = Vec::new();
    for &replay in &played.duels {
        games.extend(stored.games(replay..=replay).await?);
    }
    for &first in &played.shared {
        // The player was in the first shared game from this number on, so any duels are skipped.
        for replay in first.. {
            let Some(finished) = stored.games(replay..=replay).await?.pop() else { break };
            if !matches!(finished.game, Game::Duel { .. }) {
                games.push(finished);
                break;
            }
        }
    }
    Ok(games)
}
