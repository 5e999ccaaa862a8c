//! The cells of one row, read as names, numbers and choices.

use std::{collections::BTreeSet, fmt::Display, ops::RangeInclusive};

use super::page::Page;
use crate::tables::{Choice, Problem, number, records::Record};

/// One row. A bad cell is reported and reads as a stand-in, so that the rest is still checked.
pub(in crate::tables) struct Row<'a> {
    pub(super) page: &'a Page<'a>,
    pub(super) record: &'a Record,
}

impl<'a> Row<'a> {
    pub(super) fn all_of(page: &'a Page<'a>) -> impl Iterator<Item = Self> {
        page.records.iter().map(move |record| Self { page, record })
    }

    pub fn text(&self, column: &str) -> &str {
        self.page.columns.get(column).map_or("", |&at| self.record.cell(at))
    }

    pub fn reject(&self, column: &str, expected: impl Display) {
        // A broken formula has been reported as one.
        if self.page.columns.get(column).is_some_and(|at| self.record.broken.contains(at)) {
            return;
        }
        let found = match self.text(column) {
            "" => "an empty cell".into(),
            text => format!("\"{}\"", text.chars().take(40).collect::<String>()),
        };
        let problem =
            Problem::in_file(&self.page.file, format!("found {found}, expected {expected}"));
        self.page.reader.report(problem.on_line(self.record.line).in_column(column));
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
        let parse = |text: &str| number::decimal(text, self.page.decimal_commas);
        self.number(column, "a number", &range, parse).unwrap_or(*range.start())
    }

    /// For a number whose range is checked later.
    pub fn any_whole(&self, column: &str) -> Option<u32> {
        let read =
            number::whole(self.text(column)).map(|value| value.try_into().unwrap_or(u32::MAX));
        read.map_err(|cause| self.reject(column, format!("a whole number{cause}"))).ok()
    }

    /// As `any_whole`.
    pub fn any_decimal(&self, column: &str) -> Option<f64> {
        let read = number::decimal(self.text(column), self.page.decimal_commas);
        read.map_err(|cause| self.reject(column, format!("a number{cause}"))).ok()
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
        let is_last = self.page.columns.get(column).is_some_and(|at| at + 1 == self.page.width);
        if is_last && !self.record.cell(self.page.width).is_empty() {
            self.reject(
                column,
                "the row to end there; put spaces, not commas, between the entries",
            );
        }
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
