//! A reply's parts about a duel.

use super::{Parts, ReplyContext, card, shared};
use crate::{
    game::Cell,
    readme::{
        referee::{
            Contender, Duel, DuelEnd, DuelEvent, Effect, Origin,
            title::{CHALLENGE, DUEL, RESIGN, rival},
        },
        render::{Medium, View, board::Board, say},
    },
};

/// What happened, and the duel as it now stands if there is one.
pub fn tell(context: ReplyContext, event: &DuelEvent) -> (Parts, Option<Parts>) {
    let (view, messages) = (context.view, context.view.messages);
    let live = |number: u32| match view.state.duels.numbered(number) {
        Some(duel) => standing(context, duel, Notify::Yes),
        None => vec![Some(say!(messages, "duel-ended-since", duel = number))],
    };
    match event {
        DuelEvent::Challenged { days } => {
            let detail = say!(messages, "challenge-open-detail", days = days);
            (vec![context.headline("⚔️", say!(messages, "challenge-open")), Some(detail)], None)
        }
        DuelEvent::Withdrew => {
            (vec![context.headline("🏳️", say!(messages, "challenge-withdrawn"))], None)
        }
        DuelEvent::Began { duel, rival } => {
            let detail = say!(messages, "duel-began-detail", rival = view.contender(rival));
            (
                vec![
                    context.headline("⚔️", say!(messages, "duel-began", duel = duel)),
                    Some(detail),
                ],
                Some(live(*duel)),
            )
        }
        DuelEvent::Fired { duel, cell, effect, odds, answers, end } => {
            let headline = match effect {
                Effect::Won { ship, .. } => context.headline(
                    "🏆",
                    say!(
                        messages,
                        "shot-won-duel",
                        ship = view.text(ship),
                        cell = cell.to_string(),
                        duel = duel
                    ),
                ),
                _ => shared::headline(context, *cell, effect),
            };
            let answers: Vec<_> =
                answers.iter().map(|(cell, effect)| answer(view, *cell, effect)).collect();
            let answers = (!answers.is_empty()).then(|| view.medium().lines(&answers));
            let rest = end.as_ref().map_or_else(|| live(*duel), |end| ending(context, *duel, end));
            (vec![headline, odds.map(|odds| messages.odds(odds)), answers], Some(rest))
        }
        DuelEvent::Resigned { duel, end } => {
            let headline = context.headline("🏳️", say!(messages, "duel-resigned", duel = duel));
            (vec![headline], Some(ending(context, *duel, end)))
        }
    }
}

/// The player's own duel as it stands, if they have one.
pub fn own(context: ReplyContext) -> Option<Parts> {
    Some(standing(context, context.view.state.duels.of(context.player?)?, Notify::No))
}

/// Whether whoever is next is mentioned. Only a move does that, so that no refusal can pester them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Notify {
    Yes,
    No,
}

/// Both boards. That of whoever is next comes first, and takes clicks.
fn standing(context: ReplyContext, duel: &Duel, notify: Notify) -> Parts {
    let (view, messages) = (context.view, context.view.messages);
    let (battle, origin) = (duel.battle(), Origin::Duel(duel.number));
    let (next, waiting) = (duel.contender(battle.turn()), duel.contender(battle.turn().other()));
    let player = if notify == Notify::Yes { view.mention(next) } else { view.contender(next) };
    let turn = match (waiting.person(), view.medium()) {
        (None, Medium::Markdown) => say!(messages, "duel-your-turn-click", duel = duel.number),
        (None, Medium::Terminal) => say!(messages, "duel-your-turn", duel = duel.number),
        (Some(_), Medium::Markdown) => {
            say!(messages, "duel-next-click", duel = duel.number, player = player)
        }
        (Some(_), Medium::Terminal) => {
            say!(messages, "duel-next", duel = duel.number, player = player)
        }
    };

    let mut parts = vec![Some(turn)];
    parts.extend(context.board(&Board {
        sight: battle.sight(battle.turn()),
        clicks: Some((&DUEL, origin)),
        tile_width: Board::LARGE,
    }));
    parts.push(Some(say!(messages, "duel-shots-by", player = view.contender(waiting))));
    parts.extend(context.board(&Board {
        sight: battle.sight(battle.turn().other()),
        clicks: None,
        tile_width: Board::SMALL,
    }));
    let resign = view.issue_link(&RESIGN.title(), origin, &say!(messages, "link-resign"));
    parts.push(context.online(format!("🏳️ {resign}")));
    parts
}

fn answer(view: View, cell: Cell, effect: &Effect) -> String {
    let (messages, cell) = (view.messages, cell.to_string());
    match effect {
        Effect::Miss => say!(messages, "computer-miss", cell = cell),
        Effect::Hit => say!(messages, "computer-hit", cell = cell),
        Effect::Sunk { ship } => {
            say!(messages, "computer-sunk", cell = cell, ship = view.text(ship))
        }
        Effect::Won { ship, .. } => {
            say!(messages, "computer-won", cell = cell, ship = view.text(ship))
        }
    }
}

fn ending(context: ReplyContext, duel: u32, end: &DuelEnd) -> Parts {
    let (view, messages) = (context.view, context.view.messages);
    let (told, again) = match end.rival {
        Contender::Person(_) => (
            Some(say!(messages, "duel-ends-with", duel = duel, rival = view.mention(&end.rival))),
            rival::ANYONE.to_owned(),
        ),
        Contender::Computer(level) => (None, rival::computer(level)),
    };
    let again = view.issue_link(
        &CHALLENGE.title_with(again),
        view.shared_origin(),
        &say!(messages, "link-duel-again"),
    );
    vec![
        told,
        context.medals(&end.medals),
        Some(context.replay(end.replay, 2)),
        context.score.map(|score| card::duels(view, score)),
        context.online(format!("⚔️ {again}")),
    ]
}
