//! A playable copy of the profile page, served on this machine.

mod badge;
mod guard;
mod pages;
mod routes;
mod scratch;

pub use routes::serve;
pub use scratch::Scratch;
