//! A CSV table: the rows of its file, and any that an overlay adds.

mod page;
mod row;

use std::{collections::BTreeMap, fmt::Display};

use self::page::Page;
pub(super) use self::row::Row;
use super::{Problem, reader::Reader};

const MISSING_ROWS_NAMED: usize = 20;

pub(super) struct Sheet<'a> {
    reader: &'a Reader<'a>,
    file: &'static str,
    /// The table's own, then the overlay's.
    pages: Vec<Page<'a>>,
}

impl<'a> Sheet<'a> {
    pub fn open(
        reader: &'a Reader<'a>,
        file: &'static str,
        wanted: &[&'static str],
    ) -> Option<Self> {
        Self::open_with(reader, file, wanted, &[])
    }

    /// An `optional` column that the file lacks reads as empty cells.
    pub fn open_with(
        reader: &'a Reader<'a>,
        file: &'static str,
        wanted: &[&'static str],
        optional: &[&'static str],
    ) -> Option<Self> {
        let open =
            |(name, text): &(String, String)| Page::open(reader, name, text, wanted, optional);
        let pages = reader.texts(file)?.iter().map(open).collect::<Option<_>>()?;
        Some(Self { reader, file, pages })
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.pages.iter().flat_map(Row::all_of)
    }

    /// Reads every row under its key, whatever their order. An overlay's row replaces the table's, and
    /// `key_column` is blamed for a duplicate within one file.
    pub fn keyed<K: Ord, V>(
        &self,
        key_column: &str,
        read: impl Fn(&Row) -> Option<(K, V)>,
    ) -> BTreeMap<K, V> {
        let mut all = BTreeMap::new();
        for page in &self.pages {
            let mut rows = BTreeMap::new();
            for row in Row::all_of(page) {
                let Some((key, value)) = read(&row) else { continue };
                if let Some((line, _)) = rows.insert(key, (row.record.line, value)) {
                    row.reject(
                        key_column,
                        format!("a new value; this row is a duplicate of line {line}"),
                    );
                }
            }
            all.extend(rows.into_iter().map(|(key, (_, value))| (key, value)));
        }
        all
    }

    /// The rows of `keys`, in that order, all of which must be there.
    pub fn every<K: Ord + Display, V>(
        &self,
        key_column: &str,
        keys: impl IntoIterator<Item = K>,
        mut rows: BTreeMap<K, V>,
    ) -> Option<Vec<V>> {
        let (mut found, mut missing) = (Vec::new(), Vec::new());
        for key in keys {
            match rows.remove(&key) {
                Some(value) => found.push(value),
                None => missing.push(key.to_string()),
            }
        }
        if missing.is_empty() {
            return Some(found);
        }
        let unnamed = missing.split_off(missing.len().min(MISSING_ROWS_NAMED)).len();
        let rest = if unnamed > 0 { format!(" and {unnamed} more") } else { String::new() };
        let message = format!("missing a row for {key_column} {}{rest}", missing.join(", "));
        self.reader.report(Problem::in_file(self.file, message).in_column(key_column));
        None
    }
}
