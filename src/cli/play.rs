//! `battleship play`

use std::{
    io::{self, ErrorKind, IsTerminal},
    path::PathBuf,
};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::variant;
use crate::{
    art::Style,
    engine::Level,
    input_file,
    live::{
        Keyboard, Records, Screen, Terminal,
        lobby::{Lobby, Request},
        read_fleet_file,
    },
};

/// Play in the terminal, alone or against the computer
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  battleship play
  battleship play --vs hard --rules classic --turns salvo
  battleship play --vs easy --size 6 --fleet 3,2,2 --gap --layout fleet.txt

A layout has a line for each ship, such as `carrier A1 across`. Type help during a game.")]
pub struct Args {
    /// Play against the computer, at this level
    #[arg(long, value_name = "LEVEL")]
    vs: Option<Level>,
    /// Your fleet against the computer; alone, the fleet to find
    #[arg(long, value_name = "FILE")]
    layout: Option<PathBuf>,
    /// Take a random fleet without being asked
    #[arg(long, conflicts_with = "layout")]
    random: bool,
    /// The colours
    #[arg(long, default_value = "ocean")]
    theme: Style,
    /// The same seed gives the same game [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    variant: variant::Flags,
}

impl Args {
    pub fn execute(self) -> Result<()> {
        let rng = self.seed.map_or_else(rand::make_rng, ChaCha8Rng::seed_from_u64);
        let mut lobby = Lobby::new(self.variant.variant()?, Vec::new(), rng);
        if let Some(path) = &self.layout {
            let text = input_file::read(path, input_file::GAME_FILE_MIB)?;
            let (_, fleet) = read_fleet_file(&text, &lobby.variant().rules)
                .with_context(|| input_file::name(path))?;
            lobby.fixed_fleet = Some(fleet);
        }
        let screen = match AutoStream::choice(&io::stdout()) {
            ColorChoice::Never => Screen::Plain,
            _ => Screen::Coloured(self.theme),
        };
        let first = self.vs.map_or(Request::Solo, |level| Request::Computer { level });
        let is_typed = io::stdin().is_terminal() && io::stdout().is_terminal();
        let keyboard = if is_typed { Keyboard::editor()? } else { Keyboard::Pipe };
        // No records are kept for a script, or with a seed, which gives the fleet away.
        let keeps_records = is_typed && self.seed.is_none();
        let folder = if keeps_records { dirs::data_dir() } else { None };
        let records = folder.map(|folder| Records(folder.join("battleship").join("records.json")));
        let terminal = Terminal { lobby, screen, uses_random_fleet: self.random, records };
        match terminal.play(first, keyboard, anstream::stdout()) {
            // A reader such as `head` has closed the pipe, which is not an error.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => Ok(result?),
        }
    }
}
