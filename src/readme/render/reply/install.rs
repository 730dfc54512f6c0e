//! The way from this game to one of the player's own.

use super::{News, ReplyContext};
use crate::readme::{
    parse::title::INSTALL,
    referee::{Origin, Player, Report, Ruling},
    render::{
        Page, View,
        markup::{escape, link},
        say,
    },
};

/// What is known of the repository that is named after a player, whose README is their profile.
#[derive(Clone, Debug, Default)]
pub enum OwnProfile {
    #[default]
    Unknown,
    Missing,
    Found {
        branch: String,
        has_issues: bool,
    },
}

/// The player to whom the reply on this report offers the game, if it does.
pub fn offered_to<'a>(view: View, report: &'a Report) -> Option<&'a Player> {
    let player =
        report.player.as_ref().filter(|_| view.project().is_some() && view.links.can_install())?;
    let has_it = view.links.page() == Page::UserProfile
        && view.links.owner().is_some_and(|owner| player.is_called(owner));
    // An app has no profile.
    let is_a_newcomer = report.is_first && !has_it && !player.login.ends_with("[bot]");
    // A duel's reply has no room for the offer on a phone.
    let has_room = report.shows.is_some_and(Origin::is_shared);
    (report.ruling == Ruling::Install || (is_a_newcomer && has_room)).then_some(player)
}

/// Returns the line at the end of a player's first reply.
pub fn offer(context: ReplyContext, player: &Player) -> Option<String> {
    let (view, messages) = (context.view, context.view.messages);
    let text = say!(messages, "link-install");
    let offer = match context.envelope.own_profile {
        OwnProfile::Found { branch, has_issues: true } => {
            // An address this long can fail on its way through a sign-in.
            let (editor, by_hand) = (
                view.links.new_workflow(&player.login, branch)?,
                format!("{}#by-hand", view.links.manual_page("setup.md")?),
            );
            format!("{} ({})", link(&editor, &text), link(&by_hand, &say!(messages, "link-paste")))
        }
        OwnProfile::Missing => {
            link(&format!("{}#no-profile-yet", view.links.manual_page("setup.md")?), &text)
        }
        _ => view.issue_link(&INSTALL.title(), view.shared_origin(), &text),
    };
    Some(format!("🎁 {offer}"))
}

/// The reply to `battleship|install`.
pub fn steps(context: ReplyContext) -> News {
    let (view, messages) = (context.view, context.view.messages);
    let Some((player, page)) =
        context.player.zip(view.project().and(view.links.manual_page("setup.md")))
    else {
        return News::new("⚓", say!(messages, "install-off"));
    };
    let login = escape(&player.login);
    let manual = link(&page, &say!(messages, "link-set-up"));
    if !view.links.can_install() {
        let detail = say!(messages, "install-unreleased-detail", manual = manual);
        return News::new("⚓", say!(messages, "install-unreleased")).with_body(vec![Some(detail)]);
    }
    let mut steps = match context.envelope.own_profile {
        OwnProfile::Found { branch, has_issues } => {
            let editor = view.links.new_workflow(&player.login, branch).unwrap_or_default();
            let steps = say!(
                messages,
                "install-commit",
                editor = link(&editor, &say!(messages, "link-editor")),
                player = &login
            );
            vec![Some(steps), (!has_issues).then(|| say!(messages, "install-issues-off"))]
        }
        OwnProfile::Missing => {
            let form = link(
                &view.links.new_profile_repository(&player.login),
                &say!(messages, "link-new-repository", player = &login),
            );
            let again = view.issue_link(
                &INSTALL.title(),
                view.shared_origin(),
                &say!(messages, "link-ask-again"),
            );
            vec![Some(say!(messages, "install-no-profile", form = form, again = again))]
        }
        OwnProfile::Unknown => Vec::new(),
    };
    steps.push(Some(say!(messages, "install-manual", manual = manual)));
    News::new("🎁", say!(messages, "install")).with_body(steps)
}
