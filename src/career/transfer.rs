//! Exporting and importing a whole account.

use std::{cmp::Reverse, io, path::Path};

use jiff::Zoned;
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{
    Career, FrozenTowerRun,
    files::{LOG, TOWER_RUN},
};
use crate::{
    profile::{PROFILE, Profile},
    record::{
        BattleLog, FileError, migrations,
        stored::{self, Migration},
    },
    storage::{Answer, Folder, Storage},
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
    pub(super) log: Option<BattleLog>,
}

impl From<Profile> for Export {
    fn from(profile: Profile) -> Self {
        Self { profile, frozen_run: None, log: None }
    }
}

impl Export {
    /// Reads a file that the player has chosen. The `profile.ron` of another data folder brings the
    /// files beside it.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let export = Self::parse(&stored::read_text(path)?)?;
        let is_bare = export.frozen_run.is_none() && export.log.is_none();
        match path.parent().filter(|_| is_bare && path.ends_with(PROFILE)) {
            Some(dir) => Self::with_files(export.profile, &Folder::unlocked(dir), ""),
            None => Ok(export),
        }
    }

    /// A profile with the run and the battle that it is in. Neither is given up over a file that is
    /// only out of reach, or newer.
    pub(super) fn with_files(
        profile: Profile,
        storage: &dyn Storage,
        prefix: &str,
    ) -> Result<Self, FileError> {
        let read = |name: &str, is_wanted: bool| {
            let name = format!("{prefix}{name}");
            (is_wanted && storage.exists(&name)).then(|| storage.read(&name))
        };
        let (mut frozen_run, mut log) = (None, None);
        if let Some(text) = read(TOWER_RUN, profile.tower.run.is_some()) {
            frozen_run =
                stored::unless_damaged(text.and_then(|text| FrozenTowerRun::parse(&text)))?;
        }
        if let Some(text) = read(LOG, profile.pending.is_some()) {
            log = stored::unless_damaged(text.and_then(|text| BattleLog::parse(&text)))?;
        }
        Ok(Self { profile, frozen_run, log })
    }

    /// Reads a file of the exports folder, as `load` would.
    fn read(storage: &dyn Storage, name: &str) -> Result<Self, FileError> {
        let export = Self::parse(&storage.read(&format!("{EXPORTS}/{name}"))?)?;
        if name == PROFILE && export.frozen_run.is_none() && export.log.is_none() {
            return Self::with_files(export.profile, storage, &format!("{EXPORTS}/"));
        }
        Ok(export)
    }

    fn to_text(&self) -> io::Result<String> {
        stored::to_text_with_raw_strings(&ExportFile {
            format: FORMAT,
            profile: stored::to_text(&self.profile)?,
            tower: self.frozen_run.as_ref().map(stored::to_text).transpose()?,
            battle: self.log.as_ref().map(stored::to_text).transpose()?,
        })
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

/// A file in the exports folder.
pub(crate) struct ListedSave {
    pub name: String,
    pub export: Result<Export, FileError>,
}

/// An account that may replace the present one, of which a copy has been written.
pub(crate) struct ReadyImport(Export);

impl Career {
    fn whole(&self) -> Export {
        Export {
            profile: self.profile.clone(),
            frozen_run: self.frozen_run().cloned(),
            log: self.pending_log().cloned(),
        }
    }

    /// What an export holds. It needs no storage, which may be full.
    pub fn export_text(&self) -> io::Result<String> {
        self.whole().to_text()
    }

    /// Writes a copy into the data folder, and answers with its name there.
    pub fn export(&self, now: &Zoned) -> Answer<io::Result<String>> {
        self.copy("save", now, |name| name)
    }

    fn copy<T: Send + 'static>(
        &self,
        label: &str,
        now: &Zoned,
        answer: impl FnOnce(String) -> T + Send + 'static,
    ) -> Answer<io::Result<T>> {
        let export = self.whole();
        let stem = format!("{EXPORTS}/{label}-{}", now.date());
        self.files.ask(move |files| {
            let name = files.saves.unused_name(&stem)?;
            files.saves.storage.write(&name, &export.to_text()?)?;
            Ok(answer(name))
        })
    }

    /// The `.ron` files of the exports folder, the latest first.
    pub fn list_exports(&self) -> Answer<Vec<ListedSave>> {
        self.files.ask(|files| {
            let storage = &mut *files.saves.storage;
            // If it cannot be made, there is just nothing to list.
            _ = storage.make_folder(EXPORTS);
            let mut names = storage.list(EXPORTS);
            names.retain(|name| name.to_lowercase().ends_with(".ron"));
            names.sort_by_cached_key(|name| {
                Reverse((storage.written_at(&format!("{EXPORTS}/{name}")), name.clone()))
            });
            let listed = |name: String| ListedSave { export: Export::read(storage, &name), name };
            names.into_iter().map(listed).collect()
        })
    }

    /// The first half of an import: it writes a copy of the present account, whose import undoes it.
    pub fn prepare_import(&self, export: Export, now: &Zoned) -> Answer<io::Result<ReadyImport>> {
        self.copy(BEFORE_IMPORT, now, |_| ReadyImport(export))
    }

    /// Replaces the account. An unfinished battle then waits for `resume`.
    pub fn finish_import(&mut self, ReadyImport(export): ReadyImport) {
        let Export { profile: mut imported, frozen_run, log } = export;
        // The settings belong to this device.
        imported.settings = self.profile.settings.clone();
        // A bare profile lacks its run's rules, but they are still here if it is the same run.
        let own = self.frozen_run.take().filter(|_| imported.shares_origin_with(&self.profile));
        let frozen_run = frozen_run.or(own);
        if let Some(frozen_run) = &frozen_run {
            self.write_run(frozen_run.clone());
        }
        match log {
            Some(log) => self.replace_log(log),
            None => _ = imported.abandon(),
        }
        self.change(|profile, _| *profile = imported);
        self.continue_run(frozen_run);
    }
}
