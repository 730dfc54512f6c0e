//! The README's list of challenges and duels.

use crate::{
    game::Side,
    readme::{
        parse::title::ACCEPT,
        referee::{Challenge, Duel},
        render::{View, markup::link, phrases::day, say},
    },
};

/// The open challenges and the duels under way, if there are any.
pub fn list(view: View) -> Option<String> {
    let duels = &view.state.duels;
    let challenges = duels.challenges.iter().map(|challenge| challenge_line(view, challenge));
    let live = duels.live.iter().map(|duel| duel_line(view, duel));
    super::joined(challenges.chain(live).map(Some), "<br>\n")
}

/// Nothing redraws a quiet page when a challenge or a duel lapses, so their lines tell only of the past.
fn challenge_line(view: View, challenge: &Challenge) -> String {
    let (messages, player, since) =
        (view.messages, view.player(&challenge.player), day(challenge.since));
    let title = ACCEPT.title_with(&challenge.player.login);
    let accept = view.issue_link(&title, view.shared_origin(), &say!(messages, "link-accept"));
    let line = match &challenge.rival {
        Some(rival) => say!(
            messages,
            "listed-challenge-to",
            player = player,
            rival = match view.settings.may_block(rival) {
                true => say!(messages, "anonymous"),
                false => view.player(rival),
            },
            since = since
        ),
        None => say!(messages, "listed-challenge", player = player, since = since),
    };
    let thread = challenge.thread.map(|thread| format!(" · {}", view.thread_link(thread)));
    format!("🧤 {line} <b>{accept}</b>{}", thread.unwrap_or_default())
}

fn duel_line(view: View, duel: &Duel) -> String {
    let name = say!(view.messages, "duel-name", duel = duel.number);
    let anchor = duel
        .latest_list()
        .map(|comment| format!("#issuecomment-{}", comment.0))
        .unwrap_or_default();
    let name = duel
        .thread
        .map_or(name.clone(), |thread| link(&(view.links.thread(thread) + &anchor), &name));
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
