//! The one way into a battle, for the client and the lab alike.

mod freeze;

#[cfg(test)]
mod tests;

pub(crate) use freeze::freeze;

use crate::{profile::Lineup, record::Snapshot, tables::Tables};

/// The battle that `yizi --stage N --seed S` opens.
pub fn throwaway_battle(tables: &Tables, stage: u32, seed: u64) -> Snapshot {
    freeze(tables, stage, &Lineup::even_with(tables, stage), seed)
}
