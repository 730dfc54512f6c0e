//! The offer to install the game on the player's own profile.

use super::{ReplyContext, ResultParts};
use crate::readme::{
    parse::title::INSTALL,
    referee::{Origin, Player, Report, Ruling},
    render::{
        ReadmePageKind, View,
        markup::{escape, link},
        say,
    },
};

/// What is known of the repository that is named after a player, whose README is their profile.
#[derive(Clone, Debug, Default)]
pub enum ProfileRepository {
    #[default]
    Unknown,
    Missing,
    Found {
        branch: String,
        has_issues: bool,
    },
}

/// Returns the player to whom the reply offers to install the game, or `None` if the reply makes no
/// offer.
pub fn install_offer_recipient<'a>(view: View, report: &'a Report) -> Option<&'a Player> {
    if view.project().is_none() || !view.links.can_install() {
        return None;
    }
    let player = report.player.as_ref()?;
    let owns_this_profile = view.links.page() == ReadmePageKind::UserProfile
        && view.links.owner().is_some_and(|owner| player.has_login(owner));
    // An app has no profile.
    let is_a_newcomer = report.is_first && !owns_this_profile && !player.login.ends_with("[bot]");
    // A duel's reply has no room for the offer on a phone.
    let has_room = report.shows.is_some_and(Origin::is_shared);
    (report.ruling == Ruling::Install || (is_a_newcomer && has_room)).then_some(player)
}

/// Returns the offer to install the game, which ends a player's first reply. Returns `None` if the
/// action is not known.
pub fn offer(context: ReplyContext, player: &Player) -> Option<String> {
    let view = context.view;
    let messages = view.messages;
    let text = say!(messages, "link-install");
    let offer = match context.envelope.own_profile {
        ProfileRepository::Found { branch, has_issues: true } => {
            // A URL this long can fail on its way through a sign-in, so the manual is linked too.
            let editor = view.links.new_workflow(&player.login, branch)?;
            let by_hand = format!("{}#by-hand", view.links.manual_page("setup.md")?);
            format!("{} ({})", link(&editor, &text), link(&by_hand, &say!(messages, "link-paste")))
        }
        ProfileRepository::Missing => {
            link(&format!("{}#no-profile-yet", view.links.manual_page("setup.md")?), &text)
        }
        _ => view.issue_link(&INSTALL.title(), view.shared_origin(), &text),
    };
    Some(format!("🎁 {offer}"))
}

/// Returns the reply to `battleship|install`.
pub fn steps(context: ReplyContext) -> ResultParts {
    let view = context.view;
    let messages = view.messages;
    let setup_page = view.project().and(view.links.manual_page("setup.md"));
    let (Some(player), Some(page)) = (context.player, setup_page) else {
        return ResultParts::new("⚓", say!(messages, "install-off"));
    };
    let login = escape(&player.login);
    let manual = link(&page, &say!(messages, "link-set-up"));
    if !view.links.can_install() {
        let detail = say!(messages, "install-unreleased-detail", manual = manual);
        return ResultParts::new("⚓", say!(messages, "install-unreleased"))
            .with_body(vec![Some(detail)]);
    }
    let mut steps = match context.envelope.own_profile {
        ProfileRepository::Found { branch, has_issues } => {
            let editor = view.links.new_workflow(&player.login, branch).unwrap_or_default();
            let steps = say!(
                messages,
                "install-commit",
                editor = link(&editor, &say!(messages, "link-editor")),
                player = &login
            );
            vec![Some(steps), (!has_issues).then(|| say!(messages, "install-issues-off"))]
        }
        ProfileRepository::Missing => {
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
        ProfileRepository::Unknown => Vec::new(),
    };
    steps.push(Some(say!(messages, "install-manual", manual = manual)));
    ResultParts::new("🎁", say!(messages, "install")).with_body(steps)
}
