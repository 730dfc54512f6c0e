//! A duel as it stands, or as it ended.

use super::{Parts, ReplyContext, Standing, boards::Captioned, card, shots};
use crate::{
    art::square::Annotations,
    game::{Fleet, Layout, Side, Turns},
    readme::{
        parse::title::{CommandSpec, DUEL, REMATCH, RESIGN, SHUFFLE},
        referee::{Contender, Duel, DuelEvent, Ending, Finished, Game, LastDuel, Origin, Ruling},
        render::{View, board::Board, markup::paragraph, say},
    },
};

/// Whose move it is, how to make it, and both boards.
pub fn standing<'a>(context: ReplyContext, duel: &'a Duel, ruling: &Ruling) -> Standing<'a> {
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
    let is_list_invited = is_between_people && context.envelope.address.is_some();
    let (number, until) = (duel.number, view.deadline(duel.moved));
    let lines = [
        Some(match context.is_alone_in(duel) {
            true => say!(messages, "duel-your-turn", duel = number, until = until),
            false => say!(messages, "duel-next", duel = number, player = player, until = until),
        }),
        Some(shots::how_to_fire(context, battle.sight(battle.turn()), &DUEL)),
        waiting_orders(view, duel).or(is_list_invited.then(|| say!(messages, "orders-wait"))),
        turn_rule(view, duel),
    ];

    let may_place = may_place(context, duel);
    let link = |command: &CommandSpec, text: String| {
        view.issue_link(&command.title(), Origin::Duel(number), &text)
    };
    let links = [
        may_place.then(|| format!("🔀 {}", link(&SHUFFLE, say!(messages, "link-shuffle")))),
        Some(format!("🏳️ {}", link(&RESIGN, say!(messages, "link-resign")))),
    ];
    let shown = |side| {
        board(context, duel, side, duel.open_fleet().filter(|_| side == Side::Second).cloned())
    };
    Standing {
        words: vec![
            Some(paragraph(lines.into_iter().flatten())),
            duel.open_fleet().filter(|_| may_place).map(|fleet| how_to_place(view, duel, fleet)),
        ],
        boards: Side::BOTH.map(shown).into(),
        links: links.into_iter().flatten().collect(),
    }
}

/// Whether the reader can still move their ships. The lines on that then take the room of the scene.
fn may_place(context: ReplyContext, duel: &Duel) -> bool {
    context.is_alone_in(duel) && duel.battle().shots().is_empty()
}

/// The comment that would place the fleet as it lies, for the player to change.
fn how_to_place(view: View, duel: &Duel, fleet: &Fleet) -> String {
    let places =
        Layout::of(fleet, duel.battle().rules().grid()).0.into_iter().map(
            |cells| match cells[..] {
                [first, second, ..] => format!(
                    "{first} {}",
                    if first.row() == second.row() { "across" } else { "down" }
                ),
                _ => shots::names(&cells).unwrap_or_default(),
            },
        );
    say!(view.messages, "how-to-place", places = places.collect::<Vec<_>>().join(", "))
}

/// Who won and how, the way to a rematch, and the final boards.
pub fn ending<'a>(context: ReplyContext, finished: &'a Finished, ruling: &Ruling) -> Standing<'a> {
    let Game::Duel { ref duel, winner, ending, is_win_unranked } = finished.game else {
        return Standing::default();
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
        ]
        .into();
    }

    // The player who did not end it has to be told.
    let own_side = context.player.and_then(|player| duel.side_of(player));
    let result = messages.duel_result(duel, winner, ending, |side| match Some(side) == own_side {
        true => view.contender(duel.contender(side)),
        false => view.mention(duel.contender(side)),
    });
    let record =
        context.score.filter(|_| !duel.is_between_people()).map(|score| card::duels(view, score));
    let words = vec![
        (!context.is_alone_in(duel)).then_some(result),
        is_win_unranked.then(|| say!(messages, "win-unranked")),
        record,
        Some(what_next(context, duel.number, finished.replay)),
    ];
    let fleet =
        |side: Side| finished.fleets.get(side.index())?.ships.to_fleet(duel.battle().rules()).ok();
    Standing {
        words,
        boards: Side::BOTH.map(|side| board(context, duel, side, fleet(side))).into(),
        links: Vec::new(),
    }
}

/// The notice to both sides of a duel that was left. The first is the one that was to move.
pub fn lapsed(
    context: ReplyContext,
    duel: u32,
    sides: &[Contender; 2],
    replay: Option<u32>,
) -> Parts {
    let messages = context.view.messages;
    let [idle, other] = sides.each_ref().map(|side| context.view.mention(side));
    let news = match replay {
        Some(_) => say!(messages, "ended-lapsed", winner = other, loser = idle, duel = duel),
        None => say!(messages, "ended-unplayed", first = idle, second = other, duel = duel),
    };
    vec![Some(format!("⌛ {news}")), replay.map(|replay| what_next(context, duel, replay))]
}

/// What became of the player's last duel.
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
    let links = format!("⚔️ {again} · {}", context.replay_link(replay));
    match context.thread().is_some() {
        true => paragraph([say!(messages, "rematch-by-reply"), links]),
        false => links,
    }
}

/// The board that `shooter` fires at. The challenger's always comes first, and each keeps its size,
/// so that neither is mistaken for the other. `fleet` is its ships, if the reader may see them.
fn board<'a>(
    context: ReplyContext,
    duel: &'a Duel,
    shooter: Side,
    fleet: Option<Fleet>,
) -> Captioned<'a> {
    let (view, battle, sight) = (context.view, duel.battle(), duel.battle().sight(shooter));
    let [by, owner] = [shooter, shooter.other()].map(|side| duel.contender(side));
    let is_live = view.state.duels.numbered(duel.number).is_some();
    let ships = fleet.map(|fleet| fleet.hulls().to_vec()).unwrap_or_default();
    Captioned {
        board: Board {
            sight,
            notes: Annotations { ships, ..Annotations::default() },
            clicks: (is_live && battle.turn() == shooter)
                .then_some((&DUEL, Origin::Duel(duel.number))),
            width: Board::width_for(
                sight,
                if by.person().is_some() { Board::LARGE_TILE } else { Board::SMALL_TILE },
            ),
            has_a_scene: by.person().is_some() && !may_place(context, duel),
        },
        caption: match (context.is_alone_in(duel), shooter) {
            (true, Side::First) => None,
            (true, Side::Second) => Some(say!(view.messages, "your-fleet")),
            _ => Some(say!(
                view.messages,
                "fleet-of",
                owner = view.contender(owner),
                shooter = view.contender(by)
            )),
        },
        is_tight: context.is_alone_in(duel),
        is_final: !is_live,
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
