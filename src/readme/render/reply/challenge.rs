//! A reply's parts about an open challenge.

use super::{GameParts, ReplyContext};
use crate::art::sanitise_line;
use crate::readme::{
    parse::title::{ACCEPT, RESIGN},
    referee::{Challenge, Contender, Origin, Player, Ruling},
    render::{
        View,
        markup::{escape, link, paragraph},
        say,
    },
};

/// Returns the headline that says who challenges whom.
pub fn headline(view: View, challenge: &Challenge) -> String {
    let player = view.player(&challenge.player);
    match &challenge.rival {
        Some(rival) => {
            say!(view.messages, "challenge-to", player = player, rival = view.player(rival))
        }
        None => say!(view.messages, "challenge-to-anyone", player = player),
    }
}

/// Returns the parts of a reply that say how to accept or withdraw the challenge, and until when.
pub fn game_parts<'a>(
    context: ReplyContext,
    challenge: &Challenge,
    ruling: &Ruling,
) -> GameParts<'a> {
    let view = context.view;
    let messages = view.messages;
    let accept = ACCEPT.title_with(&challenge.player.login);
    let player = view.player(&challenge.player);
    let terms =
        say!(messages, "challenge-terms", player = player, until = view.deadline(challenge.since));
    let accept = view.issue_link(&accept, view.shared_origin(), &say!(messages, "link-accept"));
    GameParts {
        invitation: Some(how_to_accept(context, challenge, matches!(ruling, Ruling::Duel { .. }))),
        boards: Vec::new(),
        notes: vec![Some(terms)],
        footer: vec![format!("⚔️ {accept}"), format!("🏳️ {}", withdraw_link(view, challenge))],
    }
}

/// Returns the line on how to accept the challenge. The rival is notified only if the challenge is
/// new and they have agreed to be challenged.
fn how_to_accept(context: ReplyContext, challenge: &Challenge, is_new: bool) -> String {
    let view = context.view;
    let messages = view.messages;
    let is_in_this_thread = challenge.thread.is_some() && challenge.thread == context.thread();
    // The rival of a rematch, who is known by id, has agreed to play before.
    let has_agreed = |rival: &Player| {
        rival.id.is_some()
            || (view.settings.duels.owner
                && view.links.owner().is_some_and(|owner| rival.has_login(owner)))
    };
    match &challenge.rival {
        _ if !is_in_this_thread => {
            let title = ACCEPT.title_with(challenge.player.login.replace('`', ""));
            say!(messages, "accept-by-title", title = sanitise_line(&title))
        }
        Some(rival) if is_new && has_agreed(rival) => {
            say!(
                messages,
                "accept-by-rival-reply",
                rival = view.mention(&Contender::Person(rival.clone()))
            )
        }
        Some(rival) => {
            let mut lines =
                vec![say!(messages, "accept-by-rival-reply", rival = view.player(rival))];
            if let Some(thread) = challenge.thread
                && !has_agreed(rival)
            {
                let url = view.links.thread(thread);
                let link = link(&url, &escape(&url));
                lines.push(say!(
                    messages,
                    "rival-not-told",
                    rival = view.player(rival),
                    link = link
                ));
            }
            paragraph(lines)
        }
        None => say!(messages, "accept-by-reply"),
    }
}

/// Returns a link that withdraws this challenge. The link can never resign a duel that begins from
/// the challenge.
pub fn withdraw_link(view: View, challenge: &Challenge) -> String {
    let origin = challenge.thread.map_or(view.shared_origin(), Origin::Challenge);
    view.issue_link(&RESIGN.title(), origin, &say!(view.messages, "link-withdraw"))
}
