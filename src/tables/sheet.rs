//! A CSV table as a spreadsheet or a person saved it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    ops::RangeInclusive,
};

use super::{
    Choice, Problem, number,
    records::{Record, find_header, heading, records},
    source::Reader,
};

pub(super) struct Sheet<'a> {
    reader: &'a Reader<'a>,
    file: &'static str,
    columns: BTreeMap<&'static str, usize>,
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
        let Some((separator, header)) = find_header(&text, wanted) else {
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
        let records: Vec<_> = records(&text, separator)
            .filter(|row| row.line > header.line && !row.is_comment)
            .collect();
        let decimal_commas = records.iter().any(|row| {
            columns
                .values()
                .filter_map(|&at| row.cells.get(at))
                .any(|cell| number::has_decimal_comma(cell))
        });
        let sheet = Self { reader, file, columns, records, decimal_commas };
        sheet.check_widths(header.cells.len());
        Some(sheet)
    }

    /// An unquoted `1,424` splits in two and pushes a number out of the last column.
    fn check_widths(&self, header_width: usize) {
        let after_last = self.columns.values().max().map_or(0, |last| last + 1);
        for record in self.records.iter().filter(|record| record.cells.len() > header_width) {
            if record.cells[after_last].parse::<f64>().is_ok() {
                let message = format!(
                    "found {} cells, expected {header_width}; write numbers without commas",
                    record.cells.len()
                );
                self.reader.report(Problem::in_file(self.file, message).on_line(record.line));
            }
        }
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
        let message = format!("missing a row for {key_column} {}", missing.join(", "));
        self.reader.report(Problem::in_file(self.file, message).in_column(key_column));
        None
    }
}

/// One row. A bad cell is reported and reads as a stand-in, so that the rest is still checked.
pub(super) struct Row<'a> {
    sheet: &'a Sheet<'a>,
    record: &'a Record,
}

impl Row<'_> {
    pub fn text(&self, column: &str) -> &str {
        self.sheet.columns.get(column).map_or("", |&at| self.record.cell(at))
    }

    pub fn reject(&self, column: &str, expected: impl Display) {
        let found = match self.text(column) {
            "" => "an empty cell".into(),
            text => format!("\"{}\"", text.chars().take(40).collect::<String>()),
        };
        let problem =
            Problem::in_file(self.sheet.file, format!("found {found}, expected {expected}"));
        self.sheet.reader.report(problem.on_line(self.record.line).in_column(column));
    }

    pub fn name(&self, column: &str) -> String {
        if self.text(column).is_empty() {
            self.reject(column, "a name");
        }
        self.text(column).to_owned()
    }

    pub fn key(&self, column: &str, range: RangeInclusive<u32>) -> Option<u32> {
        let wide = u64::from(*range.start())..=u64::from(*range.end());
        self.number(column, "a whole number", &wide, number::whole).map(|value| value as u32)
    }

    pub fn whole(&self, column: &str, range: RangeInclusive<u32>) -> u32 {
        self.key(column, range.clone()).unwrap_or(*range.start())
    }

    pub fn gold(&self, column: &str) -> u64 {
        self.number(column, "a whole number", &(0..=number::MAX_GOLD), number::whole).unwrap_or(0)
    }

    pub fn decimal(&self, column: &str, range: RangeInclusive<f64>) -> f64 {
        let parse = |text: &str| number::decimal(text, self.sheet.decimal_commas);
        self.number(column, "a number", &range, parse).unwrap_or(*range.start())
    }

    fn number<T: PartialOrd + Display>(
        &self,
        column: &str,
        kind: &str,
        range: &RangeInclusive<T>,
        parse: impl Fn(&str) -> Result<T, &'static str>,
    ) -> Option<T> {
        let cause = match parse(self.text(column)) {
            Ok(value) if range.contains(&value) => return Some(value),
            Ok(_) => "",
            Err(cause) => cause,
        };
        self.reject(column, format!("{kind} from {} to {}{cause}", range.start(), range.end()));
        None
    }

    /// An empty cell is no.
    pub fn flag(&self, column: &str) -> bool {
        let spellings = [
            ("yes", true),
            ("no", false),
            ("true", true),
            ("false", false),
            ("是", true),
            ("否", false),
        ];
        !self.text(column).is_empty() && self.choice(column, &spellings) == Some(true)
    }

    pub fn pick<T: Choice>(&self, column: &str) -> Option<T> {
        let found = T::named(self.text(column));
        if found.is_none() {
            self.reject(column, T::allowed());
        }
        found
    }

    /// Each once and in their own order, however they are typed.
    pub fn several<T: Choice + Ord>(&self, column: &str) -> Vec<T> {
        let found: Option<BTreeSet<T>> = self.words(column).map(T::named).collect();
        if found.is_none() {
            self.reject(column, format!("names with spaces between, each {}", T::allowed()));
        }
        found.into_iter().flatten().collect()
    }

    /// The entries of a cell that holds a list.
    pub fn words(&self, column: &str) -> impl Iterator<Item = &str> {
        self.text(column)
            .split(|sign: char| sign.is_whitespace() || ",，、;；".contains(sign))
            .filter(|word| !word.is_empty())
    }

    pub fn choice<T: Copy>(&self, column: &str, options: &[(&str, T)]) -> Option<T> {
        let found = options.iter().find(|(name, _)| name.eq_ignore_ascii_case(self.text(column)));
        if found.is_none() {
            let names: Vec<_> = options.iter().map(|(name, _)| *name).collect();
            self.reject(column, format!("one of {}", names.join(", ")));
        }
        found.map(|&(_, value)| value)
    }
}
