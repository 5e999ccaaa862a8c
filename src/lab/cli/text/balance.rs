//! Campaigns, curves, differences, tuning and verdicts as text.

use super::{headed, length, number};
use crate::lab::{
    MODEL_NOTE,
    campaign::CampaignResult,
    counted,
    curves::{FloorPressure, Ledger, StagePressure},
    diff::{CellChange, StageChange},
    sim::StageResult,
    tune::{Lever, Tuned},
    verdicts::{TargetVerdict, percent},
};

fn tenths(value: f64) -> String {
    format!("{value:.1}")
}

fn shift(before: &StageResult, after: &StageResult) -> [String; 2] {
    [
        [before, after].map(|result| percent(result.win_rate)).join(" → "),
        [before, after].map(|result| length(result.median_win_s)).join(" → "),
    ]
}

pub(in crate::lab::cli) fn campaign(result: &CampaignResult) -> String {
    let rows = result.stages.iter().map(|row| {
        [
            row.stage.to_string(),
            tenths(row.median_level),
            format!("{:.2}", row.mean_losses),
            row.longest_streak.to_string(),
            tenths(row.mean_days),
        ]
    });
    format!(
        "{}\ncompleted: {} of {}\nlosses: mean {:.1} (95%: {})\nlongest losing streak: {}; of 95% of paths: {}\ndays: {:.1}, of which waiting: {:.1}\n{MODEL_NOTE}",
        headed(["stage", "level", "losses", "streak", "day"], rows),
        result.completed,
        counted(result.paths, "path"),
        result.mean_losses,
        result.mean_losses_ci95.map(tenths).join(" to "),
        result.longest_streak,
        result.p95_longest_streak,
        result.mean_days,
        result.mean_days_waiting,
    )
}

pub(in crate::lab::cli) fn pressure(stages: &[StagePressure], floors: &[FloorPressure]) -> String {
    let stages =
        stages.iter().map(|row| [row.stage.to_string(), tenths(row.health), tenths(row.damage)]);
    let floors = floors.iter().map(|row| {
        let [health, anchor_health, damage, anchor_damage] =
            [row.health, row.anchor_health, row.damage, row.anchor_damage].map(tenths);
        [
            row.floor.to_string(),
            row.name.clone(),
            health,
            anchor_health,
            damage,
            anchor_damage,
            number(row.health_scale),
            number(row.attack_scale),
        ]
    });
    let floor_header =
        ["floor", "name", "health/s", "anchor", "damage/s", "anchor", "health ×", "attack ×"];
    format!(
        "{}\n\n{}",
        headed(["stage", "health/s", "damage/s"], stages),
        headed(floor_header, floors)
    )
}

pub(in crate::lab::cli) fn economy(stages: &[Ledger]) -> String {
    let row = |row: &Ledger| {
        [
            row.stage.into(),
            row.reward,
            row.income,
            row.cost,
            row.enemy_level.into(),
            row.affordable_level.into(),
        ]
        .map(|cell: u64| cell.to_string())
    };
    headed(
        [
            "stage",
            "reward",
            "income so far",
            "cost of enemy's level",
            "enemy's level",
            "affordable level",
        ],
        stages.iter().map(row),
    )
}

pub(in crate::lab::cli) fn diff(cells: &[CellChange], stages: &[StageChange]) -> String {
    if cells.is_empty() {
        return "The tables are the same.".into();
    }
    let cells = cells
        .iter()
        .map(|cell| [cell.file, &cell.row, &cell.column, &cell.old, &cell.new].map(String::from));
    let stages = stages.iter().map(|stage| {
        let ([rate, length], flag) =
            (shift(&stage.old, &stage.new), if stage.beyond_noise { "BEYOND NOISE" } else { "" });
        [
            stage.stage.to_string(),
            if stage.changed { "changed" } else { "neighbour" }.into(),
            rate,
            length,
            flag.into(),
        ]
    });
    format!(
        "{}\n\n{}\n{MODEL_NOTE}",
        headed(["file", "row", "column", "old", "new"], cells),
        headed(["stage", "", "win rate", "median win", ""], stages)
    )
}

pub(in crate::lab::cli) fn tune(stages: &[Tuned]) -> String {
    let rows = stages.iter().map(|stage| {
        let [rate, length] = shift(&stage.before, &stage.after);
        let missed = Vec::from_iter(stage.after.missed.iter().map(|miss| miss.target())).join(", ");
        let cause = if stage.held_by_neighbours { "; a neighbour is too far off" } else { "" };
        let lever = if stage.scaled == Lever::Basics { "basics" } else { "soldiers" };
        [
            stage.stage.to_string(),
            format!("{lever} ×{:.2}", stage.budget_factor),
            stage.castle_factor.map(number).join(" → "),
            rate,
            length,
            if missed.is_empty() { missed } else { format!("MISSED {missed}{cause}") },
        ]
    });
    format!(
        "{}\n{MODEL_NOTE}",
        headed(["stage", "budget", "castle", "win rate", "median win", ""], rows)
    )
}

pub(in crate::lab::cli) fn verdicts(verdicts: &[TargetVerdict]) -> String {
    let row = |verdict: &TargetVerdict| {
        [
            if verdict.met { "met" } else { "MISSED" },
            &verdict.target,
            &verdict.wanted,
            &verdict.found,
        ]
        .map(String::from)
    };
    format!("{}\n{MODEL_NOTE}", headed(["", "target", "wanted", "found"], verdicts.iter().map(row)))
}
