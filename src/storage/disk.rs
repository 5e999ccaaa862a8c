//! Storage in a folder on a disk.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{OpenError, Storage};
use crate::record::{FileError, atomic_write, stored};

/// A folder that the player has made in the data folder is not ours to search to its end.
const DEEPEST_FOLDER: u32 = 2;

/// A data folder, locked against other copies of the game until this is dropped or the process dies.
pub(crate) struct Folder {
    dir: PathBuf,
    _lock: Option<File>,
}

impl Folder {
    /// For another account's files, and for those that belong to no account.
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
    atomic_write::clear_drafts(dir);
    for path in fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path.is_dir() && depth > 0 {
            clear_drafts(&path, depth - 1);
        } else if path.is_symlink() {
            atomic_write::clear_drafts_beside(&path);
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

impl Storage for Folder {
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
        atomic_write::write(&path, text)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let (from, to) = (self.dir.join(from), self.dir.join(to));
        // A link stays, so that the next write still goes through it.
        if from.is_symlink() {
            fs::copy(from, to).map(drop)
        } else {
            atomic_write::rename(&from, &to)
        }
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.dir.join(name))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.dir.join(folder)).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.path().is_file());
        files.map(|file| file.file_name().to_string_lossy().into_owned()).collect()
    }

    fn make_folder(&mut self, folder: &str) -> io::Result<()> {
        fs::create_dir_all(self.dir.join(folder))
    }

    fn written_at(&self, name: &str) -> Option<Timestamp> {
        fs::metadata(self.dir.join(name)).and_then(|file| file.modified()).ok()?.try_into().ok()
    }
}
