//! A player's record.

use super::{News, ReplyContext, shared};
use crate::readme::{
    referee::{Medal, Ranks, Score},
    render::{
        View,
        markup::{escape, fold, paragraph},
        say,
    },
};

pub fn card(context: ReplyContext) -> News {
    let ReplyContext { view, player, score, .. } = context;
    let Some(player) = player else { return News::default() };
    let messages = view.messages;
    let unplayed = Score::new(player.clone());
    let score = score.unwrap_or(&unplayed);

    let [earned, left] = [true, false].map(|is_earned| -> Vec<_> {
        let medals =
            Medal::ALL.into_iter().filter(|medal| score.medals.contains(medal) == is_earned);
        medals.map(|medal| messages.medal(medal)).collect()
    });
    let tally = say!(messages, "record-medals", earned = earned.len(), all = Medal::ALL.len());
    let to_earn = fold(&say!(messages, "record-still-to-earn"), &paragraph(left.clone()));
    News::new("🪪", say!(messages, "record", player = escape(&player.login))).with_body(vec![
        Some(shared_games(view, score)),
        view.season_name().and_then(|_| shared::rank(context)),
        Some(duels(view, score)),
        Some(paragraph([tally].into_iter().chain(earned))),
        (!left.is_empty()).then_some(to_earn),
    ])
}

/// Announces new medals: to their winner, or by the winner's name where others read along.
pub fn medals_earned(view: View, medals: &[Medal], name: Option<&str>) -> Option<String> {
    let line = |&medal| match name {
        Some(player) => say!(
            view.messages,
            "medal-earned-by",
            player = player,
            medal = view.messages.medal(medal)
        ),
        None => say!(view.messages, "medal-earned", medal = view.messages.medal(medal)),
    };
    (!medals.is_empty()).then(|| paragraph(medals.iter().map(line)))
}

/// "Duels: 3 won, 1 lost, ranked 2nd of 9". Nobody ranks without a win.
pub fn duels(view: View, score: &Score) -> String {
    let (messages, won, lost) = (view.messages, score.duels_won, score.duels_lost);
    match (won, lost, &score.last_duel) {
        (0, 0, None) => say!(messages, "record-no-duels"),
        (0, 0, Some(_)) => say!(messages, "record-short-duels"),
        _ if won == 0 || !view.settings.ranks(&score.player) => {
            say!(messages, "record-unranked-duels", won = won, lost = lost)
        }
        _ => {
            let ranks = view.duel_ranks();
            let place = say!(messages, "place", rank = ranks.of(won), players = ranks.players());
            say!(messages, "record-duels", won = won, lost = lost, place = place)
        }
    }
}

/// "2nd of 9", for a player with this many hits. The ranks count forgotten players too, and the 9 does not.
pub fn place(view: View, ranks: &Ranks, hits: u64) -> String {
    let (rank, players) = (ranks.of(hits), ranks.players().min(view.state.players()));
    say!(view.messages, "place", rank = rank, players = players.max(rank))
}

fn shared_games(view: View, score: &Score) -> String {
    let messages = view.messages;
    let rank = (score.hits > 0 && view.settings.ranks(&score.player))
        .then(|| place(view, &view.ranks(), score.hits));
    let figures = [
        (say!(messages, "record-rank"), rank.unwrap_or_else(|| say!(messages, "record-no-rank"))),
        (say!(messages, "column-shots"), score.shots.to_string()),
        (say!(messages, "column-hits"), format!("{} ({})", score.hits, messages.accuracy(score))),
        (say!(messages, "record-sinkings"), score.sinkings.to_string()),
        (say!(messages, "record-best-streak"), score.best_streak.to_string()),
    ];
    let rows = figures.map(|(name, figure)| format!("| {name} | {figure} |"));
    format!("| {} | |\n| :-- | --: |\n{}", say!(messages, "record-shared-games"), rows.join("\n"))
}
