//! Battleship on a GitHub profile README.

pub mod game;
