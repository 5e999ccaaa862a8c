//! Files that outlive a career: in memory, where writes can be made to fail, and in a real folder.

use std::{
    collections::BTreeMap,
    fs, io,
    ops::Range,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering},
    sync::{Arc, Mutex, MutexGuard},
};

use super::support::shared_tables;
use crate::{
    career::{Career, Export},
    profile::Profile,
    record::{FileError, stored},
    storage::{Folder, Memory, OpenError, Storage},
};

pub const PROFILE: &str = "profile.ron";
pub const BACKUP: &str = "profile.backup.ron";
pub const LOG: &str = "battle.ron";
pub const RUN: &str = "tower.ron";
/// Not the seed of any saved profile, so that a launch which used it would show.
const ENTROPY: u64 = 99;

pub fn text_of(profile: &Profile) -> String {
    stored::to_text(profile).unwrap()
}

pub fn read_save(path: &Path) -> Result<Profile, FileError> {
    Export::load(path).map(|export| export.profile)
}

#[track_caller]
pub fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no {old:?} in {text}");
    text.replacen(old, new, 1)
}

/// A disk whose files the test shares.
#[derive(Clone, Default)]
pub struct TestDisk(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    files: Memory,
    /// Writes and renames tried since `failing` was set.
    tried: u32,
    failing: Range<u32>,
}

impl TestDisk {
    pub fn holding(profile: &Profile) -> Self {
        Self::default().with(PROFILE, &text_of(profile))
    }

    pub fn with(self, name: &str, text: &str) -> Self {
        self.state().files.0.insert(name.into(), text.into());
        self
    }

    pub fn without(self, name: &str) -> Self {
        self.state().files.0.remove(name).unwrap();
        self
    }

    pub fn files(&self) -> BTreeMap<String, String> {
        self.state().files.0.clone()
    }

    pub fn text(&self, name: &str) -> String {
        self.read(name).unwrap()
    }

    /// These of the coming writes and renames fail, counted from 0.
    pub fn fail(&self, operations: Range<u32>) {
        let mut state = self.state();
        (state.tried, state.failing) = (0, operations);
    }

    /// Nothing after that many operations reaches the files, as when the disk fills or the process dies.
    pub fn stop_after(&self, operations: u32) {
        self.fail(operations..u32::MAX);
    }

    pub fn mend(&self) {
        self.fail(0..0);
    }

    pub fn has_failed(&self) -> bool {
        let state = self.state();
        !state.failing.is_empty() && state.tried > state.failing.start
    }

    pub fn open(&self) -> Result<Career, OpenError> {
        Career::open(shared_tables(), Box::new(self.clone()), ENTROPY)
    }

    /// A launch on a working disk.
    pub fn launch(&self) -> Career {
        self.mend();
        self.open().unwrap()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    fn change(&self, change: impl FnOnce(&mut Memory) -> io::Result<()>) -> io::Result<()> {
        let mut state = self.state();
        state.tried += 1;
        if state.failing.contains(&(state.tried - 1)) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        change(&mut state.files)
    }
}

impl Storage for TestDisk {
    fn exists(&self, name: &str) -> bool {
        self.state().files.exists(name)
    }

    fn read(&self, name: &str) -> Result<String, FileError> {
        self.state().files.read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.change(|files| files.write(name, text))
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.change(|files| files.rename(from, to))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.change(|files| files.remove(name))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.state().files.list(folder)
    }
}

/// A real folder, removed on drop.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name =
            format!("yizi-test-{}-{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let dir = std::env::temp_dir().join(name);
        fs::create_dir_all(&dir).unwrap();
        Self(dir)
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.join(name);
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap()
    }

    pub fn open(&self) -> Result<Career, OpenError> {
        Career::open(shared_tables(), Box::new(Folder::lock(&self.0)?), ENTROPY)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}
