//! Where a table's bytes come from, and their text.

use std::{fs::File, io, io::Read, path::Path};

const MAX_FILE_MIB: u64 = 4;
const MAX_FILE_BYTES: u64 = MAX_FILE_MIB << 20;

/// Where the files of `numeric/` come from.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Folder(&'a Path),
    Memory(&'a [(&'a str, &'a [u8])]),
}

impl Source<'_> {
    /// Whether `bytes` gave all of a file.
    pub fn is_whole(bytes: &[u8]) -> bool {
        bytes.len() as u64 <= MAX_FILE_BYTES
    }

    /// Stops one byte past the limit, so that a huge file is refused without being read.
    pub fn bytes(self, file: &str) -> io::Result<Vec<u8>> {
        match self {
            Self::Folder(dir) => {
                let mut bytes = Vec::new();
                File::open(dir.join(file))?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
                Ok(bytes)
            }
            Self::Memory(files) => files
                .iter()
                .find(|(name, _)| *name == file)
                .map(|(_, bytes)| bytes.to_vec())
                .ok_or_else(|| io::ErrorKind::NotFound.into()),
        }
    }

    pub(super) fn text(self, file: &str) -> Result<String, String> {
        decode(file, self.bytes(file).map_err(|error| format!("cannot be read: {error}"))?)
    }
}

pub(super) fn decode(file: &str, bytes: Vec<u8>) -> Result<String, String> {
    if !Source::is_whole(&bytes) {
        return Err(format!("is larger than the limit of {MAX_FILE_MIB} MiB"));
    }
    let format = if file.ends_with(".csv") { "CSV UTF-8" } else { "UTF-8" };
    let text = String::from_utf8(bytes)
        .map_err(|_| format!("is not UTF-8 text; save it as \"{format}\""))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
