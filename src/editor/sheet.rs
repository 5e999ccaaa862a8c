//! A CSV file as the grid needs it: its cells, which of them are changed, and how wide each column is.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use super::workspace::Workspace;
use crate::tables::{
    Problem,
    document::{CellPlace, Document},
};

pub(super) struct GridSheet {
    pub file: &'static str,
    pub revision: u64,
    pub document: Document,
    /// Those that differ from the disk's.
    pub changed: BTreeSet<CellPlace>,
    /// Of each column's longest text, in half-width characters.
    pub widths: Vec<usize>,
}

impl GridSheet {
    pub fn of(workspace: &Workspace, file: &'static str) -> Option<Self> {
        let document = Document::open(file, workspace.file(file).text()?)?;
        let saved = workspace.file(file).text_on_disk().and_then(|text| Document::open(file, text));
        let rows = || document.rows.iter().filter(|row| !row.is_comment).chain([&document.header]);
        let columns = 0..rows().map(|row| row.cells.len()).max()?;
        let widths = columns
            .map(|column| rows().map(|row| row.cell(column).width()).max().unwrap_or(0))
            .collect();
        let changed = saved.map(|saved| changed_cells(&saved, &document)).unwrap_or_default();
        Some(Self { file, revision: workspace.revision, document, changed, widths })
    }

    /// A fault of a whole row is at its first cell.
    pub fn place_of(&self, problem: &Problem) -> Option<CellPlace> {
        let line = problem.line.filter(|_| problem.file == self.file)?;
        let row = self.document.rows.binary_search_by_key(&line, |row| row.line).ok()?;
        Some((
            row,
            problem.column.as_ref().and_then(|name| self.document.column(name)).unwrap_or(0),
        ))
    }
}

/// Rows are matched by key, so that adding one does not mark all below it. A new row is changed throughout.
fn changed_cells(saved: &Document, edited: &Document) -> BTreeSet<CellPlace> {
    let (mut unmatched, mut changed) = (saved.rows_by_key(), BTreeSet::new());
    for (place, row) in edited.rows.iter().enumerate().filter(|(_, row)| !row.is_comment) {
        let was = unmatched.remove(&edited.key(row)).map(|at| &saved.rows[at]);
        let differs = |&column: &usize| was.is_none_or(|was| was.cell(column) != row.cell(column));
        changed.extend((0..row.cells.len()).filter(differs).map(|column| (place, column)));
    }
    changed
}
