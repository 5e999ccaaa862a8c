//! Exporting and importing a whole account.

use std::{io, path::Path};

use jiff::Zoned;
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{Career, FrozenTowerRun, battles::LOG, tower};
use crate::{
    profile::{Disk, Folder, Profile},
    record::{
        BattleLog, FileError, migrations,
        stored::{self, Migration},
    },
};

/// Within the data folder.
pub(crate) const EXPORTS: &str = "exports";
/// How the name of the copy that is made before an import begins.
pub(crate) const BEFORE_IMPORT: &str = "before-import";
/// An export of format 1 is a bare profile.
const MIGRATIONS: &[Migration] = &[migrations::unchanged];
const FORMAT: u32 = stored::latest(MIGRATIONS);

/// Each file is held as its own text, so it keeps its own format number and its own reader.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExportFile {
    format: u32,
    profile: String,
    tower: Option<String>,
    battle: Option<String>,
}

/// An account, with the rules of its tower run and the log of its unfinished battle.
#[derive(Clone, Debug)]
pub(crate) struct Export {
    pub profile: Profile,
    pub(super) frozen_run: Option<FrozenTowerRun>,
    log: Option<BattleLog>,
}

impl From<Profile> for Export {
    fn from(profile: Profile) -> Self {
        Self { profile, frozen_run: None, log: None }
    }
}

impl Export {
    /// Also reads the `profile.ron` of another data folder, with the files beside it.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let export = Self::parse(&stored::read_text(path)?)?;
        let is_bare = export.frozen_run.is_none() && export.log.is_none();
        match path.parent().filter(|_| is_bare && path.ends_with("profile.ron")) {
            Some(dir) => Self::with_files(export.profile, &Folder::unlocked(dir)),
            None => Ok(export),
        }
    }

    /// A profile with the run and the battle that it is in. Neither is given up over a file that is
    /// only out of reach, or newer.
    pub(super) fn with_files(profile: Profile, disk: &dyn Disk) -> Result<Self, FileError> {
        let (mut frozen_run, mut log) = (None, None);
        if profile.tower.run.is_some() && disk.exists(tower::FILE) {
            let read = disk.read(tower::FILE).and_then(|text| FrozenTowerRun::parse(&text));
            frozen_run = stored::unless_damaged(read)?;
        }
        if profile.pending.is_some() && disk.exists(LOG) {
            log = stored::unless_damaged(disk.read(LOG).and_then(|text| BattleLog::parse(&text)))?;
        }
        Ok(Self { profile, frozen_run, log })
    }

    pub fn parse(text: &str) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Kind {
            profile: Option<IgnoredAny>,
        }
        // The format is checked by whichever reader this turns out to need.
        if stored::peek::<Kind>(text)?.profile.is_none() {
            return Profile::parse(text).map(Self::from);
        }
        let ExportFile { profile, tower, battle, .. } = stored::parse(text, MIGRATIONS)?;
        Ok(Self {
            profile: Profile::parse(&profile)?,
            frozen_run: tower.as_deref().map(FrozenTowerRun::parse).transpose()?,
            log: battle.as_deref().map(BattleLog::parse).transpose()?,
        })
    }
}

impl Career {
    /// Writes a copy into the data folder, and returns its name there.
    pub fn export(&mut self, now: &Zoned) -> io::Result<String> {
        self.copy("save", now)
    }

    fn copy(&mut self, label: &str, now: &Zoned) -> io::Result<String> {
        let log = self.unfinished_battle().map_err(io::Error::other)?;
        let file = ExportFile {
            format: FORMAT,
            profile: stored::to_text(&self.profile)?,
            tower: self.frozen_run().map(stored::to_text).transpose()?,
            battle: log.as_ref().map(stored::to_text).transpose()?,
        };
        let name = self.saves.unused_name(&format!("{EXPORTS}/{label}-{}", now.date()))?;
        self.saves.disk.write(&name, &stored::to_text_with_raw_strings(&file)?)?;
        Ok(name)
    }

    /// Replaces the account, but only once the present one is exported. Returns that copy's name:
    /// importing it undoes this. An unfinished battle then waits for `resume`.
    pub fn import(&mut self, export: Export, now: &Zoned) -> io::Result<String> {
        let kept = self.copy(BEFORE_IMPORT, now)?;
        let Export { profile: mut imported, frozen_run, log } = export;
        // The settings belong to this device.
        imported.settings = self.profile.settings.clone();
        // A bare profile lacks its run's rules, but they are still here if it is the same run.
        let own = self.frozen_run.take().filter(|_| imported.shares_origin_with(&self.profile));
        let frozen_run = frozen_run.or(own);
        if let Some(frozen_run) = &frozen_run {
            self.pending_writes.write(&mut *self.saves.disk, tower::FILE, frozen_run);
        }
        match log {
            Some(log) => self.pending_writes.write(&mut *self.saves.disk, LOG, &log),
            None => _ = imported.abandon(),
        }
        self.change(|profile, _| *profile = imported);
        self.continue_run(frozen_run);
        Ok(kept)
    }
}
