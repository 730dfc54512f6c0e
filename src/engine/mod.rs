//! Works out where the ships can be, and where the computer fires. The engine sees only a
//! [`Sight`](crate::game::Sight), so it cannot cheat.
//!
//! ```
//! use readme_battleship::{
//!     engine::{Level, Odds},
//!     game::{Grid, Rules, Ship, Sight, Sinking, Spacing},
//! };
//!
//! //     A B C
//! //  1  # # .   or   . # #
//! let grid = Grid::new(3, 1).unwrap();
//! let rules = Rules::new(grid, vec![Ship::new("tug", 2)], Spacing::Touching, Sinking::Named)?;
//! let sight = Sight::new(rules);
//!
//! let odds = Odds::of(&sight, &mut rand::rng())?;
//! assert_eq!(odds.layouts(), 2);
//! assert_eq!(odds.chance("A1".parse()?), 0.5);
//! assert_eq!(Level::Hard.aim(&sight, &mut rand::rng()), Some("B1".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod level;
mod odds;
pub mod scout;
#[cfg(any(feature = "cli", test))]
mod simulation;

pub use level::Level;
pub use odds::Odds;
pub(crate) use odds::first_contradiction;
#[cfg(any(feature = "cli", test))]
pub(crate) use simulation::{Histogram, Simulation};
