//! The lobby's page, in real browsers.

mod awareness;
mod layout;
mod page;
mod presses;
mod privacy;
mod whole_games;
