//! Fetches a table's text and collects the problems found in it.

use std::{cell::RefCell, collections::BTreeMap, fs::File, io, io::Read, path::Path};

use serde::de::DeserializeOwned;

use super::{Problem, Problems};

const MAX_FILE_MIB: u64 = 4;
const MAX_FILE_BYTES: u64 = MAX_FILE_MIB << 20;
/// Of each file. The rest are only counted.
const PROBLEMS_LISTED: usize = 50;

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
}

pub(super) struct Reader<'a> {
    source: Source<'a>,
    problems: RefCell<Vec<Problem>>,
    counts: RefCell<BTreeMap<String, usize>>,
}

impl<'a> Reader<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, problems: RefCell::default(), counts: RefCell::default() }
    }

    pub fn report(&self, problem: Problem) {
        // A cell may be read twice.
        if self.problems.borrow().last() == Some(&problem) {
            return;
        }
        let mut counts = self.counts.borrow_mut();
        let count = counts.entry(problem.file.clone()).or_default();
        *count += 1;
        if *count <= PROBLEMS_LISTED {
            self.problems.borrow_mut().push(problem);
        }
    }

    /// Passes a value on, or reports why there is none.
    pub fn accept<T>(&self, file: &str, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.report(Problem::in_file(file, message))).ok()
    }

    pub fn into_problems(self) -> Problems {
        let unlisted = self.counts.into_inner().into_iter().filter_map(|(file, all)| {
            let count = all.checked_sub(PROBLEMS_LISTED).filter(|&count| count > 0)?;
            let message = format!("has {all} errors; only the first {PROBLEMS_LISTED} are listed");
            Some(Problem { count, ..Problem::in_file(&file, message) })
        });
        Problems(self.problems.into_inner().into_iter().chain(unlisted).collect())
    }

    pub fn text(&self, file: &str) -> Option<String> {
        self.accept(file, self.decode(file))
    }

    fn decode(&self, file: &str) -> Result<String, String> {
        let bytes = self.source.bytes(file).map_err(|error| format!("cannot be read: {error}"))?;
        if !Source::is_whole(&bytes) {
            return Err(format!("is larger than the limit of {MAX_FILE_MIB} MiB"));
        }
        let format = if file.ends_with(".csv") { "CSV UTF-8" } else { "UTF-8" };
        let text = String::from_utf8(bytes)
            .map_err(|_| format!("is not UTF-8 text; save it as \"{format}\""))?;
        Ok(text.trim_start_matches('\u{feff}').to_owned())
    }

    pub fn ron<T: DeserializeOwned>(&self, file: &str) -> Option<T> {
        let text = self.text(file)?;
        ron::from_str(&text)
            .map_err(|error| {
                let (line, message) = (error.span.start.line as u64, explain(&text, &error));
                self.report(Problem::in_file(file, message).on_line(line));
            })
            .ok()
    }
}

/// Where RON wants a whole number it stops at the point, and then misses a comma.
fn explain(text: &str, error: &ron::de::SpannedError) -> String {
    let end = error.span.end;
    let line = text.lines().nth(end.line.saturating_sub(1)).unwrap_or_default();
    let at = line.char_indices().nth(end.col.saturating_sub(1)).map_or(line.len(), |(at, _)| at);
    let (before, after) = line.split_at(at);
    let is_other = |sign: char| !sign.is_ascii_digit();
    let units = before.rsplit(is_other).next().unwrap_or_default();
    match after.strip_prefix('.').and_then(|rest| rest.split(is_other).next()) {
        Some(fraction) if !units.is_empty() && error.code == ron::Error::ExpectedComma => {
            format!("found {units}.{fraction}, expected a whole number")
        }
        _ => error.code.to_string(),
    }
}
