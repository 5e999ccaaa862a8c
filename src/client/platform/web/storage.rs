//! The player's files in the browser's local storage, which is small, so each is compressed.
//!
//! Unlike a browser's other stores, it answers at once, so a tab that is closing can still save.

use std::io::{self, Write};

use data_encoding::BASE64;
use flate2::{
    Compression,
    write::{ZlibDecoder, ZlibEncoder},
};
use jiff::Timestamp;
use wasm_bindgen::prelude::*;

use crate::{
    record::{FileError, stored},
    storage::Storage,
};

#[wasm_bindgen(js_namespace = ["yiziPage", "saves"])]
extern "C" {
    /// The first call asks for the lock.
    #[wasm_bindgen(js_name = hasLockAnswered)]
    pub(crate) fn has_lock_answered() -> bool;
    /// Whether it is ours. If not, it can be asked for again.
    #[wasm_bindgen(js_name = takeLock)]
    pub(crate) fn take_lock() -> bool;
    fn names() -> Vec<String>;
    fn get(name: &str) -> Option<String>;
    /// With no value it removes the file. It answers "done", "full" or "refused".
    fn set(name: &str, value: Option<&str>) -> String;
}

/// A value is the time of writing, a space, and the text as zlib in Base64.
pub(crate) struct BrowserStorage;

fn value_of(name: &str) -> io::Result<String> {
    get(name).ok_or(io::ErrorKind::NotFound.into())
}

fn change(name: &str, value: Option<&str>) -> io::Result<()> {
    match &*set(name, value) {
        "done" => Ok(()),
        "full" => Err(io::ErrorKind::QuotaExceeded.into()),
        _ => Err(io::ErrorKind::PermissionDenied.into()),
    }
}

fn unpack(value: &str) -> Option<Vec<u8>> {
    let mut unpacker = ZlibDecoder::new(Vec::new());
    unpacker.write_all(&BASE64.decode(value.split_once(' ')?.1.as_bytes()).ok()?).ok()?;
    unpacker.finish().ok()
}

impl Storage for BrowserStorage {
    fn exists(&self, name: &str) -> bool {
        get(name).is_some()
    }

    fn read(&self, name: &str) -> Result<String, FileError> {
        let damaged = || FileError::Damaged("it cannot be unpacked".into());
        stored::text_of(unpack(&value_of(name)?).ok_or_else(damaged)?)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(3));
        packer.write_all(text.as_bytes())?;
        change(name, Some(&format!("{} {}", Timestamp::now(), BASE64.encode(&packer.finish()?))))
    }

    /// A kill between the two steps leaves both names, and so loses nothing.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        change(to, Some(&value_of(from)?))?;
        change(from, None)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        value_of(name).and_then(|_| change(name, None))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let names = names();
        let within = names.iter().filter_map(|name| name.strip_prefix(folder)?.strip_prefix('/'));
        within.filter(|name| !name.contains('/')).map(String::from).collect()
    }

    fn written_at(&self, name: &str) -> Option<Timestamp> {
        get(name)?.split_once(' ')?.0.parse().ok()
    }
}
