//! Taking a batch to the referee, in memory.

use anyhow::Result;
use rand::Rng;

use super::{Context, LoadedGame};
use crate::readme::{
    inbox::{Batch, Inbox},
    referee::{
        Address, Command, DuelCommand, Finished, Game, Player, PlayerKey, Referee, Report, Request,
        Ruling, players_in,
    },
    render,
    store::Loaded,
};

/// How many of the latest finished games are searched for a duel whose last reply is still owed.
const RECENT_GAMES: u32 = 20;

pub struct Decision {
    /// Where the reply goes, or `None` away from GitHub.
    pub address: Option<Address>,
    pub report: Report,
}

/// Decides a batch, and adds its replies to the outbox. It is called once after loading.
pub async fn decide(
    game: &mut LoadedGame<'_>,
    batch: Batch,
    rng: &mut impl Rng,
) -> Result<Vec<Decision>> {
    let Batch { requests, now, known_until, newest_comment, is_worth_saving } = batch;
    let Context { config, links, .. } = game.context;
    let mut referee =
        Referee { settings: &config.settings, owner: links.owner(), now, known_until, rng };
    let mut players = referee.involved(&game.games.state, &requests);
    let leaving = requests.iter().filter(|request| request.input.command == Command::Forget);
    for player in leaving.filter_map(|request| request.player.as_ref()) {
        let theirs = games_of(&*game.stored, player).await?;
        // A rival's score names them as the rival of its last duel.
        let duels = theirs.iter().filter(|finished| matches!(finished.game, Game::Duel { .. }));
        players.extend(duels.flat_map(players_in).map(|rival| rival.key()));
        game.games.past.extend(theirs);
    }
    let again = requests
        .iter()
        .filter(|request| request.input.command == Command::Duel(DuelCommand::Rematch));
    for player in again.filter_map(|request| request.player.as_ref()) {
        let standings = game.stored.standings(&[player.key()]).await?;
        let last = standings.of(player)?.and_then(|score| score.last_duel.as_ref());
        players.extend(last.and_then(|last| last.rival.person()).map(Player::key));
    }
    load_records(game, players).await?;
    game.is_inbox_worth_saving |= is_worth_saving;

    let LoadedGame { games, inbox, .. } = game;
    let (owed_before, mut decisions) = (inbox.outbox.entries().len(), Vec::new());
    let threads: Vec<_> = requests.iter().filter_map(Request::thread).collect();
    let mut owe = |inbox: &mut Inbox, address, report| match address {
        Some(address) => inbox.outbox.add(address, now, report),
        None => decisions.push(Decision { address: None, report }),
    };
    referee.set_up_the_board(games)?;
    for mut request in requests {
        if let Some(address) = request.address.filter(|address| address.comment.is_some()) {
            request.input.origin = inbox.threads.game_of(address);
        }
        if games.is_talk(&request) {
            continue;
        }
        let forgotten_before = games.forgettings.len();
        let report = referee.decide(games, &request)?;
        inbox.threads.note(&request, &report, newest_comment);
        games.notices.drain(..).for_each(|(address, notice)| owe(inbox, address, notice));
        if let Some(player) = request.player.as_ref().filter(|_| report.ruling == Ruling::Forgotten)
        {
            inbox.outbox.forget(player, games.forgettings.get(forgotten_before));
        }
        owe(inbox, request.address, report);
    }
    referee.catch_up(games)?;
    games.notices.drain(..).for_each(|(address, notice)| owe(inbox, address, notice));
    inbox.threads.bring_up_to_date(&games.state, &threads, newest_comment);

    game.marked = render::marked(&games.state, &config.settings);

    // From the outbox, since a later request may have had a name taken out of them.
    let new = inbox.outbox.entries()[owed_before..].iter();
    decisions.extend(
        new.map(|entry| Decision { address: Some(entry.address), report: entry.report.clone() }),
    );
    Ok(decisions)
}

/// Loads the scores of these players, and whatever the replies that are owed will show.
async fn load_records(game: &mut LoadedGame<'_>, mut players: Vec<PlayerKey>) -> Result<()> {
    let (state, owed) = (&game.games.state, game.inbox.outbox.entries());
    players.extend(owed.iter().filter_map(|entry| Some(entry.report.player.as_ref()?.key())));
    let mut duels = owed.iter().filter_map(|entry| match &entry.report.ruling {
        Ruling::Duel { event, .. } => event.duel(),
        _ => None,
    });
    if duels.any(|duel| state.duels.numbered(duel).is_none()) {
        let first = state.games_finished.saturating_sub(RECENT_GAMES) + 1;
        // Without them a reply only lacks its final boards, which is no reason to stop the game.
        game.recent = game.stored.games(first..=u32::MAX).await.unwrap_or_default();
    }
    game.games.standings = game.stored.standings(&players).await?;
    Ok(())
}

/// The finished games that a player is in. Whoever is in any has a score.
async fn games_of(stored: &dyn Loaded, player: &Player) -> Result<Vec<Finished>> {
    let standings = stored.standings(&[player.key()]).await?;
    let Some(score) = standings.of(player)? else { return Ok(Vec::new()) };
    let Some(played) = &score.games else {
        let mut all = stored.games(1..=u32::MAX).await?;
        all.retain(|game| players_in(game).iter().any(|named| named.is(player)));
        return Ok(all);
    };
    let mut games = Vec::new();
    for &replay in &played.duels {
        games.extend(stored.games(replay..=replay).await?);
    }
    for &first in &played.shared {
        for replay in first.. {
            match stored.games(replay..=replay).await?.pop() {
                Some(Finished { game: Game::Duel { .. }, .. }) => continue,
                shared => games.extend(shared),
            }
            break;
        }
    }
    Ok(games)
}
