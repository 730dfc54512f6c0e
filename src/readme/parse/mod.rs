//! Parses issue titles and comments into the referee's commands. No I/O.

pub mod comment;
pub mod title;
