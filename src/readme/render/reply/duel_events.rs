//! What has just happened in a duel. Between two people, it names them and says "you" to neither.

use super::{Parts, ReplyContext, card, challenge, shared, shots, subject::Subject};
use crate::readme::{
    referee::{Contender, DuelEnd, DuelEvent, Effect, FiredShot},
    render::{markup::paragraph, say},
};

pub fn tell(context: ReplyContext, event: &DuelEvent, subject: Subject) -> Parts {
    let (view, messages, player) = (context.view, context.view.messages, context.name());
    let rival = rival_in(context, subject);
    let is_alone = subject.duel().is_some_and(|duel| context.is_alone_in(duel));
    match event {
        DuelEvent::Placed { .. } => vec![context.headline("⚓", say!(messages, "fleet-placed"))],
        DuelEvent::Began { duel, rival: Contender::Computer(level), .. } => {
            vec![context.headline(
                "⚔️",
                say!(messages, "duel-began-alone", duel = duel, level = messages.level(*level)),
            )]
        }
        DuelEvent::Resigned { duel, .. } if is_alone => {
            vec![context.headline("🏳️", say!(messages, "duel-resigned-alone", duel = duel))]
        }
        DuelEvent::Fired { duel, shots, answers, spent, end, .. } if is_alone => {
            let computer = (!answers.is_empty()).then(|| {
                say!(
                    messages,
                    "shots-of",
                    player = say!(messages, "computer"),
                    results = shots::results(view, answers)
                )
            });
            let own = (shots.len() > 1 || end.is_some())
                .then(|| say!(messages, "your-shots", results = shots::results(view, shots)));
            vec![
                headline_when_alone(context, *duel, shots, answers),
                Some(paragraph(own.into_iter().chain(computer))).filter(|lines| !lines.is_empty()),
                shots::odds(view, shots).filter(|_| end.is_none()),
                shots::spent(view, spent),
                end.as_ref().and_then(|end| card::medals_earned(view, &end.medals, None)),
            ]
        }
        DuelEvent::Challenged { .. } => vec![context.headline(
            "⚔️",
            match subject {
                Subject::Challenge(open) => challenge::headline(view, open),
                _ => say!(messages, "challenge-made", player = player),
            },
        )],
        DuelEvent::Withdrew => {
            vec![context.headline("🏳️", say!(messages, "challenge-withdrawn", player = player))]
        }
        DuelEvent::Began { duel, rival, .. } => vec![
            context.headline("⚔️", say!(messages, "duel-began", duel = duel)),
            Some(say!(
                messages,
                "duel-began-detail",
                player = player,
                rival = view.contender(rival)
            )),
        ],
        DuelEvent::Fired { duel, shots, answers, spent, replaced, end } => {
            let is_won = matches!(shots.last(), Some(FiredShot { effect: Effect::Won { .. }, .. }));
            let rival_name =
                rival.map_or_else(|| say!(messages, "the-rival"), |rival| view.contender(rival));
            let winner = if is_won { &player } else { &rival_name };
            let headline = match end {
                Some(_) => {
                    context.headline("🏆", say!(messages, "duel-won", winner = winner, duel = duel))
                }
                None => summary(context, shots, &rival_name),
            };
            // A lone shot is in the headline already.
            let own = (shots.len() > 1 || end.is_some()).then_some((&player, shots));
            let lines: Vec<_> = (own.into_iter().chain([(&rival_name, answers)]))
                .filter(|(_, shots)| !shots.is_empty())
                .map(|(name, shots)| {
                    say!(messages, "shots-of", player = name, results = shots::results(view, shots))
                })
                .collect();
            vec![
                headline,
                shots::odds(view, shots).filter(|_| end.is_none()),
                (!lines.is_empty()).then(|| paragraph(lines)),
                shots::spent(view, spent),
                shots::names(replaced)
                    .map(|squares| say!(messages, "orders-replaced", squares = squares)),
                end.as_ref().and_then(|DuelEnd { medals, .. }| {
                    card::medals_earned(view, medals, Some(winner))
                }),
            ]
        }
        DuelEvent::Resigned { duel, .. } => vec![
            context.headline("🏳️", say!(messages, "duel-resigned", player = player, duel = duel)),
        ],
        DuelEvent::CalledOff { duel, rival } => vec![
            context.headline("🏳️", say!(messages, "duel-called-off", player = player, duel = duel)),
            Some(say!(messages, "duel-called-off-detail", rival = view.mention(rival))),
        ],
    }
}

fn headline_when_alone(
    context: ReplyContext,
    duel: u32,
    fired: &[FiredShot],
    answers: &[FiredShot],
) -> Option<String> {
    let (view, messages) = (context.view, context.view.messages);
    let has_won = |shots: &[FiredShot]| {
        matches!(shots.last(), Some(FiredShot { effect: Effect::Won { .. }, .. }))
    };
    let lost: Vec<_> = shots::sinkings(answers).map(|(_, ship)| view.ship(ship)).collect();
    let own = match fired {
        _ if has_won(fired) => {
            return context.headline("🏆", say!(messages, "duel-won-alone", duel = duel));
        }
        _ if has_won(answers) => {
            return context.headline("⚓", say!(messages, "duel-lost-alone", duel = duel));
        }
        [FiredShot { cell, effect: Effect::Miss, .. }] => {
            say!(messages, "duel-miss-alone", cell = cell.to_string())
        }
        _ => shared::summary(context, fired),
    };
    let lost = (!lost.is_empty())
        .then(|| format!(" {}", say!(messages, "ships-lost", ships = lost.join(", "))));
    context.headline(shots::icon(fired), own + &lost.unwrap_or_default())
}

/// The other side of the duel from the player who is answered.
fn rival_in<'a>(context: ReplyContext, subject: Subject<'a>) -> Option<&'a Contender> {
    let duel = subject.duel()?;
    Some(duel.contender(duel.side_of(context.player?)?.other()))
}

fn summary(context: ReplyContext, fired: &[FiredShot], rival: &str) -> Option<String> {
    let (view, messages, player) = (context.view, context.view.messages, context.name());
    let text = match (fired, shots::sinkings(fired).collect::<Vec<_>>().as_slice()) {
        ([], _) => return context.headline("⏳", say!(messages, "orders-given", player = player)),
        (_, [(cell, ship)]) => say!(
            messages,
            "duel-sunk",
            player = player,
            rival = rival,
            ship = view.ship(ship),
            cell = cell.to_string()
        ),
        (_, sunk @ [_, ..]) => {
            say!(messages, "duel-list-sunk", player = player, rival = rival, ships = sunk.len())
        }
        ([FiredShot { cell, effect: Effect::Miss, .. }], _) => {
            say!(messages, "duel-miss", player = player, cell = cell.to_string())
        }
        ([FiredShot { cell, .. }], _) => {
            say!(messages, "duel-hit", player = player, cell = cell.to_string())
        }
        _ => say!(
            messages,
            "duel-list-hits",
            player = player,
            hits = shots::hits(fired),
            shots = fired.len()
        ),
    };
    context.headline(shots::icon(fired), text)
}
