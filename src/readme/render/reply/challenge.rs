//! A reply's parts about an open challenge.

use super::{ReplyContext, Standing};
use crate::art::one_line;
use crate::readme::{
    parse::title::{ACCEPT, RESIGN},
    referee::{Challenge, Contender, Origin, Player, Ruling},
    render::{
        View,
        markup::{escape, link, paragraph},
        say,
    },
};

/// Who challenges whom.
pub fn headline(view: View, challenge: &Challenge) -> String {
    let player = view.player(&challenge.player);
    match &challenge.rival {
        Some(rival) => {
            say!(view.messages, "challenge-to", player = player, rival = view.player(rival))
        }
        None => say!(view.messages, "challenge-to-anyone", player = player),
    }
}

/// How to accept the challenge or withdraw it, and until when.
pub fn standing<'a>(context: ReplyContext, challenge: &Challenge, ruling: &Ruling) -> Standing<'a> {
    let (view, messages) = (context.view, context.view.messages);
    let (accept, player) =
        (ACCEPT.title_with(&challenge.player.login), view.player(&challenge.player));
    let terms =
        say!(messages, "challenge-terms", player = player, until = view.deadline(challenge.since));
    let accept = view.issue_link(&accept, view.shared_origin(), &say!(messages, "link-accept"));
    Standing {
        invitation: Some(how_to_accept(context, challenge, matches!(ruling, Ruling::Duel { .. }))),
        boards: Vec::new(),
        notes: vec![Some(terms)],
        footer: vec![format!("⚔️ {accept}"), format!("🏳️ {}", withdraw_link(view, challenge))],
    }
}

fn how_to_accept(context: ReplyContext, challenge: &Challenge, is_new: bool) -> String {
    let (view, messages) = (context.view, context.view.messages);
    let is_here = challenge.thread.is_some() && challenge.thread == context.thread();
    // The rival of a rematch, who is known by id, has agreed to play before.
    let has_agreed = |rival: &Player| {
        rival.id.is_some()
            || (view.settings.duels.owner
                && view.links.owner().is_some_and(|owner| rival.is_called(owner)))
    };
    match &challenge.rival {
        _ if !is_here => {
            let title = ACCEPT.title_with(challenge.player.login.replace('`', ""));
            say!(messages, "accept-by-title", title = one_line(&title))
        }
        Some(rival) if is_new && has_agreed(rival) => {
            say!(
                messages,
                "accept-by-rival-reply",
                rival = view.mention(&Contender::Person(rival.clone()))
            )
        }
        Some(rival) => {
            let how = say!(messages, "accept-by-rival-reply", rival = view.player(rival));
            let url = challenge
                .thread
                .filter(|_| !has_agreed(rival))
                .map(|thread| view.links.thread(thread));
            let not_told = url.map(|url| {
                say!(
                    messages,
                    "rival-not-told",
                    rival = view.player(rival),
                    link = link(&url, &escape(&url))
                )
            });
            paragraph([how].into_iter().chain(not_told))
        }
        None => say!(messages, "accept-by-reply"),
    }
}

/// A link that withdraws this challenge, and that can never resign the duel which comes of it.
pub fn withdraw_link(view: View, challenge: &Challenge) -> String {
    let origin = challenge.thread.map_or(view.shared_origin(), Origin::Challenge);
    view.issue_link(&RESIGN.title(), origin, &say!(view.messages, "link-withdraw"))
}
