//! Where an account's files are kept.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::OpenError;
use crate::record::{FileError, stored};

/// Each operation happens whole or not at all.
pub(crate) trait Disk: Send + Sync {
    fn exists(&self, name: &str) -> bool;
    fn read(&self, name: &str) -> Result<String, FileError>;
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;
}

/// A data folder, locked against other copies of the game until this is dropped or the process dies.
pub(crate) struct Folder {
    dir: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn lock(dir: &Path) -> Result<Self, OpenError> {
        let unusable = |error| OpenError::Unusable(FileError::Unreadable(error));
        fs::create_dir_all(dir).map_err(unusable)?;
        let lock =
            File::options().create(true).append(true).open(dir.join("lock")).map_err(unusable)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            // Android has no such lock, and runs only one copy of an app.
            Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                Err(unusable(error))
            }
            _ => Ok(Self { dir: dir.to_owned(), _lock: lock }),
        }
    }
}

impl Disk for Folder {
    /// A file that cannot be checked counts as there, so that it is never written over.
    fn exists(&self, name: &str) -> bool {
        self.dir.join(name).try_exists().unwrap_or(true)
    }

    fn read(&self, name: &str) -> Result<String, FileError> {
        stored::read_text(&self.dir.join(name))
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let path = self.dir.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        stored::write(&path, text)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.dir.join(from), self.dir.join(to))
    }
}

/// Files that end with the process, for a throwaway profile.
#[derive(Clone, Default)]
pub(crate) struct Memory(pub BTreeMap<String, String>);

impl Disk for Memory {
    fn exists(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    fn read(&self, name: &str) -> Result<String, FileError> {
        Ok(self.0.get(name).cloned().ok_or(io::Error::from(io::ErrorKind::NotFound))?)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.0.insert(name.into(), text.into());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let text = self.0.remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &text)
    }
}
