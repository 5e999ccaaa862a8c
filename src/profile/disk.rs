//! Where an account's files are kept.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::OpenError;
use crate::record::{FileError, stored, whole_file};

/// A folder that the player has made in the data folder is not ours to search to its end.
const DEEPEST_FOLDER: u32 = 2;

/// Each operation happens whole or not at all.
pub(crate) trait Disk: Send + Sync {
    fn exists(&self, name: &str) -> bool;
    fn read(&self, name: &str) -> Result<String, FileError>;
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    /// `None` on a disk that keeps no times.
    fn written_at(&self, _name: &str) -> Option<Timestamp> {
        None
    }
}

/// A data folder, locked against other copies of the game until this is dropped or the process dies.
pub(crate) struct Folder {
    dir: PathBuf,
    _lock: Option<File>,
}

impl Folder {
    /// For reading another account's files.
    pub fn unlocked(dir: &Path) -> Self {
        Self { dir: dir.to_owned(), _lock: None }
    }

    pub fn lock(dir: &Path) -> Result<Self, OpenError> {
        let unusable = |error| OpenError::Unusable(FileError::Unreadable(error));
        fs::create_dir_all(dir).map_err(unusable)?;
        // Windows refuses to lock a file that is open only for appending.
        let lock = File::options().create(true).write(true).truncate(false).open(dir.join("lock"));
        let lock = lock.map_err(unusable)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            // Android has no such lock, and runs only one copy of an app.
            Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                Err(unusable(error))
            }
            _ => {
                clear_drafts(dir, DEEPEST_FOLDER);
                Ok(Self { dir: dir.to_owned(), _lock: Some(lock) })
            }
        }
    }
}

fn clear_drafts(dir: &Path, depth: u32) {
    whole_file::clear_drafts(dir);
    for path in fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path.is_dir() && depth > 0 {
            clear_drafts(&path, depth - 1);
        } else if path.is_symlink() {
            whole_file::clear_drafts_beside(&path);
        } else if is_unmarked_draft(&path) {
            _ = fs::remove_file(path);
        }
    }
}

/// Such as `.profile.ron.x7KqB2`, which the first release left. The mixed case tells it from a
/// player's own `.profile.ron.backup`.
fn is_unmarked_draft(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.strip_prefix('.').and_then(|name| name.rsplit_once(".ron.")).is_some_and(|(_, random)| {
        random.len() == 6
            && random.chars().all(|sign| sign.is_ascii_alphanumeric())
            && random[1..].contains(char::is_uppercase)
            && random.contains(char::is_lowercase)
    })
}

impl Disk for Folder {
    /// A file that cannot be checked counts as there, so that it is never written over. So does a
    /// link to a missing file, whose folder may only be out of reach.
    fn exists(&self, name: &str) -> bool {
        let path = self.dir.join(name);
        path.is_symlink() || path.try_exists().unwrap_or(true)
    }

    fn read(&self, name: &str) -> Result<String, FileError> {
        stored::read_text(&self.dir.join(name))
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let path = self.dir.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        whole_file::write(&path, text)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let (from, to) = (self.dir.join(from), self.dir.join(to));
        // A link stays, so that the next write still goes through it.
        if from.is_symlink() {
            fs::copy(from, to).map(drop)
        } else {
            whole_file::rename(&from, &to)
        }
    }

    fn written_at(&self, name: &str) -> Option<Timestamp> {
        fs::metadata(self.dir.join(name)).and_then(|file| file.modified()).ok()?.try_into().ok()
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
