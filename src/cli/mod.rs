//! The command line: one file a subcommand. Only this layer reads arguments, the environment, the
//! clock and randomness.

mod checkout;
mod environment;
mod export;
mod import;
mod r#move;
mod run;
mod status;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use self::environment::WrongCall;
use crate::log;

/// Battleship on a GitHub profile README, played through issues.
#[derive(Parser)]
#[command(
    name = "battleship",
    version,
    after_help = "\
Examples:
  battleship move 'battleship|shoot|B4' --player alice-demo
  battleship status --json

Commands work on the git checkout that they are run in. If MONGODB_URI is set,
the game is kept in MongoDB; otherwise it is kept in the repository."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Args),
    Move(r#move::Args),
    Status(status::Args),
    Export(export::Args),
    Import(import::Args),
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
            Command::Run(args) => args.execute().await,
            Command::Move(args) => args.execute().await,
            Command::Status(args) => args.execute().await,
            Command::Export(args) => args.execute().await,
            Command::Import(args) => args.execute().await,
        }
    });
    // A DNS look-up that hangs on a blocking thread must not hold up the exit.
    runtime.shutdown_background();
    result
}
