//! A battle as its snapshot and the player's actions, with the hash of every tick.

use std::{fmt, io, path::Path};

use serde::{Deserialize, Serialize};

use super::{
    Action, FileError, Snapshot, atomic_write, migrations,
    stored::{self, Migration},
};

const MIGRATIONS: &[Migration] = &[migrations::content_by_id];
const FORMAT: u32 = stored::latest(MIGRATIONS);
/// Raise it with any change to what is hashed, or to how. Hashes are compared only within one version.
pub(crate) const HASH_VERSION: u32 = 2;

/// A digest of a battle's whole state, written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct StateHash(pub(crate) u64);

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl TryFrom<String> for StateHash {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16)
            .map(Self)
            .map_err(|_| "expected a hash of 16 hexadecimal digits")
    }
}

impl From<StateHash> for String {
    fn from(hash: StateHash) -> String {
        hash.to_string()
    }
}

/// A recorded battle, finished or not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    format: u32,
    pub(crate) hash_version: u32,
    pub(crate) snapshot: Snapshot,
    /// The actions, each with the number of ticks that had passed before it.
    pub(crate) actions: Vec<(u32, Action)>,
    /// The hash of each tick from 0, taken after that tick's actions.
    pub(crate) hashes: Vec<StateHash>,
}

impl Replay {
    pub(crate) fn new(
        snapshot: Snapshot,
        actions: Vec<(u32, Action)>,
        hashes: Vec<StateHash>,
    ) -> Self {
        Self { format: FORMAT, hash_version: HASH_VERSION, snapshot, actions, hashes }
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::parse(&stored::read_text(path)?)
    }

    pub(crate) fn parse(text: &str) -> Result<Self, FileError> {
        let replay = Self { format: FORMAT, ..stored::parse(text, MIGRATIONS)? };
        replay.check().map_err(FileError::Damaged)?;
        Ok(replay)
    }

    pub(crate) fn last_tick(&self) -> u32 {
        self.hashes.len().saturating_sub(1) as u32
    }

    /// `None` if the hashes are of another version, and so cannot be compared.
    pub(crate) fn hash_at(&self, tick: u32) -> Option<StateHash> {
        self.hashes.get(tick as usize).copied().filter(|_| self.hash_version == HASH_VERSION)
    }

    fn check(&self) -> Result<(), String> {
        if self.hashes.is_empty() {
            return Err("it holds no hash".into());
        }
        check_actions(&self.actions, self.hashes.len() - 1)?;
        self.snapshot.check()
    }

    pub(crate) fn save(&self, path: &Path) -> io::Result<()> {
        atomic_write::write(path, stored::to_text(self)?)
    }
}

pub(super) fn check_actions(actions: &[(u32, Action)], last_tick: usize) -> Result<(), String> {
    if actions.iter().map(|&(tick, _)| tick as usize).chain([last_tick]).is_sorted() {
        Ok(())
    } else {
        Err("its actions are out of order, or come after its last tick".into())
    }
}
