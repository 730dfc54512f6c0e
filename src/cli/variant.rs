//! The flags that choose the rules of live play.

use super::environment::UsageError;
use crate::{
    game::{ChangeError, Preset, RuleChanges, Ship, Turns},
    live::lobby::Variant,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct Flags {
    /// What the other flags change
    #[arg(long, value_name = "PRESET", default_value = "readme")]
    rules: Preset,
    /// The board: 8, or 10x6 for width by height
    #[arg(long)]
    size: Option<String>,
    /// The ships' lengths, such as 4,3,3,2
    #[arg(long, value_name = "LENGTHS", value_delimiter = ',')]
    fleet: Option<Vec<u8>>,
    /// Ships have water all round them
    #[arg(long)]
    gap: bool,
    /// How many sinkings win [default: the whole fleet, or 3 for dots]
    #[arg(long, value_name = "N")]
    goal: Option<u8>,
    /// When the turn passes
    #[arg(long, default_value = "alternate")]
    turns: Turns,
    /// A miss beside a ship says so
    #[arg(long)]
    close_calls: bool,
}

impl Flags {
    /// Returns the variant that the flags describe, or an error if its rules are not valid.
    pub fn variant(self) -> Result<Variant, UsageError> {
        let Self { rules, size, fleet, gap, goal, turns, close_calls } = self;
        let usage_error = |error: ChangeError| UsageError(error.to_string());
        let changes = RuleChanges {
            grid: size.as_deref().map(RuleChanges::parse_size).transpose().map_err(usage_error)?,
            ships: fleet.as_deref().map(Ship::named_by_length),
            gap: Some(gap),
            sinking: None,
            goal: goal.map(usize::from),
        };
        let rules = rules.with(changes).map_err(usage_error)?;
        Ok(Variant { rules, turns, close_calls })
    }
}
