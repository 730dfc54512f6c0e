//! A reply's parts about a duel.

use super::{Letter, Parts, card, shared};
use crate::{
    art::count,
    game::Cell,
    readme::{
        referee::{Contender, Duel, DuelEnd, DuelEvent, Effect, Origin, title},
        render::{board::Board, markup::link, phrases},
    },
};

/// What happened, and the duel as it now stands if there is one.
pub fn tell(letter: Letter, event: &DuelEvent) -> (Parts, Option<Parts>) {
    let Letter { view, medium, .. } = letter;
    let live = |number: u32| match view.state.duels.numbered(number) {
        Some(duel) => standing(letter, duel, Call::Mention),
        None => vec![Some(format!("Duel {number} has ended since."))],
    };
    match event {
        DuelEvent::Challenged { days } => {
            let detail = format!(
                "It stays on the README for {}. When somebody accepts, you will be mentioned, and fire first. \
                 `battleship|resign` withdraws it.",
                count(days, "day")
            );
            (vec![letter.headline("⚔️", "Your challenge is open."), Some(detail)], None)
        }
        DuelEvent::Withdrew => (vec![letter.headline("🏳️", "Your challenge is withdrawn.")], None),
        DuelEvent::Began { duel, rival } => {
            let detail = format!(
                "You face {}. Both fleets are dealt at random, and stay hidden until the end.",
                medium.contender(rival, view.site)
            );
            (
                vec![letter.headline("⚔️", &format!("Duel {duel} has begun.")), Some(detail)],
                Some(live(*duel)),
            )
        }
        DuelEvent::Fired { duel, cell, effect, odds, answers, end } => {
            let headline = shared::headline(letter, *cell, effect, &format!("duel {duel}"));
            let answers: Vec<_> =
                answers.iter().map(|(cell, effect)| answer(letter, *cell, effect)).collect();
            let answers = (!answers.is_empty()).then(|| medium.lines(&answers));
            let rest = end.as_ref().map_or_else(|| live(*duel), |end| ending(letter, *duel, end));
            (vec![headline, odds.map(phrases::verdict), answers], Some(rest))
        }
        DuelEvent::Resigned { duel, end } => {
            let headline = letter.headline("🏳️", &format!("You resigned duel {duel}."));
            (vec![headline], Some(ending(letter, *duel, end)))
        }
    }
}

/// The player's own duel as it stands, if they have one.
pub fn own(letter: Letter) -> Option<Parts> {
    Some(standing(letter, letter.view.state.duels.of(letter.player?)?, Call::Quietly))
}

/// Only a move notifies the rival, so that no refusal can be used to pester them.
#[derive(Clone, Copy)]
enum Call {
    Mention,
    Quietly,
}

/// Both boards. That of whoever is next comes first, and takes clicks.
fn standing(letter: Letter, duel: &Duel, call: Call) -> Parts {
    let (site, medium) = (letter.view.site, letter.medium);
    let (battle, origin) = (duel.battle(), Origin::Duel(duel.number));
    let (next, waiting) = (battle.turn(), battle.turn().other());
    let turn = match (duel.contender(waiting), call) {
        (Contender::Computer(_), _) => "your turn".to_owned(),
        (_, Call::Mention) => format!("{} fires next", medium.mention(duel.contender(next), site)),
        (_, Call::Quietly) => {
            format!("{} fires next", medium.contender(duel.contender(next), site))
        }
    };
    let click = letter.online(": click a square".to_owned()).unwrap_or_default();
    let links = Some((title::duel as _, origin));

    let mut parts =
        vec![Some(format!("{} · {turn}{click}", medium.strong(&format!("Duel {}", duel.number))))];
    parts.extend(letter.board(&Board {
        sight: battle.sight(next),
        links,
        tile_width: Board::LARGE,
    }));
    parts.push(Some(format!("Shots by {}:", medium.contender(duel.contender(waiting), site))));
    parts.extend(letter.board(&Board {
        sight: battle.sight(waiting),
        links: None,
        tile_width: Board::SMALL,
    }));
    parts.push(
        letter.online(format!("🏳️ {}", link(&site.new_issue(title::RESIGN, origin), "Resign"))),
    );
    parts
}

fn answer(letter: Letter, cell: Cell, effect: &Effect) -> String {
    let result = match effect {
        Effect::Miss => "missed.".to_owned(),
        Effect::Hit => "hit.".to_owned(),
        Effect::Sunk { ship } => format!("sank your {}.", letter.medium.text(ship)),
        Effect::Won { ship, .. } => {
            format!(
                "sank your {}. {}",
                letter.medium.text(ship),
                letter.medium.strong("It wins the duel.")
            )
        }
    };
    format!("The computer fired at {} and {result}", letter.medium.strong(&cell.to_string()))
}

fn ending(letter: Letter, duel: u32, DuelEnd { rival, replay, medals }: &DuelEnd) -> Parts {
    let Letter { view, medium, .. } = letter;
    let (told, again) = match rival {
        Contender::Person(_) => {
            let told = format!("That ends duel {duel} with {}.", medium.mention(rival, view.site));
            (Some(told), title::CHALLENGE_ANYONE.to_owned())
        }
        Contender::Computer(level) => (None, title::challenge(*level)),
    };
    let again = view.site.new_issue(&again, Origin::Game(view.state.round.number()));
    let score = letter.player.and_then(|player| view.standings.of(player));
    vec![
        told,
        letter.medals(medals),
        Some(letter.replay(*replay, 2)),
        score.map(|score| card::duels(letter, score)),
        letter.online(format!("⚔️ {}", link(&again, "Duel again"))),
    ]
}
