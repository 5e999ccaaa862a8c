//! The ways in which spreadsheets and people save a table, all of which read as the clean one.

use super::support::Folder;
use crate::tables::{ai::Budget, difficulty::StageKind};

const SHEETS: [&str; 5] =
    ["training.csv", "difficulty.csv", "ai.csv", "identities.csv", "regions.csv"];

#[track_caller]
fn reads_as_clean(resave: impl Fn(&str) -> String) {
    let clean = Folder::small();
    let expected = clean.read().unwrap();
    for file in SHEETS {
        let text = clean.text(file).trim_start_matches('\u{feff}').replace("\r\n", "\n");
        match clean.clone().with(file, resave(&text)).read() {
            Ok(tables) => assert!(tables == expected, "{file} reads differently"),
            Err(problems) => panic!("{problems}"),
        }
    }
}

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(row, line)| change(row, line) + "\n").collect()
}

fn each_cell(text: &str, change: impl Fn(&str) -> String) -> String {
    each_line(text, |_, line| line.split(',').map(&change).collect::<Vec<_>>().join(","))
}

#[test]
fn a_clean_table_gives_each_cell_to_its_own_field() {
    let tables = Folder::small().read().unwrap();
    assert_eq!(tables.training.row(1).stats, [15.0, 9.0, 45.0, 6.0]);
    assert_eq!(tables.training.row(1).costs, [10, 11, 12, 13].map(Some));
    let stage = tables.difficulty.row(2);
    assert_eq!(
        (stage.reward, stage.level, stage.kind, stage.ai_group, stage.castle_factor),
        (25, 2, StageKind::Check, 1, 10.5)
    );
    let budget = Budget { soldiers: 1_250_000, basics: 2_500_000, names: 500_000 };
    assert_eq!(tables.ai.group(1).unwrap()[3], budget);
}

#[test]
fn a_byte_order_mark_changes_nothing() {
    reads_as_clean(|text| format!("\u{feff}{text}"));
}

#[test]
fn line_ends_change_nothing() {
    reads_as_clean(|text| text.replace('\n', "\r\n"));
    reads_as_clean(|text| text.replace('\n', "\r"));
    reads_as_clean(|text| text.trim_end().into());
}

#[test]
fn quotes_and_spaces_round_cells_change_nothing() {
    reads_as_clean(|text| each_cell(text, |cell| format!("\"{cell}\"")));
    reads_as_clean(|text| each_cell(text, |cell| format!("  {cell} ")));
    reads_as_clean(|text| each_cell(text, |cell| format!(" \"{cell}\" ")));
    reads_as_clean(|text| each_cell(text, |cell| format!("\u{a0}{cell}\u{3000}")));
}

#[test]
fn blank_and_all_empty_rows_are_skipped() {
    reads_as_clean(|text| each_line(text, |_, line| format!("\n  \n{line}\n,,,,")));
}

#[test]
fn comment_rows_are_skipped() {
    reads_as_clean(|text| each_line(text, |_, line| format!("# 说明, level 3\n{line}")));
    reads_as_clean(|text| each_line(text, |_, line| format!("{line}\n#{line}")));
    reads_as_clean(|text| each_line(text, |_, line| format!("\"# quoted, by Excel\",,\n{line}")));
}

#[test]
fn headers_may_be_in_another_case() {
    reads_as_clean(|text| {
        each_line(text, |row, line| if row == 0 { line.to_uppercase() } else { line.into() })
    });
}

#[test]
fn columns_may_be_in_another_order() {
    reads_as_clean(|text| {
        each_line(text, |_, line| line.rsplit(',').collect::<Vec<_>>().join(","))
    });
}

#[test]
fn extra_columns_of_notes_are_ignored() {
    let note = |row| if row == 0 { "备注" } else { "\"too hard; see\nthe chart, 1,5\"" };
    reads_as_clean(|text| each_line(text, |row, line| format!("{line},{}", note(row))));
    reads_as_clean(|text| each_line(text, |row, line| format!("{},{line}", note(row))));
}

#[test]
fn trailing_empty_columns_are_ignored() {
    reads_as_clean(|text| each_line(text, |_, line| format!("{line},,,")));
    reads_as_clean(|text| each_line(text, |row, line| format!("{line}{}", ",".repeat(row))));
}

#[test]
fn rows_may_be_in_another_order() {
    reads_as_clean(|text| {
        let mut lines: Vec<_> = text.lines().collect();
        lines[1..].reverse();
        lines.join("\n")
    });
}

#[test]
fn a_title_row_above_the_header_is_skipped() {
    reads_as_clean(|text| format!("数值表 v2,,,\n\n{text}"));
    reads_as_clean(|text| format!("level\n{text}"));
}

#[test]
fn semicolons_and_tabs_separate_as_commas_do() {
    reads_as_clean(|text| text.replace(',', ";"));
    reads_as_clean(|text| text.replace(',', "\t"));
}

#[test]
fn decimal_commas_read_as_points() {
    reads_as_clean(|text| text.replace(',', ";").replace('.', ","));
}

#[test]
fn a_whole_number_may_end_in_point_zero() {
    reads_as_clean(|text| {
        each_cell(text, |cell| cell.parse::<u64>().map_or(cell.into(), |n| format!("{n}.0")))
    });
}

#[test]
fn a_decimal_column_takes_scientific_notation() {
    let tables = Folder::small().replacing("training.csv", "1500", "1.5E+3").read().unwrap();
    assert_eq!(tables.training.row(2).stats[2], 1500.0);
}
