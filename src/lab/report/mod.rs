//! The balance report: one page that needs no other file.

mod chart;
mod sections;

use std::error::Error;

use self::chart::Series;
use super::{
    MODEL_NOTE, counted,
    survey::Survey,
    verdicts::{TargetVerdict, percent},
};
use crate::tables::Tables;

pub(super) fn page(
    tables: &Tables,
    survey: &Survey,
    verdicts: &[TargetVerdict],
    runs: u32,
    seed: u64,
) -> Result<String, Box<dyn Error>> {
    let missed = verdicts.iter().filter(|verdict| !verdict.met).count();
    let mut html = format!(
        "<!doctype html><html lang=en><meta charset=utf-8><meta name=viewport content=\"width=device-width\">\
         <title>一字成兵 balance report</title><style>{}</style><h1>一字成兵 balance report</h1>\
         <p>{MODEL_NOTE} {} a stage, seed {seed}.</p><h2>{missed} of {} targets missed</h2>\
         <p>A stage misses only when its 99.9% interval lies outside its band. ± is a 95% interval.</p>",
        include_str!("style.css"),
        counted(runs, "battle"),
        verdicts.len(),
    );
    let verdict = |verdict: &TargetVerdict| {
        let mark = if verdict.met { "met" } else { "MISSED" };
        (
            verdict.met,
            [mark.into(), verdict.target.clone(), verdict.wanted.clone(), verdict.found.clone()],
        )
    };
    html += &table(["", "Target", "Wanted", "Found"], verdicts.iter().map(verdict));
    for section in sections::all(tables, survey) {
        let key = |Series(name, colour, _): &Series| {
            format!(
                "<span class=key><i style=\"background:rgb({},{},{})\"></i>{name}</span>",
                colour.0, colour.1, colour.2
            )
        };
        let keys: String =
            section.series.iter().filter(|series| !series.0.is_empty()).map(key).collect();
        let svg = chart::draw(section.across, section.up, section.powers, &section.series)?;
        html += &format!("<h2>{}</h2><p>{}</p><p>{keys}</p>{svg}", section.title, section.about);
    }
    let stage = |result: &super::sim::StageResult| {
        let place = tables.lessons.get(result.stage).map_or_else(
            || tables.regions.of(result.stage).name_zh.clone(),
            |lesson| format!("{:?}", lesson.teaches),
        );
        let (row, length) = (
            tables.difficulty.row(result.stage),
            result.median_win_s.map_or("-".into(), |time| format!("{time:.0} s")),
        );
        let rate = format!(
            "{} ({})",
            percent(result.win_rate),
            result.win_rate_ci95.map(percent).join(" to ")
        );
        (
            result.missed.is_empty(),
            [
                result.stage.to_string(),
                place,
                format!("{:?}", row.kind),
                row.level.to_string(),
                result.training.to_string(),
                rate,
                length,
            ],
        )
    };
    let stages = table(
        ["Stage", "Place", "Kind", "Enemy level", "Mid training", "Win rate", "Median win"],
        survey.stages[1].iter().map(stage),
    );
    Ok(html
        + "<h2>Every stage</h2><details><summary>Show the table</summary>"
        + &stages
        + "</details></html>\n")
}

/// Each row comes with whether it is on target.
fn table<const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = (bool, [String; N])>,
) -> String {
    let row = |(met, cells): (bool, [String; N])| {
        format!(
            "<tr{}>{}",
            if met { "" } else { " class=missed" },
            cells.map(|cell| format!("<td>{}", escape(&cell))).concat()
        )
    };
    format!(
        "<table><tr>{}{}</table>",
        header.map(|name| format!("<th>{name}")).concat(),
        rows.map(row).collect::<String>()
    )
}

/// For an element's content; no name is put into an attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
