//! A duel as it stands, or as it ended.

use super::{
    Parts, ReplyContext,
    boards::{self, Captioned},
    card, shots,
};
use crate::{
    game::{Fleet, Side, Turns},
    readme::{
        referee::{
            Duel, DuelEvent, Ending, Finished, Game, LastDuel, Origin, Ruling,
            title::{DUEL, REMATCH, RESIGN},
        },
        render::{View, board::Board, say},
    },
};

/// Whose move it is, how to make it, and both boards.
pub fn standing(context: ReplyContext, duel: &Duel, ruling: &Ruling) -> Parts {
    let (view, messages, battle) = (context.view, context.view.messages, duel.battle());
    let (next, is_between_people) = (duel.contender(battle.turn()), duel.is_between_people());
    // Only a move notifies the rival, so that nothing which changes nothing can pester them.
    let has_moved = match ruling {
        Ruling::Duel { event: DuelEvent::Fired { shots, .. }, .. } => !shots.is_empty(),
        Ruling::Duel { event, .. } => matches!(event, DuelEvent::Began { .. }),
        _ => false,
    };
    let player =
        if has_moved && is_between_people { view.mention(next) } else { view.contender(next) };
    let is_list_invited =
        is_between_people && view.invites_comments() && context.envelope.address.is_some();
    let lines = [
        Some(say!(
            messages,
            "duel-next",
            duel = duel.number,
            player = player,
            until = view.deadline(duel.moved)
        )),
        Some(shots::how_to_fire(context, battle.sight(battle.turn()), &DUEL)),
        waiting_orders(view, duel).or(is_list_invited.then(|| say!(messages, "orders-wait"))),
        turn_rule(view, duel),
    ];

    let mut parts =
        vec![Some(view.medium().lines(&lines.into_iter().flatten().collect::<Vec<_>>()))];
    parts.extend(boards::draw(context, &Side::BOTH.map(|side| board(view, duel, side, None))));
    let resign =
        view.issue_link(&RESIGN.title(), Origin::Duel(duel.number), &say!(messages, "link-resign"));
    parts.push(context.online(format!("🏳️ {resign}")));
    parts
}

/// Who won and how, the way to a rematch, and the final boards.
pub fn ending(context: ReplyContext, finished: &Finished, ruling: &Ruling) -> Parts {
    let Game::Duel { ref duel, winner, ending, is_win_unranked } = finished.game else {
        return Vec::new();
    };
    let (view, messages) = (context.view, context.view.messages);
    let has_just_ended = matches!(
        ruling,
        Ruling::Duel {
            event: DuelEvent::Fired { end: Some(_), .. } | DuelEvent::Resigned { .. },
            ..
        }
    );
    if !has_just_ended {
        return vec![
            Some(say!(messages, "duel-ended-since", duel = duel.number)),
            Some(context.replay_link(finished.replay)),
        ];
    }

    // The player who did not end it has to be told.
    let own_side = context.player.and_then(|player| duel.side_of(player));
    let result = messages.duel_result(duel, winner, ending, |side| match Some(side) == own_side {
        true => view.contender(duel.contender(side)),
        false => view.mention(duel.contender(side)),
    });
    let record =
        context.score.filter(|_| !duel.is_between_people()).map(|score| card::duels(view, score));
    let mut parts = vec![
        Some(result),
        is_win_unranked.then(|| say!(messages, "win-unranked")),
        record,
        Some(what_next(context, duel.number, finished.replay)),
    ];
    let fleet =
        |side: Side| finished.fleets.get(side.index())?.ships.to_fleet(duel.battle().rules()).ok();
    parts.extend(boards::draw(
        context,
        &Side::BOTH.map(|side| board(view, duel, side, fleet(side))),
    ));
    parts
}

/// What became of the player's last duel, which may have lapsed without their being told.
pub fn how_it_ended(context: ReplyContext, last: &LastDuel) -> String {
    let (messages, duel) = (context.view.messages, last.number);
    let (player, rival) = (context.name(), context.view.contender(&last.rival));
    let (winner, loser) = if last.won { (player, rival) } else { (rival, player) };
    let result = match last.ending {
        Ending::Sunk => say!(messages, "ended-sunk", winner = winner, loser = loser, duel = duel),
        Ending::Resigned => {
            say!(messages, "ended-resigned", winner = winner, loser = loser, duel = duel)
        }
        Ending::Lapsed => {
            say!(messages, "ended-lapsed", winner = winner, loser = loser, duel = duel)
        }
    };
    format!("{result}\n\n{}", what_next(context, duel, last.replay))
}

/// The ways to a rematch and to the replay of a duel that has ended.
pub fn what_next(context: ReplyContext, duel: u32, replay: u32) -> String {
    let (view, messages) = (context.view, context.view.messages);
    let again =
        view.issue_link(&REMATCH.title(), Origin::Duel(duel), &say!(messages, "link-duel-again"));
    let links =
        context.online(format!("⚔️ {again} · ")).unwrap_or_default() + &context.replay_link(replay);
    match view.invites_comments() && context.thread().is_some() {
        true => view.medium().lines(&[say!(messages, "rematch-by-reply"), links]),
        false => links,
    }
}

/// The board that `shooter` fires at. The challenger's always comes first, and each keeps its size,
/// so that neither is mistaken for the other. `revealed` is its fleet, once the duel is over.
fn board<'a>(view: View, duel: &'a Duel, shooter: Side, revealed: Option<Fleet>) -> Captioned<'a> {
    let (battle, [by, owner]) =
        (duel.battle(), [shooter, shooter.other()].map(|side| duel.contender(side)));
    let takes_clicks = battle.turn() == shooter && view.state.duels.numbered(duel.number).is_some();
    Captioned {
        board: Board {
            sight: battle.sight(shooter),
            clicks: takes_clicks.then_some((&DUEL, Origin::Duel(duel.number))),
            width: Board::width_for(
                battle.sight(shooter),
                if by.person().is_some() { Board::LARGE_TILE } else { Board::SMALL_TILE },
            ),
        },
        caption: Some(say!(
            view.messages,
            "fleet-of",
            owner = view.contender(owner),
            shooter = view.contender(by)
        )),
        revealed: revealed.map(|fleet| fleet.hulls().to_vec()).unwrap_or_default(),
    }
}

/// The squares that the side which is not to move has listed.
fn waiting_orders(view: View, duel: &Duel) -> Option<String> {
    let side = duel.battle().turn().other();
    let (squares, player) =
        (shots::names(duel.orders(side))?, view.contender(duel.contender(side)));
    Some(say!(view.messages, "orders-waiting", player = player, squares = squares))
}

/// When the turn passes, unless that is after every shot.
fn turn_rule(view: View, duel: &Duel) -> Option<String> {
    match duel.battle().turns() {
        Turns::Alternate => None,
        Turns::UntilMiss => Some(say!(view.messages, "turns-until-miss")),
        Turns::Salvo => Some(say!(view.messages, "turns-salvo", left = duel.battle().salvo()?)),
    }
}
