//! A battle in progress: enough to bring it back after a kill.

use serde::{Deserialize, Serialize};

use super::{
    Action, FileError, HASH_VERSION, Snapshot, StateHash, migrations,
    replay::check_actions,
    stored::{self, Migration},
};

const MIGRATIONS: &[Migration] = &[migrations::content_by_id];
const FORMAT: u32 = stored::latest(MIGRATIONS);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BattleLog {
    format: u32,
    pub hash_version: u32,
    /// This number ties the log to the profile's pending battle.
    pub number: u32,
    pub snapshot: Snapshot,
    pub actions: Vec<(u32, Action)>,
    pub tick: u32,
    pub hash: StateHash,
}

impl BattleLog {
    pub fn new(
        number: u32,
        snapshot: Snapshot,
        actions: Vec<(u32, Action)>,
        tick: u32,
        hash: StateHash,
    ) -> Self {
        Self { format: FORMAT, hash_version: HASH_VERSION, number, snapshot, actions, tick, hash }
    }

    pub fn parse(text: &str) -> Result<Self, FileError> {
        let log = Self { format: FORMAT, ..stored::parse(text, MIGRATIONS)? };
        check_actions(&log.actions, log.tick as usize)
            .and_then(|()| log.snapshot.check())
            .map_err(FileError::Damaged)?;
        Ok(log)
    }
}
