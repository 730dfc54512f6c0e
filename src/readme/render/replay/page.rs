//! The page about one finished game.

use super::image;
use crate::{
    art::count,
    game::{Outcome, Side},
    readme::{
        referee::{Contender, Ending, Finished, Game, LoggedShot, ShotOdds},
        render::{Links, Medium::Markdown, markup::escape, phrases},
    },
};

/// A shot with its number in the game, from 1.
type Numbered<'a> = (usize, &'a LoggedShot);

pub fn markdown(finished: &Finished, links: &Links) -> String {
    let Finished { game, replay, ended, fleets } = finished;
    let logged_shots = game.logged_shots();
    let shots: Vec<Numbered> = (1..).zip(&logged_shots).collect();
    let notable = [("Sharpest shot", sharpest(&shots)), ("Luckiest shot", luckiest(&shots))];
    let notable = notable.into_iter().filter_map(|(title, found)| {
        let ((number, logged), odds) = found?;
        let (who, cell) = (Markdown.contender(&logged.by, links), logged.shot.cell);
        Some(format!(
            "- **{title}:** {who} at {cell}, shot {number}. {}",
            phrases::odds_sentence(odds)
        ))
    });
    let pars = fleets.iter().zip(Side::BOTH).map(|(fleet, side)| {
        let which = match game {
            Game::Shared(_) => "the same fleet".to_owned(),
            Game::Duel { duel, .. } => {
                format!("the fleet that {} fired at", name(duel.contender(side)))
            }
        };
        format!("- **The computer**, at hard, needed {} for {which}.", count(fleet.par, "shot"))
    });

    let parts = [
        Some(format!("# {game}")),
        Some(format!("{} · {}", ended.strftime("%Y-%m-%d"), result(game, links))),
        Some(format!("<p>{}</p>", image(&format!("{replay}.svg"), fleets.len()))),
        Some(notable.chain(pars).collect::<Vec<_>>().join("\n")),
        sinkings(game, &shots, links),
        moves(game, &shots),
        Some("[All past games](README.md)".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n") + "\n"
}

/// How it ended, in a sentence.
pub fn result(game: &Game, links: &Links) -> String {
    match game {
        Game::Shared(shared) => {
            let shots = count(shared.sight().shots().len(), "shot");
            match shared.winning_move() {
                Some(last) => {
                    format!("Finished by {} in {shots}.", Markdown.player(last.player, links))
                }
                None => format!("Restarted after {shots}."),
            }
        }
        Game::Duel { duel, winner, ending } => {
            let how = match ending {
                Ending::Sunk => {
                    format!(" in {}", count(duel.battle().sight(*winner).shots().len(), "shot"))
                }
                Ending::Resigned => ", who resigned".to_owned(),
                Ending::Lapsed => ", whose time ran out".to_owned(),
            };
            let [winner, loser] = [*winner, winner.other()]
                .map(|side| Markdown.contender(duel.contender(side), links));
            format!("Won by {winner} against {loser}{how}.")
        }
    }
}

fn judged<'a>(shots: &[Numbered<'a>]) -> impl DoubleEndedIterator<Item = (Numbered<'a>, ShotOdds)> {
    shots.iter().filter_map(|&(number, logged)| Some(((number, logged), logged.odds?)))
}

/// The nearest to the best square there was, leaving sure things aside. Of equals, one that hit, and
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

fn sinkings(game: &Game, shots: &[Numbered], links: &Links) -> Option<String> {
    let rows = shots.iter().filter_map(|(number, logged)| {
        let ship = escape(game.rules().sunk_by(logged.shot.outcome)?);
        Some(format!("| {} | {ship} | {number} |", Markdown.contender(&logged.by, links)))
    });
    table("Who sank what", "| Player | Ship | Shot |\n| :-- | :-- | --: |", rows)
}

fn moves(game: &Game, shots: &[Numbered]) -> Option<String> {
    let rows = shots.iter().map(|(number, LoggedShot { by, shot, odds, .. })| {
        let ship = game.rules().sunk_by(shot.outcome).map(|ship| format!(" {}", escape(ship)));
        let result = format!("{}{}", shot.outcome.word(), ship.unwrap_or_default());
        let chance = odds.map(|odds| phrases::chance(odds.chance, odds)).unwrap_or_default();
        format!("| {number}. {} | {} {result} | {chance} |", name(by), shot.cell)
    });
    table("Moves", "| Player | Shot | Chance |\n| :-- | :-- | --: |", rows)
}

fn table(title: &str, head: &str, rows: impl Iterator<Item = String>) -> Option<String> {
    let rows: Vec<_> = rows.collect();
    (!rows.is_empty()).then(|| format!("## {title}\n\n{head}\n{}", rows.join("\n")))
}

fn name(contender: &Contender) -> String {
    contender.person().map_or("the computer".to_owned(), |player| escape(&player.login))
}
