//! One function a command.

use std::{fs, path::Path};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::{
    Failure, Report,
    args::{SimArgs, UnitArgs},
    text,
};
use crate::{
    lab::{
        check::warnings,
        inspect,
        sim::{Batch, StageResult, TrainingChoice},
    },
    record::Replay,
    tables::{Problem, Problems, Tables},
};

pub(super) fn check(tables: Result<Tables, Problems>) -> Report {
    let sentences =
        |problems: Vec<Problem>| problems.iter().map(ToString::to_string).collect::<Vec<_>>();
    let (errors, warnings) = match tables {
        Ok(tables) => (Vec::new(), sentences(warnings(&tables))),
        Err(problems) => (sentences(problems.0), Vec::new()),
    };
    Report {
        text: text::check(&errors, &warnings),
        passed: errors.is_empty(),
        json: json!({ "errors": errors, "warnings": warnings }),
    }
}

fn within(flag: &str, value: u32, most: u32) -> Result<(), Failure> {
    if (1..=most).contains(&value) {
        Ok(())
    } else {
        Err(Failure::Usage(format!("{flag}: found {value}, expected 1 to {most}")))
    }
}

pub(super) fn unit(tables: &Tables, args: &UnitArgs) -> Result<Report, Failure> {
    args.training
        .iter()
        .try_for_each(|&level| within("--training", level, tables.ranked.max_level))?;
    within("--reference-level", args.reference_level, tables.ranked.max_level)?;
    within("--stars", args.stars.into(), tables.career.recruiting.max_stars())?;
    let unit = inspect::unit(tables, &args.chars, args.training, args.stars, args.reference_level);
    Ok(Report { text: text::unit(&unit), json: json!(unit), passed: true })
}

pub(super) fn waves(tables: &Tables, stage: u32, seed: u64) -> Report {
    let waves = inspect::waves(tables, stage, seed);
    Report { text: text::waves(&waves), json: json!({ "waves": waves }), passed: true }
}

pub(super) fn replay(file: &Path) -> Result<Report, Failure> {
    let replay = Replay::load(file).map_err(|error| Failure::about(file, error))?;
    let replayed = inspect::replay(&replay).map_err(|error| Failure::about(file, error))?;
    Ok(Report { text: text::replay(&replayed), json: json!(replayed), passed: true })
}

pub(super) fn sim(tables: &Tables, args: &SimArgs) -> Result<Report, Failure> {
    if let TrainingChoice::Level(level) = args.training {
        within("--training", level, tables.ranked.max_level)?;
    }
    if let Some(dir) = &args.replays {
        fs::create_dir_all(dir)
            .map_err(|error| Failure::about(dir, format!("cannot be made: {error}")))?;
    }
    let batch = Batch {
        tables,
        runs: args.runs,
        seed: args.seed,
        training: args.training,
        generals: &args.generals,
    };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} battles, {eta} left")
        .expect("a valid template");
    let progress = ProgressBar::new(args.stages.clone().count() as u64 * u64::from(args.runs))
        .with_style(style);
    let results: Vec<_> =
        args.stages.clone().map(|stage| batch.stage(stage, &|| progress.inc(1))).collect();
    progress.finish_and_clear();
    if let Some(dir) = &args.replays {
        results.iter().try_for_each(|result| write_replays(&batch, result, dir))?;
    }
    let json = json!({ "note": text::MODEL_NOTE, "player": args.player, "seed": args.seed, "results": results });
    Ok(Report { text: text::sim(&results), json, passed: true })
}

fn write_replays(batch: &Batch, result: &StageResult, dir: &Path) -> Result<(), Failure> {
    for (name, seed) in ["best", "median", "worst"].into_iter().zip(result.notable) {
        let file = dir.join(format!("stage-{}-{name}.ron", result.stage));
        let saved = batch.record(result.stage, seed).save(&file);
        saved.map_err(|error| Failure::about(&file, format!("cannot be written: {error}")))?;
    }
    Ok(())
}
