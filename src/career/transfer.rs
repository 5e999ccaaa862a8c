//! Exporting and importing a save.

use std::{io, path::Path};

use jiff::Zoned;

use super::Career;
use crate::{
    profile::Profile,
    record::{FileError, stored},
};

/// Within the data folder.
pub(crate) const EXPORTS: &str = "exports";

pub(crate) fn read_save(path: &Path) -> Result<Profile, FileError> {
    Profile::parse(&stored::read_text(path)?)
}

impl Career {
    /// Writes a copy into the data folder, and returns its name there.
    pub fn export(&mut self, now: &Zoned) -> io::Result<String> {
        self.copy("save", now)
    }

    fn copy(&mut self, label: &str, now: &Zoned) -> io::Result<String> {
        let name = self.saves.unused_name(&format!("{EXPORTS}/{label}-{}", now.date()))?;
        self.saves.disk.write(&name, &stored::to_text(&self.profile)?)?;
        Ok(name)
    }

    /// Replaces the profile, but only once the present one is exported. Returns that copy's name.
    pub fn import(&mut self, mut imported: Profile, now: &Zoned) -> io::Result<String> {
        let kept = self.copy("before-import", now)?;
        // Its battle's log and its run's rules stayed on the other device, and the settings belong to this one.
        imported.abandon();
        imported.abandon_run();
        imported.settings = self.profile.settings.clone();
        self.change(|profile, _| *profile = imported);
        Ok(kept)
    }
}
