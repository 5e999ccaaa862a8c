//! What is wrong with a table, and where.

use std::fmt;

use serde::Serialize;

/// One fault in one file of `numeric/`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Problem {
    pub(crate) file: String,
    pub(crate) line: Option<u64>,
    pub(crate) column: Option<String>,
    pub(crate) message: String,
    /// How many faults it stands for: more than one if it sums up those that are not listed.
    #[serde(skip)]
    pub(crate) count: usize,
}

impl Problem {
    pub(crate) fn in_file(file: &str, message: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, column: None, message: message.into(), count: 1 }
    }

    pub(crate) fn on_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn in_column(self, column: &str) -> Self {
        Self { column: Some(column.into()), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file)?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        if let Some(column) = &self.column {
            write!(f, ", column {column}")?;
        }
        write!(f, ": {}", self.message)
    }
}

/// Every fault found in one reading, one a line when displayed.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Problems(pub(crate) Vec<Problem>);
