//! Renders events as JSON for a browser. `assets/web/protocol.js` declares the same shapes.

use serde_json::{Value, json};

use super::{activity_word, event_text, game, name, summary};
use crate::{
    game::{Bitboard, Outcome, Side, Spacing},
    live::lobby::{
        Change, CloseReason, Contender, Event, Phase, Profile, Refusal, Roster, Situation, View,
    },
};

/// The heartbeat message, which only shows that the connection is alive.
pub const HEARTBEAT_MESSAGE: &str = r#"{"type":"beat","text":""}"#;

/// Renders an event for the player whose name is `reader`. Every message has a `type`, and the
/// `text` that a player who types would read.
pub fn event(event: &Event, reader: &str) -> Value {
    let (kind, mut fields) = match event {
        Event::NeedCode { name } => ("need_code", json!({ "name": name })),
        Event::Welcome { profile: own, code, clocks, is_at_game } => (
            "welcome",
            json!({
                "profile": profile(own),
                "code": code,
                "grace": clocks.grace.as_secs(),
                "turn_limit": clocks.turn_limit.as_secs(),
                "at_game": is_at_game,
            }),
        ),
        Event::NewCode(code) => ("code", json!({ "code": code })),
        Event::Who(roster) | Event::Roster(roster) => {
            ("roster", json!({"players": players(roster), "online": roster.online}))
        }
        Event::Found { sought, roster, is_known } => (
            "found",
            json!({"sought": sought, "players": players(roster), "online": roster.online, "known": is_known}),
        ),
        Event::Company { players, watchers } => {
            ("company", json!({"players": players, "watchers": watchers}))
        }
        Event::Chat { audience, from, text } => (
            "chat",
            json!({"audience": audience, "from": from, "said": crate::art::sanitise_line(text)}),
        ),
        Event::Overdue { name, .. } => ("claimable", json!({ "yours": name != reader })),
        Event::Saving { is_failing } => ("saving", json!({ "failing": is_failing })),
        Event::Challenge { from, to } => ("challenge", json!({"from": from, "to": to})),
        Event::ChallengeOff { from, to, is_declined } => {
            ("challenge_off", json!({"from": from, "to": to, "declined": is_declined}))
        }
        Event::Game(change, seen) => {
            ("game", json!({"news": change_word(*change), "view": view(seen)}))
        }
        Event::Dropped { name, grace } => {
            ("dropped", json!({"name": name, "seconds": grace.map(|grace| grace.as_secs())}))
        }
        Event::Back { name } => ("back", json!({ "name": name })),
        Event::MovedOn { name } => ("moved_on", json!({ "name": name })),
        Event::Called { name } => ("called", json!({ "name": name })),
        Event::Situation(current) => ("situation", situation(current)),
        Event::Missed(_) => ("missed", json!({})),
        Event::InLobby => ("in_lobby", json!({})),
        Event::Profile(own) | Event::ThemeSet(own) => {
            ("profile", json!({ "profile": profile(own) }))
        }
        Event::Replay(seen) => ("replay", json!({ "view": view(seen) })),
        Event::Refused(refusal) => {
            let of_chat = matches!(
                refusal,
                Refusal::EmptyChat
                    | Refusal::TooLong { .. }
                    | Refusal::WrongAudience
                    | Refusal::TooChatty
            );
            ("refused", json!({"wrong_code": *refusal == Refusal::WrongCode, "of_chat": of_chat}))
        }
        Event::Bye(reason) => {
            let word = close_word(*reason);
            ("bye", json!({"retry": matches!(word, "closing" | "full"), "reason": word}))
        }
        Event::Arrived { .. }
        | Event::Left { .. }
        | Event::CountedAsLost
        | Event::RedrawSet(_)
        | Event::Remark(_)
        | Event::Hint { .. }
        | Event::Odds(..) => ("notice", json!({})),
    };
    let text = event_text(event, reader).unwrap_or_default();
    fields["type"] = kind.into();
    fields["text"] = anstream::adapter::strip_str(&text).to_string().into();
    fields
}

fn situation(situation: &Situation) -> Value {
    let absent = situation.absent.iter();
    let absent: Value =
        absent.map(|(name, seconds)| json!({"name": name, "seconds": seconds})).collect();
    json!({
        "playing": situation.is_playing,
        "challengers": situation.challengers,
        "challenged": situation.challenged,
        "callers": situation.callers,
        "absent": absent,
        "overdue": situation.overdue,
        "moved_on": situation.moved_on,
    })
}

fn players(roster: &Roster) -> Value {
    let players = roster.players.iter();
    players
        .map(|(name, activity)| json!({"name": name, "doing": activity_word(*activity)}))
        .collect()
}

fn close_word(reason: CloseReason) -> &'static str {
    match reason {
        CloseReason::Quit => "quit",
        CloseReason::Replaced => "replaced",
        CloseReason::Idle(_) => "idle",
        CloseReason::Flooding => "flooding",
        CloseReason::Full => "full",
        CloseReason::Closing { .. } | CloseReason::ClosingUnsaved => "closing",
    }
}

fn change_word(change: Change) -> &'static str {
    match change {
        Change::Began => "began",
        Change::Shown | Change::Revealed => "shown",
        Change::Arranged => "arranged",
        Change::Ready(_) => "ready",
        Change::Shot => "shot",
        Change::Over => "over",
    }
}

fn profile(profile: &Profile) -> Value {
    let Profile { name, theme, won, lost, best, games, .. } = profile;
    let games: Value = games
        .iter()
        .map(|game| json!({"number": game.number, "date": game.date, "ended": game.ended, "text": summary(game)}))
        .collect();
    json!({"name": name, "theme": theme.unwrap_or_default(), "won": won, "lost": lost, "best": best, "games": games})
}

/// Renders a game as its viewer may see it, with the sides numbered 0 and 1.
fn view(view: &View) -> Value {
    let battle = &view.battle;
    let rules = battle.rules();
    let grid = rules.grid();
    let place = |hull: Bitboard| {
        let cells: Vec<_> = grid.cells_of(hull).collect();
        json!({"cell": cells.first(), "down": matches!(cells[..], [a, b, ..] if a.row() != b.row())})
    };
    let shots = battle.shots().iter().map(|&(side, shot)| {
        let (ship, hull) = match shot.outcome {
            Outcome::Sunk { ship, hull } => (Some(ship), hull),
            Outcome::Miss | Outcome::Hit => (None, None),
        };
        json!({
            "side": side.index(),
            "cell": shot.cell,
            "result": shot.outcome.word(),
            "close": view.close_calls[side.index()].meets(grid.bit(shot.cell)),
            "ship": ship,
            "place": hull.map(place),
            "text": game::shot(view, (side, shot)),
        })
    });
    let (phase, ready, ending) = match view.phase {
        Phase::Placing { ready } => ("placing", ready, None),
        Phase::Firing => ("firing", [true; 2], None),
        Phase::Over(ending) => ("over", [true; 2], Some(ending)),
    };
    json!({
        "width": grid.width(),
        "height": grid.height(),
        "fleet": rules.ships(),
        "goal": rules.goal(),
        "apart": rules.spacing() == Spacing::Apart,
        "rules": game::rules(view) + if view.tells_close_calls { " The mark is a yellow \"!\"." } else { "" },
        "names": view.sides.each_ref().map(name),
        "solo": view.is_solo(),
        "computer": matches!(view.sides[1], Contender::Computer(_)),
        "you": view.you.map(Side::index),
        "phase": phase,
        "ready": ready,
        "turn": battle.turn().index(),
        "salvo": battle.salvo(),
        "shots": shots.collect::<Value>(),
        "ships": view.ships.each_ref().map(|hulls| hulls.iter().copied().map(place).collect::<Value>()),
        "winner": ending.and_then(|ending| ending.winner()).map(Side::index),
        "result": ending.map(|ending| game::result(view, ending)),
    })
}
