//! A reply's parts about a duel.

use super::{Parts, ReplyContext, card, shared};
use crate::{
    art::count,
    game::Cell,
    readme::{
        referee::{Contender, Duel, DuelEnd, DuelEvent, Effect, Origin, title},
        render::{board::Board, markup::link, phrases},
    },
};

/// What happened, and the duel as it now stands if there is one.
pub fn tell(context: ReplyContext, event: &DuelEvent) -> (Parts, Option<Parts>) {
    let ReplyContext { view, medium, .. } = context;
    let live = |number: u32| match view.state.duels.numbered(number) {
        Some(duel) => standing(context, duel, Call::Mention),
        None => vec![Some(format!("Duel {number} has ended since."))],
    };
    match event {
        DuelEvent::Challenged { days } => {
            let detail = format!(
                "It stays on the README for {}. When somebody accepts, you will be mentioned, and fire first. \
                 `battleship|resign` withdraws it.",
                count(days, "day")
            );
            (vec![context.headline("⚔️", "Your challenge is open."), Some(detail)], None)
        }
        DuelEvent::Withdrew => (vec![context.headline("🏳️", "Your challenge is withdrawn.")], None),
        DuelEvent::Began { duel, rival } => {
            let detail = format!(
                "You face {}. Both fleets are dealt at random, and stay hidden until the end.",
                medium.contender(rival, view.links)
            );
            (
                vec![context.headline("⚔️", &format!("Duel {duel} has begun.")), Some(detail)],
                Some(live(*duel)),
            )
        }
        DuelEvent::Fired { duel, cell, effect, odds, answers, end } => {
            let headline = shared::headline(context, *cell, effect, &format!("duel {duel}"));
            let answers: Vec<_> =
                answers.iter().map(|(cell, effect)| answer(context, *cell, effect)).collect();
            let answers = (!answers.is_empty()).then(|| medium.lines(&answers));
            let rest = end.as_ref().map_or_else(|| live(*duel), |end| ending(context, *duel, end));
            (vec![headline, odds.map(phrases::odds_sentence), answers], Some(rest))
        }
        DuelEvent::Resigned { duel, end } => {
            let headline = context.headline("🏳️", &format!("You resigned duel {duel}."));
            (vec![headline], Some(ending(context, *duel, end)))
        }
    }
}

/// The player's own duel as it stands, if they have one.
pub fn own(context: ReplyContext) -> Option<Parts> {
    Some(standing(context, context.view.state.duels.of(context.player?)?, Call::Quietly))
}

/// Only a move notifies the rival, so that no refusal can be used to pester them.
#[derive(Clone, Copy)]
enum Call {
    Mention,
    Quietly,
}

/// Both boards. That of whoever is next comes first, and takes clicks.
fn standing(context: ReplyContext, duel: &Duel, call: Call) -> Parts {
    let (links, medium) = (context.view.links, context.medium);
    let (battle, origin) = (duel.battle(), Origin::Duel(duel.number));
    let (next, waiting) = (battle.turn(), battle.turn().other());
    let turn = match (duel.contender(waiting), call) {
        (Contender::Computer(_), _) => "your turn".to_owned(),
        (_, Call::Mention) => format!("{} fires next", medium.mention(duel.contender(next), links)),
        (_, Call::Quietly) => {
            format!("{} fires next", medium.contender(duel.contender(next), links))
        }
    };
    let click = context.online(": click a square".to_owned()).unwrap_or_default();
    let clicks = Some((title::duel as _, origin));

    let mut parts =
        vec![Some(format!("{} · {turn}{click}", medium.strong(&format!("Duel {}", duel.number))))];
    parts.extend(context.board(&Board {
        sight: battle.sight(next),
        clicks,
        tile_width: Board::LARGE,
    }));
    parts.push(Some(format!("Shots by {}:", medium.contender(duel.contender(waiting), links))));
    parts.extend(context.board(&Board {
        sight: battle.sight(waiting),
        clicks: None,
        tile_width: Board::SMALL,
    }));
    parts.push(
        context.online(format!("🏳️ {}", link(&links.new_issue(title::RESIGN, origin), "Resign"))),
    );
    parts
}

fn answer(context: ReplyContext, cell: Cell, effect: &Effect) -> String {
    let result = match effect {
        Effect::Miss => "missed.".to_owned(),
        Effect::Hit => "hit.".to_owned(),
        Effect::Sunk { ship } => format!("sank your {}.", context.medium.text(ship)),
        Effect::Won { ship, .. } => {
            format!(
                "sank your {}. {}",
                context.medium.text(ship),
                context.medium.strong("It wins the duel.")
            )
        }
    };
    format!("The computer fired at {} and {result}", context.medium.strong(&cell.to_string()))
}

fn ending(context: ReplyContext, duel: u32, DuelEnd { rival, replay, medals }: &DuelEnd) -> Parts {
    let ReplyContext { view, medium, .. } = context;
    let (told, again) = match rival {
        Contender::Person(_) => {
            let told = format!("That ends duel {duel} with {}.", medium.mention(rival, view.links));
            (Some(told), title::CHALLENGE_ANYONE.to_owned())
        }
        Contender::Computer(level) => (None, title::challenge(*level)),
    };
    let again = view.links.new_issue(&again, Origin::Game(view.state.shared.number()));
    let score = context.player.and_then(|player| view.standings.of(player));
    vec![
        told,
        context.medals(medals),
        Some(context.replay(*replay, 2)),
        score.map(|score| card::duels(context, score)),
        context.online(format!("⚔️ {}", link(&again, "Duel again"))),
    ]
}
