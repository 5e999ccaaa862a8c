//! The folder of tables as it is on disk, the edits that lie over it, and the last set that was good.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::Resource;

use super::{
    file::{Draft, TableFile},
    overlay::WatchedOverlay,
};
use crate::{
    lab::check::warnings,
    tables::{FILES, Problem, Problems, Source, Tables},
};

/// How to get back from one edit, which may have touched several files.
type UndoStep = Vec<(&'static str, Draft)>;

const MOST_STEPS: usize = 200;

#[derive(Resource)]
pub(super) struct Workspace {
    dir: PathBuf,
    files: BTreeMap<&'static str, TableFile>,
    overlay: Option<WatchedOverlay>,
    /// The last good set, edits included. `None` until there has been one.
    pub tables: Option<Arc<Tables>>,
    /// What changes are compared with: the first good set, unless the designer has pinned another.
    pub baseline: Option<Arc<Tables>>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// Rises whenever the text of a file changes.
    pub revision: u64,
    undo: Vec<UndoStep>,
    redo: Vec<UndoStep>,
}

impl Workspace {
    pub fn open(dir: &Path, overlay: Option<&Path>) -> Self {
        let mut workspace = Self {
            dir: dir.into(),
            files: FILES.map(|name| (name, TableFile::open(dir, name))).into(),
            overlay: overlay.map(WatchedOverlay::open),
            tables: None,
            baseline: None,
            errors: Vec::new(),
            warnings: Vec::new(),
            revision: 0,
            undo: Vec::new(),
            redo: Vec::new(),
        };
        workspace.reload();
        workspace
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    /// `name` is one of `FILES`.
    pub fn file(&self, name: &str) -> &TableFile {
        &self.files[name]
    }

    fn file_mut(&mut self, name: &str) -> &mut TableFile {
        self.files.get_mut(name).expect("one of FILES")
    }

    pub fn names_where(&self, wanted: impl Fn(&TableFile) -> bool) -> Vec<&'static str> {
        self.files.iter().filter(|(_, file)| wanted(file)).map(|(&name, _)| name).collect()
    }

    /// Looks at the disk once.
    pub fn poll(&mut self) {
        let changed =
            self.files.values_mut().map(TableFile::poll).filter(|&changed| changed).count();
        if self.overlay.as_mut().is_some_and(WatchedOverlay::poll) || changed > 0 {
            self.reload();
        }
    }

    /// The tables as they stand now, edits included.
    pub fn read(&self) -> Result<Tables, Problems> {
        let files: Vec<_> = self
            .files
            .iter()
            .filter_map(|(&name, file)| Some((name, file.bytes().ok()?)))
            .collect();
        let overlay = self.overlay.as_ref().map(|overlay| overlay.loaded.as_ref()).transpose();
        Tables::read(
            Source::Memory(&files),
            overlay.map_err(|problems| Problems(problems.clone()))?,
        )
    }

    fn reload(&mut self) {
        self.revision += 1;
        match self.read() {
            Ok(tables) => {
                (self.errors, self.warnings) = (Vec::new(), warnings(&tables));
                if self.tables.as_deref() != Some(&tables) {
                    self.tables = Some(Arc::new(tables));
                }
                self.baseline = self.baseline.take().or_else(|| self.tables.clone());
            }
            Err(Problems(mut errors)) => {
                // The reader was only told that such a file is not there.
                for error in &mut errors {
                    if let Some(Err(cause)) = self.files.get(&*error.file).map(TableFile::bytes) {
                        error.message = format!("cannot be read: {cause}");
                    }
                }
                (self.errors, self.warnings) = (errors, Vec::new());
            }
        }
    }

    /// Gives these files new texts, as one step that can be undone.
    pub fn edit(&mut self, texts: impl IntoIterator<Item = (&'static str, String)>) {
        let changed = |(name, text): &(&str, String)| self.file(name).text() != Some(text);
        let step = texts
            .into_iter()
            .filter(changed)
            .map(|(name, text)| (name, self.file(name).drafted(text)));
        self.take_step(step.collect());
    }

    /// The same, as a part of the last step: typing is undone by the burst, not by the letter.
    pub fn amend(&mut self, name: &'static str, text: String) {
        let continues = self.redo.is_empty()
            && self.undo.last().is_some_and(|step| step.len() == 1 && step[0].0 == name);
        if continues {
            self.swap(vec![(name, self.file(name).drafted(text))]);
        } else {
            self.edit([(name, text)]);
        }
    }

    fn take_step(&mut self, step: UndoStep) {
        if step.is_empty() {
            return;
        }
        let way_back = self.swap(step);
        self.undo.push(way_back);
        self.undo.drain(..self.undo.len().saturating_sub(MOST_STEPS));
        self.redo.clear();
    }

    fn swap(&mut self, step: UndoStep) -> UndoStep {
        let swap = |(name, draft)| Some((name, self.file_mut(name).swap(draft)?));
        let way_back = step.into_iter().filter_map(swap).collect();
        self.reload();
        way_back
    }

    /// Whether there is something to undo, and to redo.
    pub fn history(&self) -> [bool; 2] {
        [!self.undo.is_empty(), !self.redo.is_empty()]
    }

    pub fn undo(&mut self) {
        let way_back = self.undo.pop().map(|step| self.swap(step));
        self.redo.extend(way_back);
    }

    pub fn redo(&mut self) {
        let way_back = self.redo.pop().map(|step| self.swap(step));
        self.undo.extend(way_back);
    }

    /// Writes every edited file but those that have changed on disk meanwhile, and returns the failures.
    pub fn save(&mut self) -> Vec<(&'static str, io::Error)> {
        let mut failures = Vec::new();
        for name in self.names_where(TableFile::is_edited) {
            let file = self.files.get_mut(name).expect("just listed");
            let drafts = self.undo.iter_mut().chain(&mut self.redo).flatten();
            let history = drafts.filter(|(of, _)| *of == name).map(|(_, draft)| draft);
            failures.extend(file.save(history).err().map(|error| (name, error)));
        }
        self.reload();
        failures
    }

    /// Settles a conflict for the edits, so that the next save writes over the disk's version.
    pub fn keep_edits(&mut self, name: &str) {
        self.file_mut(name).rebase();
    }

    /// Goes back to the disk's version. This can be undone too.
    pub fn drop_edits(&mut self, name: &'static str) {
        self.take_step(vec![(name, self.file(name).as_on_disk())]);
    }
}
