//! Writes the files beside the profile, and keeps those that failed for another try.

use std::{collections::BTreeMap, io};

use serde::Serialize;

use crate::{
    profile::Disk,
    record::{FileError, stored},
};

#[derive(Default)]
pub(super) struct PendingWrites(BTreeMap<&'static str, (String, io::Error)>);

impl PendingWrites {
    pub fn write(&mut self, disk: &mut dyn Disk, name: &'static str, value: &impl Serialize) {
        self.send(disk, name, stored::to_text(value).expect("our own types always serialise"));
    }

    pub fn send(&mut self, disk: &mut dyn Disk, name: &'static str, text: String) {
        match disk.write(name, &text) {
            Ok(()) => self.0.remove(name),
            Err(error) => self.0.insert(name, (text, error)),
        };
    }

    pub fn is_waiting(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// What the file will hold once every write has been made.
    pub fn read(&self, disk: &dyn Disk, name: &str) -> Result<String, FileError> {
        self.0.get(name).map_or_else(|| disk.read(name), |(text, _)| Ok(text.clone()))
    }

    pub fn retry(&mut self, disk: &mut dyn Disk) {
        for (name, (text, _)) in std::mem::take(&mut self.0) {
            self.send(disk, name, text);
        }
    }

    pub fn failure(&self) -> Option<&io::Error> {
        self.0.values().next().map(|(_, error)| error)
    }
}
