//! The page about one finished game.

use super::image;
use crate::{
    art::count,
    game::{Outcome, Side},
    readme::{
        referee::{Contender, Ending, Finished, Game, Verdict, Volley},
        render::{Medium::Markdown, Site, markup::escape, phrases},
    },
};

/// A shot with its number in the game, from 1.
type Numbered<'a> = (usize, &'a Volley);

pub fn markdown(finished: &Finished, site: &Site) -> String {
    let Finished { game, replay, ended, fleets } = finished;
    let volleys = game.volleys();
    let shots: Vec<Numbered> = (1..).zip(&volleys).collect();
    let notable = [("Sharpest shot", sharpest(&shots)), ("Luckiest shot", luckiest(&shots))];
    let notable = notable.into_iter().filter_map(|(title, found)| {
        let ((number, volley), odds) = found?;
        let (who, cell) = (Markdown.contender(&volley.by, site), volley.shot.cell);
        Some(format!("- **{title}:** {who} at {cell}, shot {number}. {}", phrases::verdict(odds)))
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
        Some(format!("{} · {}", ended.strftime("%Y-%m-%d"), result(game, site))),
        Some(format!("<p>{}</p>", image(&format!("{replay}.svg"), fleets.len()))),
        Some(notable.chain(pars).collect::<Vec<_>>().join("\n")),
        sinkings(game, &shots, site),
        moves(game, &shots),
        Some("[All past games](README.md)".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n") + "\n"
}

/// How it ended, in a sentence.
pub fn result(game: &Game, site: &Site) -> String {
    match game {
        Game::Shared(round) => {
            let shots = count(round.sight().shots().len(), "shot");
            match round.winning_move() {
                Some(last) => {
                    format!("Finished by {} in {shots}.", Markdown.player(last.player, site))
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
                .map(|side| Markdown.contender(duel.contender(side), site));
            format!("Won by {winner} against {loser}{how}.")
        }
    }
}

fn judged<'a>(shots: &[Numbered<'a>]) -> impl DoubleEndedIterator<Item = (Numbered<'a>, Verdict)> {
    shots.iter().filter_map(|&(number, volley)| Some(((number, volley), volley.odds?)))
}

/// The nearest to the best square there was, leaving sure things aside. Of equals, one that hit, and
/// then the likeliest.
fn sharpest<'a>(shots: &[Numbered<'a>]) -> Option<(Numbered<'a>, Verdict)> {
    judged(shots).rev().max_by_key(|&((_, volley), Verdict { chance, best, .. })| {
        let share = 1000 * u32::from(chance) / u32::from(best.max(1));
        (chance < Verdict::CERTAIN, share, volley.shot.outcome != Outcome::Miss, chance)
    })
}

/// The hit with the lowest chance.
fn luckiest<'a>(shots: &[Numbered<'a>]) -> Option<(Numbered<'a>, Verdict)> {
    let hits = judged(shots).filter(|((_, volley), _)| volley.shot.outcome != Outcome::Miss);
    hits.min_by_key(|(_, odds)| odds.chance)
}

fn sinkings(game: &Game, shots: &[Numbered], site: &Site) -> Option<String> {
    let rows = shots.iter().filter_map(|(number, volley)| {
        let ship = escape(game.rules().sunk_by(volley.shot.outcome)?);
        Some(format!("| {} | {ship} | {number} |", Markdown.contender(&volley.by, site)))
    });
    table("Who sank what", "| Player | Ship | Shot |\n| :-- | :-- | --: |", rows)
}

fn moves(game: &Game, shots: &[Numbered]) -> Option<String> {
    let rows = shots.iter().map(|(number, Volley { by, shot, odds, .. })| {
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
