//! One file of the workspace: what the disk holds, and any edit that has not been saved.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{record::atomic_write, tables::Source};

const BOM: char = '\u{feff}';

/// A file's bytes, or why it has none.
type FileBytes = Result<Arc<[u8]>, String>;

#[derive(Clone)]
pub(super) struct Draft {
    /// `None` for the disk's own bytes.
    text: Option<String>,
    /// The version that the edit began from. Any other on disk is someone else's work.
    base: FileBytes,
}

pub(super) struct TableFile {
    dir: PathBuf,
    name: &'static str,
    disk: FileBytes,
    /// At the last look, when it may still have been half written.
    glimpsed: FileBytes,
    draft: Option<Draft>,
}

fn text_of(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().map(|text| text.trim_start_matches(BOM))
}

fn look(dir: &Path, name: &str) -> FileBytes {
    Source::Folder(dir).bytes(name).map(Arc::from).map_err(|error| error.to_string())
}

impl TableFile {
    pub fn open(dir: &Path, name: &'static str) -> Self {
        atomic_write::clear_drafts_beside(&dir.join(name));
        let disk = look(dir, name);
        Self { dir: dir.into(), name, glimpsed: disk.clone(), disk, draft: None }
    }

    /// Takes a change once two looks in a row agree, and says whether it did. Comparing contents works however
    /// a program saves: in place, by renaming, or by deleting first.
    pub fn poll(&mut self) -> bool {
        let now = look(&self.dir, self.name);
        let settled = now == self.glimpsed && now != self.disk;
        self.glimpsed = now;
        if settled {
            self.disk = self.glimpsed.clone();
            self.forget_empty_draft();
        }
        settled
    }

    pub fn bytes(&self) -> Result<&[u8], &String> {
        match self.draft.as_ref().and_then(|draft| draft.text.as_ref()) {
            Some(text) => Ok(text.as_bytes()),
            None => self.disk.as_deref(),
        }
    }

    /// `None` for a file that is missing, too large or not UTF-8, and so cannot be edited.
    pub fn text(&self) -> Option<&str> {
        self.bytes().ok().filter(|bytes| Source::is_whole(bytes)).and_then(text_of)
    }

    pub fn text_on_disk(&self) -> Option<&str> {
        text_of(self.disk.as_ref().ok()?)
    }

    pub fn is_edited(&self) -> bool {
        self.draft.is_some()
    }

    pub fn is_in_conflict(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.base != self.disk)
    }

    pub fn drafted(&self, text: String) -> Draft {
        let base = self.draft.as_ref().map_or(&self.disk, |draft| &draft.base).clone();
        Draft { text: Some(text), base }
    }

    pub fn as_on_disk(&self) -> Draft {
        Draft { text: None, base: self.disk.clone() }
    }

    /// Returns the draft that would bring back what was there.
    pub fn swap(&mut self, draft: Draft) -> Option<Draft> {
        let was = self.text().map(|text| self.drafted(text.into()));
        self.draft = Some(draft);
        self.forget_empty_draft();
        was
    }

    fn forget_empty_draft(&mut self) {
        if self.draft.as_ref().is_some_and(|draft| {
            draft.text.is_none() || draft.text.as_deref() == self.text_on_disk()
        }) {
            self.draft = None;
        }
    }

    pub fn rebase(&mut self) {
        self.draft.iter_mut().for_each(|draft| draft.base = self.disk.clone());
    }

    /// Writes nothing if the disk has changed since the edit began. `history` is this file's undone and undoable
    /// drafts, for which our own save is no conflict.
    pub fn save<'a>(&mut self, history: impl Iterator<Item = &'a mut Draft>) -> io::Result<()> {
        self.disk = look(&self.dir, self.name);
        let Some(text) = self.text().filter(|_| !self.is_in_conflict()) else { return Ok(()) };
        // Without the mark, Chinese Excel reads a CSV file as GBK.
        let marked = self.name.ends_with(".csv") && !text.is_ascii()
            || self.disk.as_ref().is_ok_and(|bytes| bytes.starts_with(BOM.to_string().as_bytes()));
        let text = if marked { format!("{BOM}{text}") } else { text.into() };
        atomic_write::write(&self.dir.join(self.name), &text)?;
        let saved: FileBytes = Ok(text.as_bytes().into());
        history
            .filter(|draft| draft.base == self.disk)
            .for_each(|draft| draft.base = saved.clone());
        (self.disk, self.glimpsed, self.draft) = (saved.clone(), saved, None);
        Ok(())
    }
}
