//! Tells the owner and visitors that the game has stopped. The store may be what is broken, so
//! nothing here uses the store: the only record of an outage is one open issue.

use super::{Trigger, allowance::Sender, signature};
use crate::readme::{
    config::Config,
    github::{ApiError, GitHub},
    referee::{Account, IssueNumber},
    render::outage,
};

/// Opens or updates the outage's issue, which mentions the owner and the admins. Returns the
/// issue's number.
pub(crate) async fn tell_the_owner(
    github: &GitHub,
    owner: Option<&str>,
    config: &Config,
    cause: &str,
) -> Result<IssueNumber, ApiError> {
    let mut logins = Vec::from_iter(owner.map(str::to_owned));
    for admin in &config.settings.admins {
        let login = match admin {
            Account::Login(login) => Some(login.clone()),
            Account::Id(id) => github.login_of(*id).await,
        };
        if let Some(login) = login {
            logins.push(login);
        }
    }
    let body = format!("{}\n\n{}", outage::for_the_owner(&logins, cause), signature::OUTAGE);
    github.open_once(outage::TITLE, &body).await
}

/// Tells the author of the post that started the run that their move is waiting. Does nothing if
/// the post is no move, or if its author is blocked or has already been told or answered.
pub(crate) async fn tell_the_visitor(
    github: &GitHub,
    trigger: &Trigger,
    config: &Config,
    outage: IssueNumber,
) -> Result<(), ApiError> {
    let Some(post) = trigger.post_in_game_thread(&config.messages.link_prose()) else {
        return Ok(());
    };
    let is_a_move = post.input.as_ref().is_some_and(|input| !input.command.may_be_chat());
    if !is_a_move || post.is_blocked(&config.settings) {
        return Ok(());
    }
    let thread = post.address.thread;
    let since = trigger.thread_opened().unwrap_or(post.at);
    let last_line = signature::of_waiting(outage, Sender::of(post.author.as_ref()));
    for known in [&last_line, &signature::of(post.address)] {
        if github.has_posted(thread, known, since).await? {
            return Ok(());
        }
    }
    let text = outage::for_a_visitor(&config.messages, outage);
    github.post_once(thread, &format!("{text}\n\n{last_line}"), since).await
}

/// Closes the outage's issue after the game has been removed. There may be such an issue because a
/// half-finished removal looks like an outage.
pub(crate) async fn close_issue(github: &GitHub) -> Result<(), ApiError> {
    github.close_own_issue(signature::OUTAGE).await
}
