//! A player's record.

use super::{ReplyContext, ResultParts, shared};
use crate::readme::{
    referee::{Medal, Ranks, Score},
    render::{
        View,
        markup::{collapsible, escape, paragraph},
        say,
    },
};

/// Returns the reply to `stats`: the player's figures, duels and medals.
pub fn record(context: ReplyContext) -> ResultParts {
    let ReplyContext { view, player, score, .. } = context;
    let Some(player) = player else { return ResultParts::default() };
    let messages = view.messages;
    let unplayed = Score::new(player.clone());
    let score = score.unwrap_or(&unplayed);

    let mut earned = Vec::new();
    let mut left = Vec::new();
    for medal in Medal::ALL {
        if score.medals.contains(&medal) {
            earned.push(messages.medal(medal));
        } else {
            left.push(messages.medal(medal));
        }
    }
    let tally = say!(messages, "record-medals", earned = earned.len(), all = Medal::ALL.len());
    let to_earn = collapsible(&say!(messages, "record-still-to-earn"), &paragraph(left.clone()));
    let season_rank = if view.season_name().is_some() { shared::rank(context) } else { None };
    ResultParts::new("🪪", say!(messages, "record", player = escape(&player.login))).with_body(
        vec![
            Some(shared_games(view, score)),
            season_rank,
            Some(duels(view, score)),
            Some(paragraph([tally].into_iter().chain(earned))),
            (!left.is_empty()).then_some(to_earn),
        ],
    )
}

/// Returns a line for each new medal, or `None` if there is none. The lines address the winner
/// directly, unless `name` gives the winner's name for a thread that others read too.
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

/// Returns a player's record in duels, such as "Duels: 3 won, 1 lost, ranked 2nd of 9". A player
/// without a win has no rank.
pub fn duels(view: View, score: &Score) -> String {
    let messages = view.messages;
    let (won, lost) = (score.duels_won, score.duels_lost);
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

/// Returns the rank of a player with this many hits, such as "2nd of 9". The rank counts forgotten
/// players too, but the total does not.
pub fn rank_text(view: View, ranks: &Ranks, hits: u64) -> String {
    let rank = ranks.of(hits);
    let players = ranks.players().min(view.state.players());
    say!(view.messages, "place", rank = rank, players = players.max(rank))
}

/// Returns the table of a player's figures in the shared games.
fn shared_games(view: View, score: &Score) -> String {
    let messages = view.messages;
    let rank = (score.hits > 0 && view.settings.ranks(&score.player))
        .then(|| rank_text(view, &view.ranks(), score.hits));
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
