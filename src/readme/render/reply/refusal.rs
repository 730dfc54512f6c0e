//! Why nothing was played, and what to do instead.

use super::ReplyContext;
use crate::{
    game::Side,
    readme::{
        referee::{
            DuelRefusal, Mistake, Refusal,
            title::{NEW, RESIGN, STATS},
        },
        render::{Messages, View, phrases::last_square, say},
    },
};

/// A headline, and the detail under it.
type Explanation = (String, String);

pub fn explain(ReplyContext { view, player, .. }: ReplyContext, refusal: &Refusal) -> Explanation {
    let (messages, last) = (view.messages, last_square(view.state.shared.sight()));
    match refusal {
        Refusal::Unclear(mistake) => explain_mistake(messages, *mistake, last),
        Refusal::Duel(refusal) => {
            let duel = player.and_then(|player| view.state.duels.of(player));
            explain_duel(
                view,
                refusal,
                duel.map_or(last, |duel| last_square(duel.battle().sight(Side::First))),
            )
        }
        Refusal::OffBoard { target } => off_board(view, target, last),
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
        Refusal::Stale { game } => (
            say!(messages, "stale", game = game),
            say!(messages, "stale-detail", game = view.state.shared.number()),
        ),
        Refusal::GameOver { game } => {
            (say!(messages, "game-over", game = game), say!(messages, "game-over-detail"))
        }
        Refusal::OwnerOnly { game } => {
            (say!(messages, "owner-only", game = game), say!(messages, "owner-only-detail"))
        }
        Refusal::AlreadyNew { game } => {
            (say!(messages, "already-new", game = game), say!(messages, "already-new-detail"))
        }
        Refusal::TooSoon { seconds_left } => (
            say!(messages, "too-soon"),
            say!(messages, "too-soon-detail", minutes = seconds_left.div_ceil(60).max(1)),
        ),
        Refusal::Blocked => (say!(messages, "blocked"), say!(messages, "blocked-detail")),
        Refusal::DeletedAccount => {
            (say!(messages, "deleted-account"), say!(messages, "deleted-account-detail"))
        }
    }
}

/// `last` is the last square of the board that the player's duel is on.
fn explain_duel(view: View, refusal: &DuelRefusal, last: String) -> Explanation {
    let messages = view.messages;
    match refusal {
        DuelRefusal::TurnedOff => (say!(messages, "duels-off"), say!(messages, "duels-off-detail")),
        DuelRefusal::Full { most } => {
            (say!(messages, "duels-full"), say!(messages, "duels-full-detail", most = most))
        }
        DuelRefusal::AlreadyDuelling { duel } => (
            say!(messages, "already-duelling", duel = duel),
            say!(messages, "already-duelling-detail"),
        ),
        DuelRefusal::AlreadyChallenging => {
            (say!(messages, "already-challenging"), say!(messages, "already-challenging-detail"))
        }
        DuelRefusal::OwnChallenge => {
            (say!(messages, "own-challenge"), say!(messages, "own-challenge-detail"))
        }
        DuelRefusal::NoSuchChallenge => {
            (say!(messages, "no-such-challenge"), say!(messages, "no-such-challenge-detail"))
        }
        DuelRefusal::NoDuel { days } => {
            (say!(messages, "no-duel"), say!(messages, "no-duel-detail", days = days))
        }
        DuelRefusal::NotYours { duel } => {
            (say!(messages, "not-your-duel", duel = duel), say!(messages, "not-your-duel-detail"))
        }
        DuelRefusal::Over { duel, days } => (
            say!(messages, "duel-over", duel = duel),
            say!(messages, "duel-over-detail", days = days),
        ),
        DuelRefusal::OutOfTurn => {
            (say!(messages, "out-of-turn"), say!(messages, "out-of-turn-detail"))
        }
        DuelRefusal::OffBoard { target } => off_board(view, target, last),
        DuelRefusal::Repeat { cell } => {
            (say!(messages, "repeat", cell = cell.to_string()), say!(messages, "repeat-detail"))
        }
    }
}

fn off_board(view: View, target: &str, last: String) -> Explanation {
    (
        say!(view.messages, "off-board", square = view.text(target)),
        say!(view.messages, "off-board-detail", last = last),
    )
}

fn explain_mistake(messages: &Messages, mistake: Mistake, last: String) -> Explanation {
    let about_a_shot = |headline| (headline, say!(messages, "remedy-shot", last = last));
    match mistake {
        Mistake::NotACommand => about_a_shot(say!(messages, "mistake-not-a-command")),
        Mistake::UnknownAction => about_a_shot(say!(messages, "mistake-unknown-action")),
        Mistake::NoCell => about_a_shot(say!(messages, "mistake-no-square")),
        Mistake::NotACell => about_a_shot(say!(messages, "mistake-not-a-square")),
        Mistake::SeveralCells => about_a_shot(say!(messages, "mistake-several-squares")),
        Mistake::AfterNew => {
            about_a_shot(say!(messages, "mistake-after-word", word = NEW.words[0]))
        }
        Mistake::AfterResign => {
            about_a_shot(say!(messages, "mistake-after-word", word = RESIGN.words[0]))
        }
        Mistake::AfterStats => {
            about_a_shot(say!(messages, "mistake-after-word", word = STATS.words[0]))
        }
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
