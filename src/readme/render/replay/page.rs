//! The page about one finished game.

use super::image;
use crate::{
    game::{Outcome, Side},
    readme::{
        referee::{Contender, Finished, Game, LoggedShot, ShotOdds},
        render::{
            View,
            markup::{escape, escape_login, link},
            say,
        },
    },
};

/// A shot with its number, counted from 1. In a duel, each side's shots are counted separately.
type Numbered<'a> = (usize, &'a LoggedShot);

pub fn markdown(finished: &Finished, view: View) -> String {
    let Finished { game, replay, ended, .. } = finished;
    let messages = view.messages;
    let logged_shots = game.logged_shots();
    let mut fired = [0; 2];
    let mut shots: Vec<Numbered> = Vec::new();
    for logged in &logged_shots {
        fired[logged.board] += 1;
        shots.push((fired[logged.board], logged));
    }
    let parts = [
        Some(format!("# {}", messages.game_name(game))),
        Some(format!("{} · {}", ended.strftime("%Y-%m-%d"), result(game, view))),
        Some(format!("<p>{}</p>", image(view, &format!("{replay}.svg")))),
        Some(remarks(finished, &shots, view)),
        sinkings(game, &shots, view),
        moves(game, &shots, view),
        Some(navigation_links(game, view)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n") + "\n"
}

/// Returns a sentence on how a game ended.
pub fn result(game: &Game, view: View) -> String {
    let messages = view.messages;
    match game {
        Game::Shared(shared) => {
            let shots = shared.sight().shots().len();
            match shared.winning_move() {
                Some(last) => say!(
                    messages,
                    "result-finished",
                    player = view.player(last.player),
                    shots = shots
                ),
                None => say!(messages, "result-restarted", shots = shots),
            }
        }
        Game::Duel { duel, winner, ending, .. } => {
            messages
                .duel_result(duel, *winner, *ending, |side| view.contender(duel.contender(side)))
        }
    }
}

/// Returns the page's last line, which links to the index, a duel's thread and the README.
fn navigation_links(game: &Game, view: View) -> String {
    let thread = match game {
        Game::Duel { duel, .. } => duel.thread,
        Game::Shared(_) => None,
    };
    let mut links = vec![format!("[{}](README.md)", say!(view.messages, "link-all-past-games"))];
    // Without a repository, links would be relative to the README and not to this page.
    if view.links.owner().is_some() {
        if let Some(thread) = thread {
            links.push(link(&view.links.thread(thread), &say!(view.messages, "link-thread")));
        }
        links.push(view.readme_link());
    }
    links.join(" · ")
}

/// Returns a list of the sharpest shot, the luckiest shot, and the number of shots that the
/// computer needed for each fleet.
fn remarks(finished: &Finished, shots: &[Numbered], view: View) -> String {
    let messages = view.messages;
    let parts = |((number, logged), odds): (Numbered, ShotOdds)| {
        (
            view.contender(&logged.by),
            logged.shot.cell.to_string(),
            number,
            messages.odds(odds, logged.shot.outcome != Outcome::Miss),
        )
    };
    let mut lines = Vec::new();
    if let Some(shot) = sharpest(shots) {
        let (player, cell, number, odds) = parts(shot);
        lines.push(say!(
            messages,
            "sharpest-shot",
            player = player,
            cell = cell,
            number = number,
            odds = odds
        ));
    }
    if let Some(shot) = luckiest(shots) {
        let (player, cell, number, odds) = parts(shot);
        lines.push(say!(
            messages,
            "luckiest-shot",
            player = player,
            cell = cell,
            number = number,
            odds = odds
        ));
    }
    for (fleet, side) in finished.fleets.iter().zip(Side::BOTH) {
        match &finished.game {
            Game::Shared(_) => lines.push(say!(messages, "par", shots = fleet.par)),
            Game::Duel { duel, .. } => {
                // The computer's own side gets no par, which would read as a second result.
                if let Some(player) = duel.contender(side).person() {
                    let player = escape(&view.name(player));
                    lines.push(say!(messages, "par-in-duel", shots = fleet.par, player = player));
                }
            }
        }
    }
    lines.iter().map(|line| format!("- {line}")).collect::<Vec<_>>().join("\n")
}

/// Returns the shots whose odds are known, each with its odds.
fn shots_with_odds<'a>(
    shots: &[Numbered<'a>],
) -> impl DoubleEndedIterator<Item = (Numbered<'a>, ShotOdds)> {
    shots.iter().filter_map(|&(number, logged)| Some(((number, logged), logged.odds?)))
}

/// Returns the shot whose chance was closest to that of the best square at the time. Shots that
/// were certain to hit come last. A tie goes to a shot that hit, and then to the likeliest.
fn sharpest<'a>(shots: &[Numbered<'a>]) -> Option<(Numbered<'a>, ShotOdds)> {
    shots_with_odds(shots).rev().max_by_key(|&((_, logged), ShotOdds { chance, best, .. })| {
        let share = 1000 * u32::from(chance) / u32::from(best.max(1));
        (chance < ShotOdds::CERTAIN, share, logged.shot.outcome != Outcome::Miss, chance)
    })
}

/// Returns the hit that had the lowest chance.
fn luckiest<'a>(shots: &[Numbered<'a>]) -> Option<(Numbered<'a>, ShotOdds)> {
    let hits =
        shots_with_odds(shots).filter(|((_, logged), _)| logged.shot.outcome != Outcome::Miss);
    hits.min_by_key(|(_, odds)| odds.chance)
}

/// Returns the table of who sank which ship, or `None` if no ship was sunk.
fn sinkings(game: &Game, shots: &[Numbered], view: View) -> Option<String> {
    let messages = view.messages;
    let rows = shots.iter().filter_map(|(number, logged)| {
        let ship = view.ship(game.rules().name_of_sunk_ship(logged.shot.outcome)?);
        Some(format!("| {} | {ship} | {number} |", view.contender(&logged.by)))
    });
    let columns = [
        say!(messages, "column-player"),
        say!(messages, "column-ship"),
        say!(messages, "column-shot"),
    ];
    table(&say!(messages, "who-sank-what"), columns, rows)
}

/// Returns the table of every shot, or `None` if no shot was fired.
fn moves(game: &Game, shots: &[Numbered], view: View) -> Option<String> {
    let messages = view.messages;
    let rows = shots.iter().map(|(number, LoggedShot { by, shot, odds, .. })| {
        let cell = shot.cell.to_string();
        let result = match (game.rules().name_of_sunk_ship(shot.outcome), shot.outcome) {
            (Some(ship), _) => say!(messages, "square-sunk", cell = cell, ship = view.ship(ship)),
            (None, Outcome::Miss) => say!(messages, "square-miss", cell = cell),
            (None, _) => say!(messages, "square-hit", cell = cell),
        };
        let chance = odds.map(|odds| messages.chance(odds)).unwrap_or_default();
        format!("| {number}. {} | {result} | {chance} |", name(by, view))
    });
    let columns = [
        say!(messages, "column-player"),
        say!(messages, "column-shot"),
        say!(messages, "column-chance"),
    ];
    let title = match game {
        Game::Shared(_) => say!(messages, "moves"),
        Game::Duel { .. } => say!(messages, "moves-in-duel"),
    };
    table(&title, columns, rows)
}

fn table(title: &str, columns: [String; 3], rows: impl Iterator<Item = String>) -> Option<String> {
    let head = columns.join(" | ");
    let rows: Vec<_> = rows.collect();
    if rows.is_empty() {
        return None;
    }
    Some(format!("## {title}\n\n| {head} |\n| :-- | :-- | --: |\n{}", rows.join("\n")))
}

/// Returns a contender's name without a link, for a table that repeats the name.
fn name(contender: &Contender, view: View) -> String {
    match contender.person() {
        Some(player) => escape_login(&view.name(player)),
        None => say!(view.messages, "computer"),
    }
}
