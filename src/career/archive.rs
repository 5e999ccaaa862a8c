//! The latest battles, kept as replays.

use std::io;

use jiff::{Zoned, civil::DateTime};
use serde::{Deserialize, Serialize};

use super::{Career, EXPORTS};
use crate::{
    battle::Recording,
    profile::{Bout, Disk},
    record::{FileError, Replay, stored},
};

const INDEX: &str = "replays/index.ron";
const FORMAT: u32 = 1;
const KEPT: usize = 20;

/// What the list shows, so that it need not run every replay.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Archived {
    slot: usize,
    pub ended: DateTime,
    pub bout: Bout,
    /// In the tower, the floor.
    pub stage: u32,
    pub won: bool,
    pub ticks: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Index {
    format: u32,
    /// The latest first.
    battles: Vec<Archived>,
}

fn file(slot: usize) -> String {
    format!("replays/battle-{slot}.ron")
}

fn read_index(disk: &dyn Disk) -> Result<Index, FileError> {
    stored::parse(&disk.read(INDEX)?, FORMAT)
}

impl Career {
    /// The latest first. A list that cannot be read is an empty one.
    pub fn archived(&self) -> Vec<Archived> {
        read_index(&*self.saves.disk).map(|index| index.battles).unwrap_or_default()
    }

    /// Keeps a finished battle, whose `replay` this text is, in place of the oldest.
    pub fn archive(
        &mut self,
        battle: &Recording,
        replay: &str,
        bout: Bout,
        now: &Zoned,
    ) -> io::Result<()> {
        let Some(outcome) = battle.outcome() else { return Ok(()) };
        if let Err(newer @ FileError::Newer { .. }) = read_index(&*self.saves.disk) {
            return Err(io::Error::other(format!("{INDEX} {newer}")));
        }
        let mut battles = self.archived();
        battles.truncate(KEPT);
        // One slot is always spare, so a kill between the two writes spoils no listed battle.
        let slot =
            (0..KEPT).find(|&slot| battles.iter().all(|kept| kept.slot != slot)).unwrap_or(KEPT);
        self.saves.disk.write(&file(slot), replay)?;
        let (stage, ended) = (battle.view().snapshot().stage, now.datetime());
        battles.insert(
            0,
            Archived { slot, ended, bout, stage, won: outcome.won(), ticks: outcome.ticks },
        );
        battles.truncate(KEPT);
        self.saves.disk.write(INDEX, &stored::to_text(&Index { format: FORMAT, battles })?)
    }

    pub fn replay(&self, battle: &Archived) -> Result<Replay, FileError> {
        Replay::parse(&self.saves.disk.read(&file(battle.slot))?)
    }

    /// Copies it to where it is never written over, and returns its name there.
    pub fn export_replay(&mut self, battle: &Archived) -> io::Result<String> {
        let text = self.saves.disk.read(&file(battle.slot)).map_err(io::Error::other)?;
        let name = self.saves.unused_name(&format!("{EXPORTS}/replays/{}", battle.ended.date()))?;
        self.saves.disk.write(&name, &text).map(|()| name)
    }
}
