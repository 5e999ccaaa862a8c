//! The profile's file, its backup, and what happens when one is damaged.

use std::io;

use super::Profile;
use crate::{
    record::stored,
    storage::{OpenError, Storage},
};

pub(crate) const PROFILE: &str = "profile.ron";
const BACKUP: &str = "profile.backup.ron";
const NAMES_TRIED: u32 = 10_000;

/// What was done about damage, with the names under which the damaged files are kept.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Recovery {
    FromBackup(Vec<String>),
    StartedAfresh(Vec<String>),
}

pub(crate) struct Saves {
    pub storage: Box<dyn Storage>,
    /// The last text known to be a good save, which the next save keeps as the backup.
    last_good: Option<String>,
}

impl Saves {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, last_good: None }
    }

    /// No profile and no recovery means a first launch.
    pub fn load(&mut self) -> Result<(Option<Profile>, Option<Recovery>), OpenError> {
        let (mut damaged, mut found) = (Vec::new(), None);
        for name in [PROFILE, BACKUP] {
            if !self.storage.exists(name) {
                continue;
            }
            let read = self.storage.read(name).and_then(|text| Ok((Profile::parse(&text)?, text)));
            if let Some((profile, text)) = stored::unless_damaged(read)? {
                self.last_good = Some(text);
                found = Some((profile, name));
                break;
            }
            damaged.push(name);
        }
        // Only now, so that a folder which is refused stays as it was.
        let set_aside: io::Result<Vec<_>> =
            damaged.into_iter().map(|name| self.set_aside(name)).collect();
        let set_aside = set_aside.map_err(|error| OpenError::Unusable(error.into()))?;
        Ok(match found {
            Some((profile, name)) => {
                (Some(profile), (name == BACKUP).then_some(Recovery::FromBackup(set_aside)))
            }
            None => (None, (!set_aside.is_empty()).then_some(Recovery::StartedAfresh(set_aside))),
        })
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let aside = self.unused_name("profile.damaged")?;
        self.storage.rename(name, &aside)?;
        Ok(aside)
    }

    pub fn unused_name(&self, stem: &str) -> io::Result<String> {
        let mut names = (1..=NAMES_TRIED).map(|number| format!("{stem}-{number}.ron"));
        names.find(|name| !self.storage.exists(name)).ok_or(io::ErrorKind::AlreadyExists.into())
    }

    /// The backup is written first, so a kill at any point leaves a whole profile, old or new.
    pub fn save(&mut self, profile: &Profile) -> io::Result<()> {
        let text = stored::to_text(profile)?;
        if let Some(previous) = &self.last_good {
            self.storage.write(BACKUP, previous)?;
        }
        self.storage.write(PROFILE, &text)?;
        self.last_good = Some(text);
        Ok(())
    }
}
