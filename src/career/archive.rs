//! The latest battles, kept as replays.

use std::{collections::VecDeque, io};

use jiff::{Zoned, tz::TimeZone};

use super::{
    Archived, Career, EXPORTS,
    replay_list::{self, KEPT, file},
};
use crate::{
    battle::Recording,
    profile::BattleKind,
    record::{FileError, Replay, stored},
};

pub(crate) const LAST_REPLAY: &str = "replays/last.ron";

/// Replays that wait for the disk, the oldest first.
#[derive(Default)]
pub(super) struct UnwrittenReplays {
    battles: VecDeque<(Archived, String, TimeZone)>,
    pub failure: Option<io::Error>,
}

impl Career {
    /// The latest first. A list that cannot be used is an empty one.
    pub fn archived(&self, zone: &TimeZone) -> Vec<Archived> {
        replay_list::read(&*self.saves.disk, zone).unwrap_or_default()
    }

    /// Keeps a finished battle in place of the oldest.
    pub fn archive(&mut self, battle: &Recording, bout: BattleKind, now: &Zoned) {
        let Some(entry) = Archived::of(battle, 0, bout, now.datetime()) else { return };
        let replay = stored::to_text(&battle.to_replay()).expect("our own types always serialise");
        self.pending_writes.send(&mut *self.saves.disk, LAST_REPLAY, replay.clone());
        if self.unwritten.battles.len() == KEPT {
            self.unwritten.battles.pop_front();
        }
        self.unwritten.battles.push_back((entry, replay, now.time_zone().clone()));
        self.write_replays();
    }

    pub(super) fn write_replays(&mut self) {
        let disk = &mut *self.saves.disk;
        while let Some((battle, replay, zone)) = self.unwritten.battles.front() {
            self.unwritten.failure = match replay_list::read(disk, zone) {
                Ok(battles) => replay_list::add(disk, battles, *battle, replay).err(),
                Err(FileError::Unreadable(error)) => Some(error),
                // A newer list is left alone, and waiting would not change that.
                Err(_) => None,
            };
            if self.unwritten.failure.is_some() {
                return;
            }
            self.unwritten.battles.pop_front();
            self.revision += 1;
        }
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
