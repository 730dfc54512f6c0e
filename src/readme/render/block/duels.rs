//! What the README says about duels.

use crate::{
    engine::Level,
    game::Side,
    readme::{
        parse::title::{ACCEPT, CHALLENGE, rival},
        referee::{Challenge, Duel},
        render::{View, markup::link, phrases::day, say},
    },
};

/// The links that start a duel, the open challenges, and the duels under way.
pub fn offer(view: View) -> String {
    let messages = view.messages;
    let issue = |title: String, text: String| view.issue_link(&title, view.shared_origin(), &text);
    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard]
        .map(|level| issue(CHALLENGE.title_with(rival::computer(level)), messages.level(level)));
    let anyone =
        issue(CHALLENGE.title_with(rival::ANYONE), say!(messages, "link-challenge-anyone"));
    let offer =
        say!(messages, "duel-offer", easy = easy, normal = normal, hard = hard, anyone = anyone);

    let owner = view.links.owner().filter(|_| view.settings.duels.owner);
    let owner = owner.map(|owner| {
        issue(CHALLENGE.title_with(format!("@{owner}")), say!(messages, "link-challenge-owner"))
    });
    let offer = owner.map_or(offer.clone(), |link| format!("{offer} <b>{link}</b>"));

    let duels = &view.state.duels;
    let lines = (duels.challenges.iter().map(|challenge| challenge_line(view, challenge)))
        .chain(duels.live.iter().map(|duel| duel_line(view, duel)));
    [format!("⚔️ {offer}")].into_iter().chain(lines).collect::<Vec<_>>().join("<br>\n")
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
