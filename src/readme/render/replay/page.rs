//! The page about one finished game.

use super::image;
use crate::{
    game::{Outcome, Side},
    readme::{
        referee::{Contender, Finished, Game, LoggedShot, ShotOdds},
        render::{
            View,
            markup::{breakable, escape, link},
            say,
        },
    },
};

/// A shot with its number, from 1. In a duel, each side's shots are numbered apart.
type Numbered<'a> = (usize, &'a LoggedShot);

pub fn markdown(finished: &Finished, view: View) -> String {
    let (Finished { game, replay, ended, .. }, messages) = (finished, view.messages);
    let logged = game.logged_shots();
    let shots: Vec<Numbered> = {
        let mut fired = [0; 2];
        let numbered = logged.iter().map(|logged| {
            fired[logged.board] += 1;
            (fired[logged.board], logged)
        });
        numbered.collect()
    };
    let parts = [
        Some(format!("# {}", messages.game_name(game))),
        Some(format!("{} · {}", ended.strftime("%Y-%m-%d"), result(game, view))),
        Some(format!("<p>{}</p>", image(view, &format!("{replay}.svg")))),
        Some(remarks(finished, &shots, view)),
        sinkings(game, &shots, view),
        moves(game, &shots, view),
        Some(ways_back(game, view)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n") + "\n"
}

/// How a game ended, in a sentence.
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

fn ways_back(game: &Game, view: View) -> String {
    let thread = match game {
        Game::Duel { duel, .. } => duel.thread,
        Game::Shared(_) => None,
    };
    let mut ways = vec![format!("[{}](README.md)", say!(view.messages, "link-all-past-games"))];
    // Without a repository, links would be relative to the README and not to this page.
    if view.links.owner().is_some() {
        ways.extend(
            thread.map(|thread| {
                link(&view.links.thread(thread), &say!(view.messages, "link-thread"))
            }),
        );
        ways.push(view.home_link());
    }
    ways.join(" · ")
}

/// A list of the notable shots, and of what the computer needed for each fleet.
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
    let sharpest = sharpest(shots).map(parts).map(|(player, cell, number, odds)| {
        say!(messages, "sharpest-shot", player = player, cell = cell, number = number, odds = odds)
    });
    let luckiest = luckiest(shots).map(parts).map(|(player, cell, number, odds)| {
        say!(messages, "luckiest-shot", player = player, cell = cell, number = number, odds = odds)
    });
    // There is none for the computer's own side, where it would read as a second result.
    let pars =
        finished.fleets.iter().zip(Side::BOTH).filter_map(|(fleet, side)| match &finished.game {
            Game::Shared(_) => Some(say!(messages, "par", shots = fleet.par)),
            Game::Duel { duel, .. } => {
                let player = escape(&view.name(duel.contender(side).person()?));
                Some(say!(messages, "par-in-duel", shots = fleet.par, player = player))
            }
        });
    let lines = sharpest.into_iter().chain(luckiest).chain(pars);
    lines.map(|line| format!("- {line}")).collect::<Vec<_>>().join("\n")
}

/// The shots whose odds are known.
fn judged<'a>(shots: &[Numbered<'a>]) -> impl DoubleEndedIterator<Item = (Numbered<'a>, ShotOdds)> {
    shots.iter().filter_map(|&(number, logged)| Some(((number, logged), logged.odds?)))
}

/// The shot nearest to the best square there was, leaving sure things aside. Of equals, one that hit, and
/// then the likeliest.
fn sharpest<'a>(shots: &[Numbered<'a>]) -> Option<(Numbered<'a>, ShotOdds)> {
    judged(shots).rev().max_by_key(|&((_, logged), ShotOdds { chance, best, .. })| {
        let share = 1000 * u32::from(chance) / u32::from(best.max(1));
        (chance < ShotOdds::CERTAIN, share, logged.shot.outcome != Outcome::Miss, chance)
    })
}

/// The hit with the lowest chance.
fn luckiest<'a>(shots: &[Numbered<'a>]) -> Option<(Numbered<'a>, ShotOdds)> {
    let hits = judged(shots).filter(|((_, logged), _)| logged.shot.outcome != Outcome::Miss);
    hits.min_by_key(|(_, odds)| odds.chance)
}

fn sinkings(game: &Game, shots: &[Numbered], view: View) -> Option<String> {
    let messages = view.messages;
    let rows = shots.iter().filter_map(|(number, logged)| {
        let ship = view.ship(game.rules().sunk_by(logged.shot.outcome)?);
        Some(format!("| {} | {ship} | {number} |", view.contender(&logged.by)))
    });
    let columns = [
        say!(messages, "column-player"),
        say!(messages, "column-ship"),
        say!(messages, "column-shot"),
    ];
    table(&say!(messages, "who-sank-what"), columns, rows)
}

fn moves(game: &Game, shots: &[Numbered], view: View) -> Option<String> {
    let messages = view.messages;
    let rows = shots.iter().map(|(number, LoggedShot { by, shot, odds, .. })| {
        let cell = shot.cell.to_string();
        let result = match (game.rules().sunk_by(shot.outcome), shot.outcome) {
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
    let (head, rows) = (columns.join(" | "), rows.collect::<Vec<_>>());
    (!rows.is_empty())
        .then(|| format!("## {title}\n\n| {head} |\n| :-- | :-- | --: |\n{}", rows.join("\n")))
}

/// A name without a link, for where it is repeated.
fn name(contender: &Contender, view: View) -> String {
    contender
        .person()
        .map_or_else(|| say!(view.messages, "computer"), |player| breakable(&view.name(player)))
}
