//! Why nothing was played, and what to do instead. Both players read a duel's thread, so a refusal
//! that can be posted there names the player that it is for.

use super::{
    ReplyContext, ResultParts, challenge::withdraw_link, duel::last_duel_result, shots::example,
    subject::Subject,
};
use crate::{
    game::{PlacementError, Side, Sight},
    readme::{
        referee::{DuelRefusal, Mistake, Refusal},
        render::{
            Messages, View,
            markup::{escape, paragraph},
            phrases::last_square,
            say, victory,
        },
    },
};

/// A headline, and the detail under it.
type Explanation = (String, String);

/// Returns why nothing was played, and what to do instead.
pub fn explain(context: ReplyContext, refusal: &Refusal, subject: Subject) -> ResultParts {
    let (headline, detail) = headline_and_detail(context, refusal, subject);
    let result = ResultParts::new("⚓", headline);
    if is_remedied_by_playing_on(refusal) {
        result.with_notes(vec![Some(detail)])
    } else {
        ResultParts { remedy: Some(detail), ..result }
    }
}

/// Returns true if the game's usual invitation is the remedy for this refusal, so that the detail
/// can go below the board.
fn is_remedied_by_playing_on(refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::OffBoard { .. }
            | Refusal::Taken { .. }
            | Refusal::AllSpent
            | Refusal::TooManySquares { .. }
            | Refusal::NotShown
            | Refusal::Stale { .. }
            | Refusal::GameOver { .. }
            | Refusal::AlreadyNew { .. }
            | Refusal::TooSoon { .. }
            | Refusal::NotStarted { .. }
            | Refusal::Duel(
                DuelRefusal::Over { .. }
                    | DuelRefusal::NoDuel
                    | DuelRefusal::OutOfTurn
                    | DuelRefusal::OffBoard { .. }
                    | DuelRefusal::Repeat { .. }
            )
    )
}

fn headline_and_detail(context: ReplyContext, refusal: &Refusal, subject: Subject) -> Explanation {
    let view = context.view;
    let messages = view.messages;
    let sight = match subject.duel() {
        Some(duel) => {
            let own_side = context.player.and_then(|player| duel.side_of(player));
            duel.battle().sight(own_side.unwrap_or(Side::First))
        }
        None => view.state.shared.sight(),
    };
    match refusal {
        Refusal::Unclear(mistake) => explain_mistake(messages, mistake, sight),
        Refusal::Duel(refusal) => explain_duel(context, refusal, sight),
        Refusal::OffBoard { target } => off_board(view, target, sight),
        Refusal::Taken { cell, by, issue } => {
            let player = view.player(by);
            let detail = match issue {
                Some(issue) => say!(
                    messages,
                    "taken-in-issue-detail",
                    player = player,
                    issue = issue.to_string()
                ),
                None => say!(messages, "taken-detail", player = player),
            };
            (say!(messages, "taken", cell = cell.to_string()), detail)
        }
        Refusal::AllSpent => (say!(messages, "all-spent"), say!(messages, "all-spent-detail")),
        Refusal::TooManySquares { max } => {
            (say!(messages, "too-many", max = max), say!(messages, "too-many-detail"))
        }
        Refusal::NotShown => explain_not_shown(context, subject),
        Refusal::PastTheAllowance => (
            say!(messages, "too-fast", player = context.player_name()),
            say!(messages, "too-fast-detail"),
        ),
        Refusal::Stale { game } => explain_stale(context, *game),
        Refusal::GameOver { game } => {
            (say!(messages, "game-over", game = game), say!(messages, "game-over-detail"))
        }
        Refusal::OwnerOnly { game } => {
            (say!(messages, "owner-only", game = game), say!(messages, "owner-only-detail"))
        }
        Refusal::AlreadyNew { game } => {
            (say!(messages, "already-new", game = game), say!(messages, "already-new-detail"))
        }
        Refusal::TooSoon { seconds_left } => {
            (say!(messages, "too-soon"), time_left(messages, *seconds_left))
        }
        Refusal::TooManyFollowers { max } => {
            (say!(messages, "followers-full"), say!(messages, "followers-full-detail", max = max))
        }
        Refusal::Paused => (say!(messages, "paused"), say!(messages, "paused-detail")),
        Refusal::NotStarted { starts } => (
            view.with_season_name(say!(messages, "not-started")),
            say!(messages, "not-started-detail", day = starts.start_text()),
        ),
        Refusal::Ended { ends } => (
            view.with_season_name(say!(messages, "ended", day = ends.end_text())),
            say!(messages, "ended-detail"),
        ),
        Refusal::Blocked => (say!(messages, "blocked"), say!(messages, "blocked-detail")),
        Refusal::DeletedAccount if context.answers_a_comment() => {
            (say!(messages, "deleted-commenter"), say!(messages, "deleted-account-detail"))
        }
        Refusal::DeletedAccount => {
            (say!(messages, "deleted-account"), say!(messages, "deleted-account-detail"))
        }
    }
}

/// Explains squares for a board that the thread had not shown. A player whose duel there has ended may not know
/// that, and is told how it ended.
fn explain_not_shown(context: ReplyContext, subject: Subject) -> Explanation {
    let messages = context.view.messages;
    let mut detail = say!(messages, "not-shown-detail");
    if let Some(last) = context.last_duel()
        && last.thread == context.thread()
        && subject.duel().is_none()
    {
        detail = format!("{detail}\n\n{}", last_duel_result(context, last));
    }
    (say!(messages, "not-shown"), detail)
}

/// Explains a link or a comment that was made for an earlier shared game.
fn explain_stale(context: ReplyContext, game: u32) -> Explanation {
    let view = context.view;
    let messages = view.messages;
    let earlier = view.state.earlier().filter(|earlier| earlier.shared.number() == game);
    let headline = match earlier.and_then(|earlier| earlier.shared.winning_move()) {
        Some(last) => say!(messages, "stale-won", player = view.player(last.player), game = game),
        None => say!(messages, "stale", game = game),
    };
    let detail = say!(messages, "stale-detail", game = view.state.shared.number());
    let last_win = view.state.earlier().and_then(|won| victory::line(view, won));
    (headline, paragraph([detail].into_iter().chain(last_win)))
}

/// Returns the sentence on how long the player still has to wait, rounded up to minutes, hours or
/// days.
fn time_left(messages: &Messages, seconds: u64) -> String {
    let minutes = seconds.div_ceil(60).max(1);
    let hours = seconds.div_ceil(3600);
    match hours {
        ..=2 => say!(messages, "too-soon-minutes", minutes = minutes),
        3..=72 => say!(messages, "too-soon-hours", hours = hours),
        _ => say!(messages, "too-soon-days", days = hours.div_ceil(24)),
    }
}

/// Explains a refusal that concerns a duel. `sight` is the board that the player would fire at.
fn explain_duel(context: ReplyContext, refusal: &DuelRefusal, sight: &Sight) -> Explanation {
    let view = context.view;
    let messages = view.messages;
    let player = context.player_name();
    let days = view.settings.duels.days;
    let last = context.last_duel();
    match refusal {
        DuelRefusal::TurnedOff => (say!(messages, "duels-off"), say!(messages, "duels-off-detail")),
        DuelRefusal::Full { max } => {
            (say!(messages, "duels-full"), say!(messages, "duels-full-detail", max = max))
        }
        DuelRefusal::AlreadyDuelling { duel } => (
            say!(messages, "already-duelling", player = player, duel = duel),
            say!(messages, "already-duelling-detail"),
        ),
        DuelRefusal::AlreadyChallenging => (
            say!(messages, "already-challenging", player = player),
            with_withdraw_link(context, say!(messages, "already-challenging-detail")),
        ),
        DuelRefusal::OwnChallenge => (
            say!(messages, "own-challenge"),
            with_withdraw_link(context, say!(messages, "own-challenge-detail")),
        ),
        DuelRefusal::NoSuchChallenge if context.answers_a_comment() => {
            (say!(messages, "no-challenge-here"), say!(messages, "no-such-challenge-detail"))
        }
        DuelRefusal::NoSuchChallenge => {
            (say!(messages, "no-such-challenge"), say!(messages, "no-such-challenge-detail"))
        }
        DuelRefusal::NotTheRival => (
            say!(messages, "not-the-rival", player = player),
            say!(messages, "not-the-rival-detail"),
        ),
        DuelRefusal::NotChallenging => (
            say!(messages, "not-challenging", player = player),
            say!(messages, "not-challenging-detail"),
        ),
        DuelRefusal::NotInThisThread => (
            say!(messages, "not-in-this-thread", player = player),
            say!(messages, "not-in-this-thread-detail"),
        ),
        DuelRefusal::ThreadIsTaken => {
            (say!(messages, "thread-is-taken"), say!(messages, "thread-is-taken-detail"))
        }
        DuelRefusal::NotBegun => (say!(messages, "not-begun"), say!(messages, "not-begun-detail")),
        DuelRefusal::NoRematch => {
            (say!(messages, "no-rematch", player = player), say!(messages, "no-rematch-detail"))
        }
        DuelRefusal::NoDuel => {
            let detail = match last {
                Some(last) => last_duel_result(context, last),
                None => say!(messages, "no-duel-detail", days = days),
            };
            (say!(messages, "no-duel", player = player), detail)
        }
        DuelRefusal::NotYours { duel } => (
            say!(messages, "not-your-duel", player = player, duel = duel),
            say!(messages, "not-your-duel-detail"),
        ),
        DuelRefusal::Over { duel } => {
            let detail = match last {
                Some(last) if last.number == *duel => last_duel_result(context, last),
                _ => say!(messages, "duel-over-detail", days = days),
            };
            (say!(messages, "duel-over", duel = duel), detail)
        }
        DuelRefusal::OutOfTurn => {
            (say!(messages, "out-of-turn", player = player), say!(messages, "out-of-turn-detail"))
        }
        DuelRefusal::Superseded => {
            (say!(messages, "superseded", player = player), say!(messages, "superseded-detail"))
        }
        DuelRefusal::FleetIsHidden => {
            (say!(messages, "fleet-is-hidden"), say!(messages, "fleet-is-hidden-detail"))
        }
        DuelRefusal::FleetIsFixed => {
            (say!(messages, "fleet-is-fixed"), say!(messages, "fleet-unchanged"))
        }
        DuelRefusal::NoPlace { ship } => (
            say!(messages, "misplaced-unread", ship = view.ship(ship)),
            say!(messages, "fleet-unchanged"),
        ),
        DuelRefusal::NoSuchShip => {
            (say!(messages, "misplaced-name"), say!(messages, "fleet-unchanged"))
        }
        DuelRefusal::WrongEnds { ship, length } => (
            say!(messages, "misplaced-ends", ship = view.ship(ship), length = length),
            say!(messages, "fleet-unchanged"),
        ),
        DuelRefusal::Misplaced(error) => {
            (misplaced(view, error), say!(messages, "fleet-unchanged"))
        }
        DuelRefusal::OffBoard { target } => off_board(view, target, sight),
        DuelRefusal::Repeat { cell } => (
            say!(messages, "repeat", player = player, cell = cell.to_string()),
            say!(messages, "repeat-detail"),
        ),
    }
}

fn misplaced(view: View, error: &PlacementError) -> String {
    let messages = view.messages;
    match error {
        PlacementError::Edge { ship } => say!(messages, "misplaced-edge", ship = view.ship(ship)),
        PlacementError::Overlap { ship, other } => {
            say!(messages, "misplaced-overlap", ship = view.ship(ship), other = view.ship(other))
        }
        PlacementError::Touch { ship, other } => {
            say!(messages, "misplaced-touch", ship = view.ship(ship), other = view.ship(other))
        }
        PlacementError::Count { ships } => say!(messages, "misplaced-count", ships = ships),
    }
}

/// Appends to `detail` the link that withdraws the player's challenge. A reply to a comment has
/// that link already, so it gets no second one.
fn with_withdraw_link(context: ReplyContext, detail: String) -> String {
    let own = context.player.and_then(|player| context.view.state.duels.challenge_of(player));
    match own {
        Some(own) if !context.answers_a_comment() => {
            format!("{detail}\n\n🏳️ {}", withdraw_link(context.view, own))
        }
        _ => detail,
    }
}

fn off_board(view: View, target: &str, sight: &Sight) -> Explanation {
    (
        say!(view.messages, "off-board", square = escape(target)),
        say!(view.messages, "off-board-detail", last = last_square(sight)),
    )
}

fn explain_mistake(messages: &Messages, mistake: &Mistake, sight: &Sight) -> Explanation {
    let last = last_square(sight);
    let about_a_shot = |headline| (headline, say!(messages, "remedy-shot", last = &last));
    match mistake {
        Mistake::NotACommand => about_a_shot(say!(messages, "mistake-not-a-command")),
        Mistake::UnknownAction => about_a_shot(say!(messages, "mistake-unknown-action")),
        Mistake::NoCell => about_a_shot(say!(messages, "mistake-no-square")),
        Mistake::NotACell => about_a_shot(say!(messages, "mistake-not-a-square")),
        Mistake::SeveralCells => about_a_shot(say!(messages, "mistake-several-squares")),
        Mistake::AfterWord(word) => about_a_shot(say!(messages, "mistake-after-word", word = word)),
        Mistake::NotAList => (
            say!(messages, "mistake-not-a-list"),
            say!(messages, "remedy-list", last = &last, example = example(sight, 2)),
        ),
        Mistake::NoRival => {
            (say!(messages, "mistake-no-rival"), say!(messages, "remedy-challenge"))
        }
        Mistake::NoDuelCell => {
            (say!(messages, "mistake-no-duel-square"), say!(messages, "remedy-duel-shot"))
        }
        Mistake::NoChallenger => {
            (say!(messages, "mistake-no-challenger"), say!(messages, "remedy-accept"))
        }
    }
}
