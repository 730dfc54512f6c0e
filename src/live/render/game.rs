//! The sentences that describe a live game.

use super::name;
use crate::{
    art::{count, sanitise_line},
    game::{Cell, Outcome, Ship, Shot, Side, Spacing, Turns},
    live::lobby::{Change, Contender, Ending, Phase, View},
};

/// Returns a sentence about what has just changed in a game, or `None` if the boards are enough.
pub fn change(change: Change, view: &View) -> Option<String> {
    let rival = view.you.map(|you| &view.sides[you.other().index()]);
    Some(match (change, view.phase) {
        (Change::Began, _) if view.is_solo() => format!("A fleet is hidden. {}", rules(view)),
        (Change::Began, _) => format!("You play {}. {}", name(rival?), rules(view)),
        (Change::Over | Change::Shown, Phase::Over(ending)) => result(view, ending),
        (Change::Shown, _) if view.you.is_none() => {
            format!("You are watching {} against {}.", name(&view.sides[0]), name(&view.sides[1]))
        }
        (Change::Ready(_), Phase::Firing) => "Both fleets are ready.".to_owned(),
        (Change::Ready(side), _) if view.you == Some(side) => "Your fleet is ready.".to_owned(),
        (Change::Ready(side), _) => format!("{} is ready.", subject(view, side)),
        (Change::Shot, _) => shot(view, *view.battle.shots().last()?),
        (Change::Revealed, _) => "There is the fleet. This game is now unranked.".to_owned(),
        _ => return None,
    })
}

/// Returns the text interface's prompt, which says what the game is waiting for. Returns `None`
/// between the winning shot and the announcement of the result.
pub fn prompt(view: &View) -> Option<String> {
    if let Some(ship) = view.next_ship() {
        let length = ship.length();
        let ship = sanitise_line(ship.name());
        let example = if length == 1 { "A1" } else { "A1 across, A1 down" };
        return Some(format!("Place your {ship} ({length}): {example}, random or undo."));
    }
    let turn = view.battle.turn();
    Some(match (view.phase, view.you) {
        (Phase::Placing { .. }, Some(you)) => {
            format!("Waiting for {}.", name(&view.sides[you.other().index()]))
        }
        (Phase::Placing { .. }, None) => "The fleets are being placed.".to_owned(),
        (Phase::Firing, _) if view.battle.winner().is_some() => return None,
        (Phase::Firing, you) if you != Some(turn) => format!("{} to fire.", subject(view, turn)),
        (Phase::Firing, _) => match view.battle.salvo() {
            Some(left) => format!("Your shot ({left} left in this salvo):"),
            None => "Your shot:".to_owned(),
        },
        (Phase::Over(_), Some(_)) => "Play again? (yes or no)".to_owned(),
        (Phase::Over(_), None) => "Type leave to go back to the lobby.".to_owned(),
    })
}

/// Lists every shot so far, one to a line, and then the result if the game is over.
pub fn moves(view: &View) -> String {
    let lines = (1..)
        .zip(view.battle.shots())
        .map(|(number, &fired)| format!("{number:>3}. {}", shot(view, fired)));
    let last = match view.phase {
        Phase::Over(ending) => Some(result(view, ending)),
        _ => view.battle.shots().is_empty().then(|| "No shot has been fired.".to_owned()),
    };
    lines.chain(last).collect::<Vec<_>>().join("\n")
}

/// Describes the latest shot of a replay that is being stepped through. The whole replay has
/// `total` shots.
pub fn step(view: &View, total: usize) -> String {
    let shots = view.battle.shots();
    let latest = shots.last().map(|&fired| shot(view, fired)).unwrap_or_default();
    format!("Shot {} of {total}. {latest}", shots.len())
}

/// Describes a shot and its outcome, as in "You fired at B4: hit!".
pub(super) fn shot(view: &View, (side, Shot { cell, outcome }): (Side, Shot)) -> String {
    let rules = view.battle.rules();
    let answer = match outcome {
        Outcome::Sunk { ship, .. } => {
            let ship = sunk_ship(&rules.ships()[ship], view.you == Some(side.other()));
            format!("sank {ship}{}!", progress(view, side, cell))
        }
        Outcome::Hit => "hit!".to_owned(),
        _ if view.close_calls[side.index()].meets(rules.grid().bit(cell)) => {
            "miss, but a close call.".to_owned()
        }
        _ => "miss.".to_owned(),
    };
    format!("{} fired at {cell}: {answer}", subject(view, side))
}

/// Names a ship that has sunk: "the cruiser", "cruiser 2" or "a dot". If `is_own` is true, the ship
/// is the viewer's, as in "your cruiser". The number of a one-cell ship is left out, because such
/// ships are otherwise identical.
fn sunk_ship(ship: &Ship, is_own: bool) -> String {
    let name = sanitise_line(ship.name());
    match name.rsplit_once(' ') {
        Some((kind, number)) if number.parse::<u8>().is_ok() => match (ship.length(), is_own) {
            (1, true) => format!("your {kind}"),
            (1, false) => format!("a {kind}"),
            (_, true) => format!("your {name}"),
            (_, false) => name,
        },
        _ if is_own => format!("your {name}"),
        _ => format!("the {name}"),
    }
}

/// Returns how many ships a side had sunk with its shot at this cell, as in " (1 of 3)". Returns an
/// empty string if the goal is the whole fleet.
fn progress(view: &View, side: Side, cell: Cell) -> String {
    let rules = view.battle.rules();
    if rules.goal() == rules.ships().len() {
        return String::new();
    }
    let earlier = view.battle.sight(side).shots().iter().take_while(|shot| shot.cell != cell);
    let sunk = earlier.filter(|shot| matches!(shot.outcome, Outcome::Sunk { .. })).count() + 1;
    format!(" ({sunk} of {})", rules.goal())
}

/// Describes how a game ended, and who won.
pub(super) fn result(view: &View, ending: Ending) -> String {
    let won = |loser: Side| {
        if view.is_solo() {
            String::new()
        } else {
            format!(" {} won.", subject(view, loser.other()))
        }
    };
    let result = match ending {
        Ending::Won(side) => format!(
            "{} won in {}!",
            subject(view, side),
            count(view.battle.sight(side).shots().len(), "shot")
        ),
        Ending::Resigned(side) => format!("{} resigned.{}", subject(view, side), won(side)),
        Ending::Forfeited(side) => {
            format!("{} did not come back, and forfeited.{}", subject(view, side), won(side))
        }
        Ending::TimedOut(side) => format!("{} ran out of time.{}", subject(view, side), won(side)),
        Ending::ResignedEarly(side) => {
            return format!("{} resigned. The game is called off.", subject(view, side));
        }
        Ending::ForfeitedEarly(side) => {
            return format!("{} did not come back. The game is called off.", subject(view, side));
        }
        Ending::CalledOff => return "The game is called off.".to_owned(),
    };
    result + if view.is_ranked { "" } else { " This game is unranked." }
}

/// Describes the goal, and each rule that a player would not take for granted.
pub(super) fn rules(view: &View) -> String {
    let rules = view.battle.rules();
    let apart = if rules.spacing() == Spacing::Apart { " Ships never touch." } else { "" };
    let goal = if rules.goal() < rules.ships().len() {
        count(rules.goal(), "ship")
    } else {
        "every ship".to_owned()
    };
    let turns = match view.turns {
        Turns::UntilMiss if !view.is_solo() => " A hit earns another shot.",
        Turns::Salvo if !view.is_solo() => " A turn has one shot for each of your ships afloat.",
        _ => "",
    };
    let close = if view.tells_close_calls {
        " A miss beside a ship is marked as a close call."
    } else {
        ""
    };
    format!("Sink {goal} to win.{apart}{turns}{close}")
}

/// Names a side in the form that begins a sentence, which is "You" for the viewer.
fn subject(view: &View, side: Side) -> String {
    match &view.sides[side.index()] {
        _ if view.you == Some(side) => "You".to_owned(),
        Contender::Computer(_) => "The computer".to_owned(),
        contender => name(contender),
    }
}
