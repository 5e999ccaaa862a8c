//! The stage tables as rows of text again, to compare or to write out.

use std::{fs, io, path::Path};

use crate::tables::{FILES, Source, Tables, ai, difficulty, targets, training};

pub(super) struct Sheet {
    pub file: &'static str,
    header: Vec<&'static str>,
    /// How many of the first columns make the key.
    key_columns: usize,
    rows: Vec<Vec<String>>,
}

impl Sheet {
    pub fn cells(&self) -> impl Iterator<Item = ((String, &'static str), &str)> {
        self.rows.iter().flat_map(|row| {
            let key: Vec<_> = self
                .header
                .iter()
                .zip(row)
                .take(self.key_columns)
                .map(|(name, value)| format!("{name} {value}"))
                .collect();
            self.header
                .iter()
                .zip(row)
                .skip(self.key_columns)
                .map(move |(&column, cell)| ((key.join(", "), column), cell.as_str()))
        })
    }

    /// Every cell is a number, so none needs quoting.
    fn text(&self) -> String {
        [self.header.join(",")]
            .into_iter()
            .chain(self.rows.iter().map(|row| row.join(",")))
            .map(|line| line + "\n")
            .collect()
    }
}

fn row<const N: usize>(cells: [&dyn ToString; N]) -> Vec<String> {
    cells.map(ToString::to_string).into()
}

pub(super) fn sheets(tables: &Tables) -> [Sheet; 4] {
    let levels = (1..).zip(tables.training.rows()).map(|(level, row): (u32, _)| {
        let tracks = row.stats.iter().zip(row.costs).flat_map(|(stat, cost)| {
            [stat.to_string(), cost.map(|cost| cost.to_string()).unwrap_or_default()]
        });
        [level.to_string()].into_iter().chain(tracks).collect()
    });
    let stages = (1..).zip(tables.difficulty.rows()).map(|(stage, at): (u32, _)| {
        row([&stage, &at.reward, &at.level, &(at.kind as u8), &at.ai_group, &at.castle_factor])
    });
    let budgets = tables.ai.0.iter().flat_map(|(group, budgets)| {
        budgets.iter().enumerate().map(move |(band, budget)| {
            let [soldiers, basics, names] = [budget.soldiers, budget.basics, budget.names]
                .map(|millionths| f64::from(millionths) / f64::from(ai::WHOLE));
            row([group, &band, &soldiers, &basics, &names])
        })
    });
    let wanted = tables.targets.stages.iter().map(
        |(stage, targets::StageTarget { win_rate, win_seconds, training: [low, mid, high] })| {
            row([
                stage,
                win_rate.start(),
                win_rate.end(),
                win_seconds.start(),
                win_seconds.end(),
                low,
                mid,
                high,
            ])
        },
    );
    [
        Sheet {
            file: training::FILE,
            header: training::columns(),
            key_columns: 1,
            rows: levels.collect(),
        },
        Sheet {
            file: difficulty::FILE,
            header: difficulty::COLUMNS.into(),
            key_columns: 1,
            rows: stages.collect(),
        },
        Sheet {
            file: ai::FILE,
            header: ai::COLUMNS.into(),
            key_columns: 2,
            rows: budgets.collect(),
        },
        Sheet {
            file: targets::FILE,
            header: targets::COLUMNS.into(),
            key_columns: 1,
            rows: wanted.collect(),
        },
    ]
}

/// Makes sure that `out` is an empty folder, so that no table is written over.
pub(super) fn claim(out: &Path) -> io::Result<()> {
    fs::create_dir_all(out)?;
    match fs::read_dir(out)?.next() {
        None => Ok(()),
        Some(_) => Err(io::Error::new(
            io::ErrorKind::AlreadyExists,
            "it is not empty, and tables are never written over",
        )),
    }
}

/// Writes a whole set: the `rewritten` files from `tables`, the others copied as they are.
pub(super) fn write(
    tables: &Tables,
    source: Source,
    rewritten: &[&str],
    out: &Path,
) -> io::Result<()> {
    let sheets = sheets(tables);
    FILES.iter().try_for_each(|&file| {
        match sheets.iter().find(|sheet| sheet.file == file && rewritten.contains(&file)) {
            Some(sheet) => fs::write(out.join(file), sheet.text()),
            None => fs::write(out.join(file), source.bytes(file)?),
        }
    })
}
