//! The rules of Battleship, with no I/O.
//!
//! A [`Sight`] is what a shooter knows, and a [`Fleet`] is what is hidden. [`deal`] draws a fleet
//! that agrees with a sight, so one call both starts a game and resumes it from its public record.
//!
//! ```
//! use readme_battleship::game::{Outcome, Rules, Sight, deal};
//!
//! let mut sight = Sight::new(Rules::default());
//! let fleet = deal(&sight, &mut rand::rng())?;
//! let shot = fleet.fire(&mut sight, "B4".parse()?)?;
//! assert!(matches!(shot.outcome, Outcome::Miss | Outcome::Hit));
//!
//! // The fleet can be forgotten: another that fits the record is just as fair.
//! assert!(deal(&sight, &mut rand::rng())?.explains(&sight));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod battle;
mod bitboard;
#[cfg(test)]
pub(crate) mod cases;
mod cell;
mod cell_name;
mod deal;
mod fleet;
mod grid;
mod layout;
mod placement;
mod preset;
mod record;
mod rules;
mod ship_group;
mod sight;

pub(crate) use battle::{Battle, Side, Turns};
pub use bitboard::Bitboard;
pub use cell::{Cell, ParseCellError};
pub(crate) use cell_name::CellName;
pub use deal::{DealError, deal};
pub(crate) use deal::{Dealer, is_easy_to_deal};
pub use fleet::{Fleet, FleetError};
pub use grid::Grid;
pub(crate) use layout::Layout;
pub(crate) use placement::{Placement, PlacementError};
pub(crate) use preset::{ChangeError, Preset, RuleChanges};
pub(crate) use record::{PositionFile, WrittenShot};
pub use rules::{Rules, RulesError, Ship, Sinking, Spacing};
pub(crate) use ship_group::ShipGroup;
pub use sight::{Outcome, Shot, ShotError, Sight};
