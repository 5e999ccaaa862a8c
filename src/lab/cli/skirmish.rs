//! `yizi-lab skirmish`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{CommandOutput, Failure, args::SampleArgs, commands::with_progress, text};
use crate::{
    battle::Recording,
    lab::{
        MODEL_NOTE, seeds,
        skirmish::{EVENTS, SkirmishResult, Skirmishes},
        verdicts::percent,
    },
    players::{Player, PlayerLevel},
    profile::Skirmish,
    record::atomic_write,
    tables::{
        Choice, Tables,
        warfare::{Arm, Grade, Land},
    },
};

#[derive(Args)]
pub(super) struct SkirmishArgs {
    /// plain, forest, ford, hill or pass
    #[arg(long, value_name = "T", default_value = "plain", value_parser = Land::parse)]
    terrain: Land,
    /// standard, mobile, heavy, rattan or siege
    #[arg(long, value_name = "TYPE", default_value = "standard", value_parser = Arm::parse)]
    ours: Arm,
    #[arg(long, value_name = "TYPE", default_value = "standard", value_parser = Arm::parse)]
    theirs: Arm,
    /// The enemy's: levy, militia, trained, regular, crack or elite [default: the one that the game offers first]
    #[arg(long, value_parser = Grade::parse)]
    grade: Option<Grade>,
    /// Who leads us, by Chinese or English name [default: the strongest]
    #[arg(long, value_name = "NAME")]
    officer: Option<String>,
    /// Our veterancy
    #[arg(long, value_name = "N", default_value_t = 0)]
    rank: u32,
    #[arg(long, value_enum, default_value_t = PlayerLevel::Normal)]
    player: PlayerLevel,
    #[command(flatten)]
    sample: SampleArgs,
    /// Write the first run's replay to this file
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

pub(super) fn run(tables: &Tables, args: &SkirmishArgs) -> Result<CommandOutput, Failure> {
    let (&SkirmishArgs { terrain: land, ours, theirs, rank, player: skill, sample, .. }, first) =
        (args, Skirmish::first(tables));
    let top = tables.warfare.rank(u32::MAX).rank;
    if rank > top {
        return Err(Failure::Usage(format!("--rank: found {rank}, expected 0 to {top}")));
    }
    let officer =
        args.officer.as_deref().map_or(Ok(0), |name| officer_named(tables, name.trim()))?;
    let terms = Skirmish { land, ours, theirs, grade: args.grade.unwrap_or(first.grade), officer };
    let batch = Skirmishes { tables, terms, rank, skill, runs: sample.runs, seed: sample.seed };
    if let Some(file) = &args.replay {
        atomic_write::clear_drafts_beside(file);
        let mut recording = Recording::new(batch.snapshot(seeds(sample.seed, 1)[0]));
        Player::new(tables, skill).play(&mut recording);
        recording
            .to_replay()
            .save(file)
            .map_err(|error| Failure::about(file, format!("cannot be written: {error}")))?;
    }
    let result = with_progress(Some(sample.runs.into()), |progress| batch.run(progress));
    let mut json = json!(result);
    json["note"] = json!(MODEL_NOTE);
    Ok(CommandOutput { text: summary(&result), json, passed: true })
}

fn officer_named(tables: &Tables, name: &str) -> Result<u8, Failure> {
    let ours = || tables.warfare.our_officers();
    let place = ours()
        .position(|officer| officer.name_zh == name || officer.name_en.eq_ignore_ascii_case(name));
    place.map(|place| place as u8).ok_or_else(|| {
        let known: Vec<_> =
            ours().map(|officer| format!("{} ({})", officer.name_zh, officer.name_en)).collect();
        Failure::Usage(format!("--officer: found \"{name}\", expected one of {}", known.join(", ")))
    })
}

fn summary(result: &SkirmishResult) -> String {
    let rows = EVENTS.iter().map(|(rule, name, _)| {
        [rule.to_string(), name.to_string(), result.events[name].to_string()]
    });
    format!(
        "{}\nwon {}/{}: {} (95%: {}), median {}\n{MODEL_NOTE}",
        text::headed(["rule", "event", "count"], rows),
        result.wins,
        result.runs,
        percent(result.win_rate),
        result.win_rate_ci95.map(percent).join("-"),
        text::length(result.median_s),
    )
}
