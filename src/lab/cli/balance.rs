//! The commands that measure and tune the whole game.

use std::{path::Path, sync::Arc};

use serde_json::json;

use super::{
    CommandOutput, Failure,
    args::{CampaignArgs, SampleArgs},
    commands::with_progress,
    text,
};
use crate::{
    lab::{
        MODEL_NOTE,
        campaign::{CampaignResult, Campaigns, summarise},
        curves, diff,
        judging::judge,
        report, rewrite,
        sim::{Batch, NEVER},
        target_survey::survey,
        tune::{GAINS, tune as tune_stage},
    },
    record::atomic_write,
    tables::{Overlay, Source, Tables},
};

fn unwritable(path: &Path) -> impl Fn(std::io::Error) -> Failure {
    move |error| Failure::about(path, format!("cannot be written: {error}"))
}

pub(super) fn campaign(
    source: Source,
    overlay: Option<&Overlay>,
    args: &CampaignArgs,
) -> Result<CommandOutput, Failure> {
    let tables = Arc::new(Tables::read(source, overlay)?);
    args.write_targets.iter().try_for_each(|out| rewrite::claim(out).map_err(unwritable(out)))?;
    let (
        &CampaignArgs { paths, seed, player: skill, visits_per_day, videos, stall: stalls, .. },
        to,
    ) = (args, args.to.unwrap_or(tables.ranked.last_stage));
    let result = with_progress(Some(u64::from(to) * u64::from(paths)), |progress| {
        summarise(
            &Campaigns {
                tables: &tables,
                progress,
                to,
                paths,
                seed,
                skill,
                visits_per_day,
                videos,
                stalls,
            }
            .play(),
            to,
        )
    });
    if let Some(out) = &args.write_targets {
        rewrite::write(
            &arriving_with(Tables::read(source, overlay)?, &result),
            source,
            overlay,
            out,
        )
        .map_err(unwritable(out))?;
    }
    let mut json = json!(result);
    (json["note"], json["player"]) = (json!(MODEL_NOTE), json!(skill));
    Ok(CommandOutput {
        text: text::campaign(&result),
        json,
        passed: result.completed == result.paths,
    })
}

/// Sets each stage's mid training to what the paths arrived with.
fn arriving_with(mut tables: Tables, result: &CampaignResult) -> Tables {
    let (spread, top) = (tables.players.training_spread, tables.ranked.max_level);
    for stage in &result.stages {
        if let Some(target) = tables.targets.stages.get_mut(&stage.stage) {
            let mid = stage.median_level.round() as u32;
            target.training =
                [mid.saturating_sub(spread).max(1), mid, mid.saturating_add(spread).min(top)];
        }
    }
    tables
}

pub(super) fn pressure(tables: &Tables) -> CommandOutput {
    let (stages, floors) = (curves::stage_pressure(tables), curves::floor_pressure(tables));
    CommandOutput {
        text: text::pressure(&stages, &floors),
        json: json!({ "stages": stages, "floors": floors }),
        passed: true,
    }
}

pub(super) fn economy(tables: &Tables) -> CommandOutput {
    let stages = curves::economy(tables);
    CommandOutput { text: text::economy(&stages), json: json!({ "stages": stages }), passed: true }
}

/// An overlay applies to the new set only.
pub(super) fn diff(
    old: &Path,
    (new, overlay): (&Path, Option<&Overlay>),
    &SampleArgs { runs, seed }: &SampleArgs,
) -> Result<CommandOutput, Failure> {
    let [old, new] = [(old, None), (new, overlay)].map(|(dir, overlay)| {
        Tables::read(Source::Folder(dir), overlay).map_err(|problems| {
            Failure::Data(
                problems.0.iter().map(|problem| format!("{}: {problem}", dir.display())).collect(),
            )
        })
    });
    let (old, new) = (old?, new?);
    let affected = diff::affected(
        &Batch::standard(&old, &|| {}, runs, seed),
        &Batch::standard(&new, &|| {}, runs, seed),
    );
    let stages: Vec<_> =
        with_progress(Some(2 * affected.len() as u64 * u64::from(runs)), |progress| {
            let [old, new] =
                [&old, &new].map(|tables| Batch::standard(tables, progress, runs, seed));
            affected
                .into_iter()
                .map(|(stage, changed)| diff::compare(&old, &new, stage, changed))
                .collect()
        });
    let cells = diff::changes(&old, &new);
    Ok(CommandOutput {
        text: text::diff(&cells, &stages),
        json: json!({ "note": MODEL_NOTE, "cells": cells, "stages": stages }),
        passed: true,
    })
}

pub(super) fn tune(
    source: Source,
    overlay: Option<&Overlay>,
    stages: std::ops::RangeInclusive<u32>,
    out: &Path,
    &SampleArgs { runs, seed }: &SampleArgs,
) -> Result<CommandOutput, Failure> {
    let mut tables = Tables::read(source, overlay)?;
    if !stages.clone().any(|stage| tables.targets.stages.contains_key(&stage)) {
        return Err(Failure::Usage("--stages: none of these has a target to be tuned to".into()));
    }
    rewrite::claim(out).map_err(unwritable(out))?;
    let battles = stages.clone().count() as u64 * u64::from(runs) * (GAINS.len() as u64 + 1);
    let tuned: Vec<_> = with_progress(Some(battles), |progress| {
        stages
            .filter_map(|stage| tune_stage(&mut tables, progress, &NEVER, stage, runs, seed))
            .collect()
    });
    rewrite::write(&tables, source, overlay, out).map_err(unwritable(out))?;
    let passed = tuned.iter().all(|stage| stage.after.missed.is_empty());
    Ok(CommandOutput {
        text: text::tune(&tuned),
        json: json!({ "note": MODEL_NOTE, "stages": tuned }),
        passed,
    })
}

pub(super) fn report(
    tables: Tables,
    out: &Path,
    &SampleArgs { runs, seed }: &SampleArgs,
) -> Result<CommandOutput, Failure> {
    // The path is checked now, before minutes are spent on play.
    atomic_write::prepare(out).map_err(unwritable(out))?;
    let tables = Arc::new(tables);
    let survey = with_progress(None, |progress| survey(&tables, progress, runs, seed));
    let verdicts = judge(&tables, &survey);
    let page = report::page(&tables, &survey, &verdicts, runs, seed)
        .map_err(|error| Failure::about(out, format!("cannot be drawn: {error}")))?;
    atomic_write::write(out, page).map_err(unwritable(out))?;
    let passed = verdicts.iter().all(|verdict| verdict.met);
    Ok(CommandOutput {
        text: text::verdicts(&verdicts),
        json: json!({ "note": MODEL_NOTE, "targets": verdicts }),
        passed,
    })
}
