//! The command line. Each subcommand has one file, which also does its printing. Only this layer
//! reads arguments and the environment.

#[cfg(any(feature = "readme", feature = "live"))]
mod address;
#[cfg(feature = "readme")]
mod check;
#[cfg(feature = "readme")]
mod checkout;
mod completions;
mod environment;
#[cfg(feature = "readme")]
mod export;
#[cfg(feature = "readme")]
mod forget;
#[cfg(feature = "readme")]
mod import;
#[cfg(feature = "readme")]
mod init;
#[cfg(feature = "readme")]
mod r#move;
mod odds;
#[cfg(feature = "live")]
mod play;
#[cfg(feature = "readme")]
mod preview;
#[cfg(feature = "readme")]
mod remove;
#[cfg(feature = "readme")]
mod run;
#[cfg(feature = "live")]
mod serve;
mod simulate;
#[cfg(feature = "readme")]
mod standings;
#[cfg(feature = "readme")]
mod status;
#[cfg(feature = "readme")]
mod summary;
#[cfg(feature = "live")]
mod variant;
#[cfg(feature = "readme")]
mod verify;

use std::{pin::Pin, process::ExitCode};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use self::environment::UsageError;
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
    #[cfg(feature = "readme")]
    Preview(preview::Args),
    #[cfg(feature = "readme")]
    Init(init::Args),
    #[cfg(feature = "readme")]
    Check(check::Args),
    #[cfg(feature = "readme")]
    Run(run::Args),
    #[cfg(feature = "readme")]
    Move(r#move::Args),
    #[cfg(feature = "readme")]
    Status(status::Args),
    #[cfg(feature = "readme")]
    Standings(standings::Args),
    #[cfg(feature = "readme")]
    Export(export::Args),
    #[cfg(feature = "readme")]
    Import(import::Args),
    #[cfg(feature = "readme")]
    Verify(verify::Args),
    #[cfg(feature = "readme")]
    Forget(forget::Args),
    #[cfg(feature = "readme")]
    Remove(remove::Args),
    #[cfg(feature = "live")]
    Play(play::Args),
    #[cfg(feature = "live")]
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
            #[cfg(feature = "readme")]
            if error.is::<export::PartialExport>() {
                return ExitCode::from(3);
            }
            ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
        }
    }
}

fn execute(command: Command) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    // As a trait object, the future is compiled once. Otherwise rustc compiles a copy of it, and of
    // all that it awaits, for each layer of `block_on`.
    let future: Pin<Box<dyn Future<Output = Result<()>>>> = Box::pin(dispatch(command));
    let result = runtime.block_on(future);
    // A DNS look-up that hangs on a blocking thread must not hold up the exit.
    runtime.shutdown_background();
    result
}

async fn dispatch(command: Command) -> Result<()> {
    match command {
        #[cfg(feature = "readme")]
        Command::Preview(args) => args.execute().await,
        #[cfg(feature = "readme")]
        Command::Init(args) => args.execute().await,
        #[cfg(feature = "readme")]
        Command::Check(args) => args.execute().await,
        #[cfg(feature = "readme")]
        Command::Run(args) => args.execute().await,
        #[cfg(feature = "readme")]
        Command::Move(args) => args.execute().await,
        #[cfg(feature = "readme")]
        Command::Status(args) => args.execute().await,
        #[cfg(feature = "readme")]
        Command::Standings(args) => args.execute().await,
        #[cfg(feature = "readme")]
        Command::Export(args) => args.execute().await,
        #[cfg(feature = "readme")]
        Command::Import(args) => args.execute().await,
        #[cfg(feature = "readme")]
        Command::Verify(args) => args.execute().await,
        #[cfg(feature = "readme")]
        Command::Forget(args) => args.execute().await,
        #[cfg(feature = "readme")]
        Command::Remove(args) => args.execute(),
        #[cfg(feature = "live")]
        Command::Play(args) => args.execute(),
        #[cfg(feature = "live")]
        Command::Serve(args) => args.execute().await,
        Command::Odds(args) => args.execute(),
        Command::Simulate(args) => args.execute(),
        Command::Completions(args) => args.execute(Cli::command()),
    }
}
