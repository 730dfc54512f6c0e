//! Finds records that disagree, and makes a usable backup of a damaged store.

mod audit;
mod export;
mod repair;

pub(crate) use self::{
    audit::audit,
    export::{Export, OriginalGame, Salvaged, export},
};
