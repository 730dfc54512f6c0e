//! Why nothing was played, and what to do instead.

use super::{ReplyContext, help::cell_range};
use crate::{
    art::count,
    game::Side,
    readme::{
        referee::{DuelRefusal, Mistake, Refusal},
        render::Medium,
    },
};

const FREE: &str = "That cost you nothing";

/// A headline, and what follows it.
pub fn explain(
    ReplyContext { view, medium, player }: ReplyContext,
    refusal: &Refusal,
) -> (String, String) {
    let range = cell_range(view.state.shared.sight());
    match refusal {
        Refusal::Unclear(mistake) => {
            (slip(*mistake).to_owned(), format!("Nothing was played. {}", remedy(*mistake, &range)))
        }
        Refusal::Duel(refusal) => {
            let duel = player.and_then(|player| view.state.duels.of(player));
            let range = duel.map_or(range, |duel| cell_range(duel.battle().sight(Side::First)));
            explain_duel(refusal, &range, medium)
        }
        Refusal::OffBoard { target } => (
            format!("{} is not a square of this board.", medium.text(target)),
            format!("{FREE}. The squares run {range}."),
        ),
        Refusal::Taken { cell, by, issue } => {
            let issue = issue.map(|issue| format!(", in {issue}")).unwrap_or_default();
            (
                format!("{cell} was already fired at."),
                format!(
                    "The first shot there was by {}{issue}. {FREE}, so pick another square.",
                    medium.player(by, view.links)
                ),
            )
        }
        Refusal::Stale { game } => (
            format!("That link was for game {game}."),
            format!(
                "The page was out of date, so nothing was played. This is game {}.",
                view.state.shared.number()
            ),
        ),
        Refusal::GameOver { game } => (
            format!("Game {game} is over."),
            format!("{FREE}. Anyone can start the next with `battleship|new`."),
        ),
        Refusal::OwnerOnly { game } => (
            format!("Game {game} is still under way."),
            "Only the repository's owner can restart it. You can help to finish it.".to_owned(),
        ),
        Refusal::AlreadyNew { game } => (
            format!("Game {game} is new already."),
            "There was no need to start another.".to_owned(),
        ),
        Refusal::TooSoon { seconds_left } => (
            "Your gun is still reloading.".to_owned(),
            format!(
                "{FREE}. You can fire again in {}.",
                count(seconds_left.div_ceil(60).max(1), "minute")
            ),
        ),
        Refusal::Blocked => (
            "This account cannot play here.".to_owned(),
            "The repository's owner has blocked it from the game.".to_owned(),
        ),
        Refusal::DeletedAccount => (
            "The account that opened this issue is gone.".to_owned(),
            "Nothing was played, since there is nobody to credit.".to_owned(),
        ),
    }
}

fn explain_duel(refusal: &DuelRefusal, range: &str, medium: Medium) -> (String, String) {
    let lapse =
        |days| format!("A duel or a challenge lapses once it is left for {}.", count(days, "day"));
    let start = "`battleship|challenge|computer` starts one.";
    let (headline, detail) = match refusal {
        DuelRefusal::TurnedOff => ("Duels are turned off here.".into(), "The shared game is open to everyone.".into()),
        DuelRefusal::Full { most } => (
            "There is no room for another duel.".into(),
            format!("There can be {most} at once, open challenges included. Try again when one has ended."),
        ),
        DuelRefusal::AlreadyDuelling { duel } => (
            format!("You are in duel {duel} already."),
            "Finish it first, or give it up with `battleship|resign`.".into(),
        ),
        DuelRefusal::AlreadyChallenging => (
            "Your challenge is still open.".into(),
            "Wait for somebody to accept it, or withdraw it with `battleship|resign`.".into(),
        ),
        DuelRefusal::OwnChallenge => (
            "That is your own challenge.".into(),
            "It stays open for somebody else. `battleship|resign` withdraws it.".into(),
        ),
        DuelRefusal::NoSuchChallenge => (
            "Nobody of that name has a challenge open.".into(),
            "It may have been accepted, withdrawn or left to lapse. `battleship|challenge|anyone` offers your own.".into(),
        ),
        DuelRefusal::NoDuel { days } => ("You have no duel under way.".into(), format!("{} {start}", lapse(days))),
        DuelRefusal::NotYours { duel } => (format!("Duel {duel} is somebody else's."), "Only its two sides can play in it.".into()),
        DuelRefusal::Over { duel, days } => (format!("Duel {duel} is over."), lapse(days)),
        DuelRefusal::OutOfTurn => ("It is not your turn.".into(), "You will be mentioned when it is.".into()),
        DuelRefusal::OffBoard { target } => (
            format!("{} is not a square of this board.", medium.text(target)),
            format!("The squares run {range}."),
        ),
        DuelRefusal::Repeat { cell } => (format!("You have already fired at {cell}."), "Pick another square.".into()),
    };
    (headline, format!("{FREE}. {detail}"))
}

fn remedy(mistake: Mistake, range: &str) -> String {
    match mistake {
        Mistake::NoRival => {
            "The titles are `battleship|challenge|anyone` and `battleship|challenge|computer`, \
            which can also be `computer-easy`, `computer-normal` or `computer-hard`."
                .to_owned()
        }
        Mistake::NoChallenger => {
            "The title is `battleship|accept|LOGIN`, for a challenge on the README.".to_owned()
        }
        Mistake::NoDuelCell => "It is titled like `battleship|duel|A1`.".to_owned(),
        _ => format!(
            "A shot is titled like `battleship|shoot|A1`, with one square {range}. `battleship|help` lists the other titles."
        ),
    }
}

fn slip(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::NotACommand => "That title is not a move.",
        Mistake::UnknownAction => "The game has no such action.",
        Mistake::NoCell => "That shot names no square.",
        Mistake::NotACell => "That is not the name of a square.",
        Mistake::SeveralCells => "One square at a time, please.",
        Mistake::AfterNew => "Nothing may follow `new`.",
        Mistake::AfterResign => "Nothing may follow `resign`.",
        Mistake::AfterStats => "Nothing may follow `stats`.",
        Mistake::NoRival => "A challenge is to the computer, or to anyone.",
        Mistake::NoDuelCell => "A shot in a duel names one square.",
        Mistake::NoChallenger => "Say whose challenge you accept.",
    }
}
