//! The command line: one file a subcommand. Only this layer reads arguments, the environment, the
//! clock and randomness.

mod address;
mod check;
mod checkout;
mod completions;
mod environment;
mod export;
mod import;
mod init;
mod input;
mod r#move;
mod odds;
mod play;
mod preview;
mod run;
mod serve;
mod simulate;
mod status;
mod variant;
mod verify;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use self::environment::WrongCall;
use crate::log;

/// Battleship on a GitHub profile README, played through issues.
#[derive(Parser)]
#[command(
    name = "battleship",
    version,
    after_help = "\
Examples:
  battleship preview
  battleship init --action OWNER/NAME@REF
  battleship move 'battleship|shoot|B4' --player alice-demo
  battleship status --json
  battleship play --vs hard
  battleship serve --web 8080

The README game's commands work on the git checkout that they are run in. If
MONGODB_URI is set, the game is kept in MongoDB; otherwise in the repository."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Preview(preview::Args),
    Init(init::Args),
    Check(check::Args),
    Run(run::Args),
    Move(r#move::Args),
    Status(status::Args),
    Export(export::Args),
    Import(import::Args),
    Verify(verify::Args),
    Play(play::Args),
    Serve(serve::Args),
    Odds(odds::Args),
    Simulate(simulate::Args),
    Completions(completions::Args),
}

/// Runs the `battleship` command with this process's arguments.
pub fn main() -> ExitCode {
    match execute(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            log::note(&format!("error: {error:#}"));
            ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
        }
    }
}

fn execute(command: Command) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(async {
        match command {
            Command::Preview(args) => args.execute().await,
            Command::Init(args) => args.execute().await,
            Command::Check(args) => args.execute().await,
            Command::Run(args) => args.execute().await,
            Command::Move(args) => args.execute().await,
            Command::Status(args) => args.execute().await,
            Command::Export(args) => args.execute().await,
            Command::Import(args) => args.execute().await,
            Command::Verify(args) => args.execute().await,
            Command::Play(args) => args.execute(),
            Command::Serve(args) => args.execute().await,
            Command::Odds(args) => args.execute(),
            Command::Simulate(args) => args.execute(),
            Command::Completions(args) => args.execute(Cli::command()),
        }
    });
    // A DNS look-up that hangs on a blocking thread must not hold up the exit.
    runtime.shutdown_background();
    result
}
