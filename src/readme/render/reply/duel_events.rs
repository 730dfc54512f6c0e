//! A reply's parts about what has just happened in a duel. In a duel between two people, the reply
//! names both and says "you" to neither.

use super::{ReplyContext, ResultParts, card, challenge, shared, shots, subject::Subject};
use crate::readme::{
    referee::{Contender, DuelEvent, Effect, FiredShot},
    render::{View, say},
};

/// Returns the headline and the notes for an event in a duel.
pub fn describe(context: ReplyContext, event: &DuelEvent, subject: Subject) -> ResultParts {
    let view = context.view;
    let messages = view.messages;
    let player = context.player_name();
    let is_computer_duel = subject.duel().is_some_and(|duel| context.is_own_computer_duel(duel));
    match event {
        DuelEvent::Challenged { .. } => match subject {
            Subject::Challenge(open) => ResultParts::new("⚔️", challenge::headline(view, open)),
            _ => ResultParts::new("⚔️", say!(messages, "challenge-made", player = player)),
        },
        DuelEvent::Withdrew => {
            ResultParts::new("🏳️", say!(messages, "challenge-withdrawn", player = player))
        }
        DuelEvent::Began { duel, rival: Contender::Computer(level), .. } => {
            let level = messages.level(*level);
            ResultParts::new("⚔️", say!(messages, "duel-began-alone", duel = duel, level = level))
        }
        DuelEvent::Began { duel, rival, .. } => {
            let rival = view.contender(rival);
            let detail = say!(messages, "duel-began-detail", player = player, rival = rival);
            ResultParts::new("⚔️", say!(messages, "duel-began", duel = duel))
                .with_notes(vec![Some(format!("<sub>{detail}</sub>"))])
        }
        DuelEvent::Placed { .. } => ResultParts::new("⚓", say!(messages, "fleet-placed")),
        DuelEvent::Fired { duel, shots, answers, spent, replaced, end } => {
            let rival = rival_of_player(context, subject);
            let rival_name =
                rival.map_or_else(|| say!(messages, "the-rival"), |rival| view.contender(rival));
            let winner = if ends_in_a_win(shots) { &player } else { &rival_name };
            let result = match end {
                _ if is_computer_duel => against_the_computer(context, *duel, shots, answers),
                Some(_) => {
                    ResultParts::new("🏆", say!(messages, "duel-won", winner = winner, duel = duel))
                }
                None => between_people(view, (&player, shots), (&rival_name, answers)),
            };
            let winner = (!is_computer_duel).then_some(winner.as_str());
            result.with_notes(vec![
                if end.is_none() { shots::odds(view, shots) } else { None },
                shots::already_fired_note(view, spent),
                shots::square_names(replaced)
                    .map(|squares| say!(messages, "orders-replaced", squares = squares)),
                end.as_ref().and_then(|end| card::medals_earned(view, &end.medals, winner)),
            ])
        }
        DuelEvent::Resigned { duel, .. } if is_computer_duel => {
            ResultParts::new("🏳️", say!(messages, "duel-resigned-alone", duel = duel))
        }
        DuelEvent::Resigned { duel, .. } => {
            ResultParts::new("🏳️", say!(messages, "duel-resigned", player = player, duel = duel))
        }
        DuelEvent::CalledOff { duel, rival } => ResultParts {
            remedy: Some(say!(messages, "duel-called-off-detail", rival = view.mention(rival))),
            ..ResultParts::new(
                "🏳️",
                say!(messages, "duel-called-off", player = player, duel = duel),
            )
        },
    }
}

fn ends_in_a_win(shots: &[FiredShot]) -> bool {
    matches!(shots.last(), Some(FiredShot { effect: Effect::Won { .. }, .. }))
}

/// Returns the headline on the player's shots and the computer's answers.
fn against_the_computer(
    context: ReplyContext,
    duel: u32,
    fired: &[FiredShot],
    answers: &[FiredShot],
) -> ResultParts {
    let view = context.view;
    let messages = view.messages;
    if ends_in_a_win(fired) {
        return ResultParts::new("🏆", say!(messages, "duel-won-alone", duel = duel));
    }
    if ends_in_a_win(answers) {
        return ResultParts::new("⚓", say!(messages, "duel-lost-alone", duel = duel));
    }
    let lost: Vec<_> = shots::sinkings(answers).map(|(_, ship)| view.ship(ship)).collect();
    let has_sunk = shots::sinkings(fired).next().is_some();
    match fired {
        _ if has_sunk && !lost.is_empty() => {
            ResultParts::new("🔥", say!(messages, "both-sunk-alone"))
        }
        _ if !lost.is_empty() => {
            ResultParts::new("🆘", say!(messages, "ships-lost", ships = lost.join(", ")))
        }
        [FiredShot { cell, effect: Effect::Miss, .. }] => {
            ResultParts::new("🌊", say!(messages, "duel-miss-alone", cell = cell.to_string()))
        }
        _ => ResultParts::new(shots::icon(fired), shared::summary(context, fired)),
    }
}

/// Returns the rival of the player who is answered, or `None` if that player is not in the duel.
fn rival_of_player<'a>(context: ReplyContext, subject: Subject<'a>) -> Option<&'a Contender> {
    let duel = subject.duel()?;
    Some(duel.contender(duel.side_of(context.player?)?.other()))
}

/// A side's name, and the shots that it has just fired.
type SideShots<'a> = (&'a str, &'a [FiredShot]);

/// Returns the headline on the player's shots, or on the rival's queued shots if those sank a ship.
fn between_people(view: View, own: SideShots, rivals: SideShots) -> ResultParts {
    let (player, rival) = (own.0, rivals.0);
    let has_sunk = |(_, fired): SideShots| shots::sinkings(fired).next().is_some();
    match (has_sunk(own), has_sunk(rivals)) {
        (true, true) => ResultParts::new(
            "🔥",
            say!(view.messages, "duel-both-sunk", player = player, rival = rival),
        ),
        (false, true) => summary(view, rivals, player),
        (_, false) => summary(view, own, rival),
    }
}

/// Returns the icon and the headline for the shots that `player` has just fired at `rival`. The
/// headline reports the ships that were sunk, if any, and otherwise the hits or the miss. If no
/// shot was fired, it says that the player's orders are waiting.
fn summary(view: View, (player, fired): SideShots, rival: &str) -> ResultParts {
    let messages = view.messages;
    let sinkings: Vec<_> = shots::sinkings(fired).collect();
    let text = match (fired, sinkings.as_slice()) {
        ([], _) => return ResultParts::new("⏳", say!(messages, "orders-given", player = player)),
        (_, [(cell, ship)]) => {
            let ship = view.ship(ship);
            let cell = cell.to_string();
            say!(messages, "duel-sunk", player = player, rival = rival, ship = ship, cell = cell)
        }
        (_, sunk @ [_, ..]) => {
            say!(messages, "duel-list-sunk", player = player, rival = rival, ships = sunk.len())
        }
        ([FiredShot { cell, effect: Effect::Miss, .. }], _) => {
            say!(messages, "duel-miss", player = player, cell = cell.to_string())
        }
        ([FiredShot { cell, .. }], _) => {
            say!(messages, "duel-hit", player = player, cell = cell.to_string())
        }
        _ => {
            let hits = shots::hits(fired);
            say!(messages, "duel-list-hits", player = player, hits = hits, shots = fired.len())
        }
    };
    ResultParts::new(shots::icon(fired), text)
}
