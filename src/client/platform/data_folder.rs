//! Where the player's files are: a folder, or a browser's storage.

use std::path::Path;

use bevy::prelude::*;
use serde::Serialize;

use super::Platform;
use crate::{
    record::stored,
    storage::{Memory, OpenError, Storage, Worker},
};

/// For the files that are no part of the account. They are read and written off the frame.
#[derive(Resource, Deref)]
pub(crate) struct DataFolder(Worker<Box<dyn Storage>>);

impl DataFolder {
    pub(super) fn of(platform: &Platform) -> Self {
        let mut worker = Worker::<Box<dyn Storage>>::new(match &platform.data_dir {
            Some(dir) => unlocked(dir),
            None => Box::new(Memory::default()),
        });
        worker.move_to_background();
        Self(worker)
    }

    /// Writes a file that the game can do without.
    pub fn write(&self, name: &'static str, value: impl Serialize + Send + 'static) {
        self.ask(move |storage| {
            stored::to_text(&value)
                .and_then(|text| storage.write(name, &text))
                .unwrap_or_else(|error| warn!("cannot write {name}: {error}"));
        });
    }
}

fn unlocked(dir: &Path) -> Box<dyn Storage> {
    cfg_select! {
        target_family = "wasm" => {
            _ = dir;
            Box::new(super::web::BrowserStorage)
        }
        _ => Box::new(crate::storage::Folder::unlocked(dir)),
    }
}

/// A browser takes a moment to say whether another tab has the saves.
pub(crate) fn may_lock_saves() -> bool {
    cfg_select! {
        target_family = "wasm" => super::web::has_lock_answered(),
        _ => true,
    }
}

/// Keeps other copies of the game out.
pub(crate) fn lock_saves(dir: &Path) -> Result<Box<dyn Storage>, OpenError> {
    cfg_select! {
        target_family = "wasm" => super::web::take_lock().then(|| unlocked(dir)).ok_or(OpenError::InUse),
        _ => Ok(Box::new(crate::storage::Folder::lock(dir)?)),
    }
}
