//! `battleship move`

use std::io::{self, IsTerminal};

use anyhow::Result;

use super::{
    checkout,
    environment::{UsageError, parse_var},
};
use crate::{
    log,
    readme::{
        bot::ReplyFormat,
        parse::title,
        referee::{Player, Request, UserId},
        render::Repository,
    },
};

/// Play one command without GitHub: apply it, redraw, commit and print the reply
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  battleship move 'battleship|shoot|B4' --player alice-demo
  battleship move 'battleship|new' --player octo-demo --repo octo-demo/octo-demo

A terminal gets the reply as text. A pipe gets the Markdown that an issue would.")]
pub struct Args {
    /// An issue's title, in quotes [default: $EVENT_ISSUE_TITLE]
    title: Option<String>,
    /// Who moves [default: $EVENT_USER]
    #[arg(long, value_name = "LOGIN")]
    player: Option<String>,
    /// The player's numeric GitHub id [default: $EVENT_USER_ID]
    #[arg(long, value_name = "N")]
    player_id: Option<i64>,
    /// The repository that links lead to [default: origin]
    #[arg(long, value_name = "OWNER/NAME")]
    repo: Option<Repository>,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        let title = self.title.or(parse_var("EVENT_ISSUE_TITLE")?);
        let title =
            title.ok_or(UsageError("give a title, such as 'battleship|shoot|B4'".into()))?;
        let login = self.player.or(parse_var("EVENT_USER")?);
        let Some(login) = login.filter(|login| !login.trim().is_empty()) else {
            return Err(UsageError("say who moves, with --player LOGIN".into()).into());
        };
        let id = match self.player_id {
            Some(id) => Some(id),
            None => parse_var("EVENT_USER_ID")?,
        };

        let Some(input) = title::parse(&title, "", "") else {
            log::note(
                "That title is not meant for the game, so nothing changed. Try 'battleship|shoot|B4'.",
            );
            return Ok(());
        };
        let local = checkout::local(self.repo).await?;
        let player = Player { login: login.trim().to_owned(), id: id.map(UserId) };
        let request = Request { input, player: Some(player), address: None, at: local.now };
        let format =
            if io::stdout().is_terminal() { ReplyFormat::Text } else { ReplyFormat::Markdown };
        log::result(&local.play(request, format, &mut rand::rng()).await?);
        Ok(())
    }
}
