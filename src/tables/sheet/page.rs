//! One CSV file as a spreadsheet or a person saved it.

use std::collections::BTreeMap;

use crate::tables::{
    Problem, number,
    reader::Reader,
    records::{MAX_ROWS, Record, find_header, heading, records},
    slips::{ColumnLayout, unclosed_quote},
};

pub(super) struct Page<'a> {
    pub reader: &'a Reader<'a>,
    pub file: String,
    pub columns: BTreeMap<&'static str, usize>,
    /// Of the header.
    pub width: usize,
    pub records: Vec<Record>,
    /// The file writes decimals with a comma, so a point may be grouping thousands.
    pub decimal_commas: bool,
}

impl<'a> Page<'a> {
    pub fn open(
        reader: &'a Reader<'a>,
        file: &str,
        text: &str,
        wanted: &[&'static str],
        optional: &[&'static str],
    ) -> Option<Self> {
        let found = find_header(text, wanted);
        let separator = found.as_ref().map_or(b',', |&(separator, _)| separator);
        if let Some(line) = unclosed_quote(text, separator, wanted.len()) {
            let message = "a quote opens here and is not closed, so it takes in the rows below";
            reader.report(Problem::in_file(file, message).on_line(line));
            return None;
        }
        let Some((_, header)) = found else {
            let message = format!("has no header row; expected the columns {}", wanted.join(", "));
            reader.report(Problem::in_file(file, message));
            return None;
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
        let layout = ColumnLayout { file, separator, header: &header, columns: &columns, wanted };
        let records = rows_of(reader, text, &layout);
        let absent = optional.iter().filter(|name| !columns.contains_key(*name));
        let misnamed = absent.filter_map(|name| layout.misnamed(name, &records));
        misnamed.chain(layout.split_numbers(&records)).for_each(|problem| reader.report(problem));
        let decimal_commas = records.iter().any(|row| {
            columns
                .values()
                .filter_map(|&at| row.cells.get(at))
                .any(|cell| number::has_decimal_comma(cell))
        });
        Some(Self {
            reader,
            file: file.into(),
            columns,
            width: header.cells.len(),
            records,
            decimal_commas,
        })
    }
}

/// The rows below the header, without comments.
fn rows_of(reader: &Reader, text: &str, layout: &ColumnLayout) -> Vec<Record> {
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
