//! A CSV table as a spreadsheet or a person saved it.

mod row;

use std::{collections::BTreeMap, fmt::Display};

pub(super) use self::row::Row;
use super::{
    Problem, number,
    records::{MAX_ROWS, Record, find_header, heading, records},
    slips::{Layout, unclosed_quote},
    source::Reader,
};

const MISSING_ROWS_NAMED: usize = 20;

pub(super) struct Sheet<'a> {
    reader: &'a Reader<'a>,
    file: &'static str,
    columns: BTreeMap<&'static str, usize>,
    /// Of the header.
    width: usize,
    records: Vec<Record>,
    /// The file writes decimals with a comma, so a point may be grouping thousands.
    decimal_commas: bool,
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
        let text = reader.text(file)?;
        let found = find_header(&text, wanted);
        let separator = found.as_ref().map_or(b',', |&(separator, _)| separator);
        if let Some(line) = unclosed_quote(&text, separator, wanted.len()) {
            let message = "a quote opens here and is not closed, so it takes in the rows below";
            reader.report(Problem::in_file(file, message).on_line(line));
            return None;
        }
        let Some((_, header)) = found else {
            let message = format!("has no header row; expected the columns {}", wanted.join(", "));
            return reader.accept(file, Err(message));
        };
        let mut columns = BTreeMap::new();
        for &name in wanted.iter().chain(optional) {
            let mut places =
                (0..header.cells.len()).filter(|&at| heading(&header.cells[at]) == name);
            let fault = match (places.next(), places.next()) {
                (Some(at), None) => {
                    columns.insert(name, at);
                    continue;
                }
                (None, _) if optional.contains(&name) => continue,
                (None, _) => "the header lacks this column",
                _ => "the header has this column twice",
            };
            reader.report(Problem::in_file(file, fault).on_line(header.line).in_column(name));
        }
        if !wanted.iter().all(|name| columns.contains_key(name)) {
            return None;
        }
        let layout = Layout { file, separator, header: &header, columns: &columns };
        let records = rows_of(reader, &text, &layout);
        let absent = optional.iter().filter(|name| !columns.contains_key(*name));
        let misnamed = absent.filter_map(|name| layout.misnamed(name, &records));
        misnamed.chain(layout.split_numbers(&records)).for_each(|problem| reader.report(problem));
        let decimal_commas = records.iter().any(|row| {
            columns
                .values()
                .filter_map(|&at| row.cells.get(at))
                .any(|cell| number::has_decimal_comma(cell))
        });
        Some(Self { reader, file, columns, width: header.cells.len(), records, decimal_commas })
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.records.iter().map(|record| Row { sheet: self, record })
    }

    /// Reads every row under its key, whatever their order. `key_column` is blamed for a duplicate.
    pub fn keyed<K: Ord, V>(
        &self,
        key_column: &str,
        read: impl Fn(&Row) -> Option<(K, V)>,
    ) -> BTreeMap<K, V> {
        let mut rows = BTreeMap::new();
        for record in &self.records {
            let row = Row { sheet: self, record };
            let Some((key, value)) = read(&row) else { continue };
            if let Some((line, _)) = rows.insert(key, (record.line, value)) {
                row.reject(
                    key_column,
                    format!("a new value; this row is a duplicate of line {line}"),
                );
            }
        }
        rows.into_iter().map(|(key, (_, value))| (key, value)).collect()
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

/// The rows below the header, without comments.
fn rows_of(reader: &Reader, text: &str, layout: &Layout) -> Vec<Record> {
    let mut rows = Vec::new();
    for row in records(text, layout.separator).filter(|row| row.line != layout.header.line) {
        let problem = if row.line < layout.header.line {
            layout.row_above_header(&row)
        } else if row.is_comment {
            layout.note_like_comment(&row)
        } else if rows.len() == MAX_ROWS {
            let message =
                format!("has more than the limit of {MAX_ROWS} rows; the rest were not read");
            reader.report(Problem::in_file(layout.file, message));
            break;
        } else {
            layout.broken_formulas(&row).for_each(|problem| reader.report(problem));
            rows.push(row);
            None
        };
        problem.into_iter().for_each(|problem| reader.report(problem));
    }
    rows
}
