//! Where the game's files are kept, and the worker that keeps the wait for them out of a frame.

mod disk;
mod memory;
mod worker;

use std::io;

use jiff::Timestamp;

pub(crate) use self::{
    disk::Folder,
    memory::Memory,
    worker::{Answer, Worker},
};
use crate::record::FileError;

/// Text files under names such as `replays/last.ron`. Each operation happens whole or not at all.
pub(crate) trait Storage: Send {
    fn exists(&self, name: &str) -> bool;
    fn read(&self, name: &str) -> Result<String, FileError>;
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&mut self, name: &str) -> io::Result<()>;
    /// The names of the files in a folder, without the folder's own, in any order.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Makes a folder for the player to put files into, where he can reach the storage at all.
    fn make_folder(&mut self, _folder: &str) -> io::Result<()> {
        Ok(())
    }

    /// `None` if the storage keeps no times.
    fn written_at(&self, _name: &str) -> Option<Timestamp> {
        None
    }
}

/// Why the game cannot use this data folder. The saves in it have not been changed.
#[derive(Debug)]
pub(crate) enum OpenError {
    /// Another copy of the game holds the lock.
    InUse,
    Newer,
    /// The system names no folder for the player's files.
    NoHome,
    Unusable(FileError),
}

impl From<FileError> for OpenError {
    fn from(error: FileError) -> Self {
        match error {
            FileError::Newer { .. } => Self::Newer,
            _ => Self::Unusable(error),
        }
    }
}
