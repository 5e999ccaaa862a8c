//! The files that are no part of the account, which are read and written off the frame.

use bevy::prelude::*;
use serde::Serialize;

use super::Platform;
use crate::{
    record::stored,
    storage::{Folder, Memory, Storage, Worker},
};

#[derive(Resource, Deref)]
pub(crate) struct DataFolder(Worker<Box<dyn Storage>>);

impl DataFolder {
    pub(super) fn of(platform: &Platform) -> Self {
        let mut worker = Worker::<Box<dyn Storage>>::new(match &platform.data_dir {
            Some(dir) => Box::new(Folder::unlocked(dir)),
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
