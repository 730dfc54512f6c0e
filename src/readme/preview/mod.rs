//! A playable copy of the profile page, served on this machine.

mod guard;
mod html;
mod overlay;
mod pages;
mod routes;
mod sandbox;
mod stand_ins;

pub(crate) use routes::serve;
pub use sandbox::Sandbox;
