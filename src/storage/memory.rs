//! Storage that ends with the process, for a throwaway profile.

use std::{collections::BTreeMap, io};

use super::Storage;
use crate::record::FileError;

#[derive(Clone, Default)]
pub(crate) struct Memory(pub BTreeMap<String, String>);

impl Storage for Memory {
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

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let within = self.0.keys().filter_map(|name| name.strip_prefix(folder)?.strip_prefix('/'));
        within.filter(|name| !name.contains('/')).map(String::from).collect()
    }
}
