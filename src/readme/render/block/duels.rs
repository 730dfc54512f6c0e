//! The README's list of challenges and duels.

use crate::{
    game::Side,
    readme::{
        parse::title::ACCEPT,
        referee::{Challenge, Duel},
        render::{View, markup::link, phrases::day, say},
    },
};

/// Returns the list of open challenges and duels under way, or `None` if there are none.
pub fn list(view: View) -> Option<String> {
    let duels = &view.state.duels;
    let challenges = duels.challenges.iter().map(|challenge| challenge_line(view, challenge));
    let live = duels.live.iter().map(|duel| duel_line(view, duel));
    super::joined(challenges.chain(live).map(Some), "<br>\n")
}

/// Returns the line for an open challenge. Like a duel's line, it says only what has already
/// happened, because nothing redraws an idle page when a challenge or a duel lapses.
fn challenge_line(view: View, challenge: &Challenge) -> String {
    let messages = view.messages;
    let player = view.player(&challenge.player);
    let since = day(challenge.since);
    let title = ACCEPT.title_with(&challenge.player.login);
    let accept = view.issue_link(&title, view.shared_origin(), &say!(messages, "link-accept"));
    let line = match &challenge.rival {
        Some(rival) => {
            let rival = if view.settings.may_be_blocked_by_id(rival) {
                say!(messages, "anonymous")
            } else {
                view.player(rival)
            };
            say!(messages, "listed-challenge-to", player = player, rival = rival, since = since)
        }
        None => say!(messages, "listed-challenge", player = player, since = since),
    };
    let thread = challenge.thread.map(|thread| format!(" · {}", view.thread_link(thread)));
    format!("🧤 {line} <b>{accept}</b>{}", thread.unwrap_or_default())
}

fn duel_line(view: View, duel: &Duel) -> String {
    let name = say!(view.messages, "duel-name", duel = duel.number);
    let anchor = match duel.latest_list() {
        Some(comment) => format!("#issuecomment-{}", comment.0),
        None => String::new(),
    };
    let name = match duel.thread {
        Some(thread) => link(&(view.links.thread(thread) + &anchor), &name),
        None => name,
    };
    let [first, second, next] = [Side::First, Side::Second, duel.battle().turn()]
        .map(|side| view.contender(duel.contender(side)));
    let since = day(duel.moved);
    let line = say!(
        view.messages,
        "listed-duel",
        duel = name,
        first = first,
        second = second,
        next = next,
        since = since
    );
    format!("🎯 {line}")
}
