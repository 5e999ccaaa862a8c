//! Many battles of one stage, played by a model.

use std::{collections::BTreeMap, str::FromStr};

use rayon::prelude::*;
use serde::Serialize;

use super::statistics::{interval_95, median};
use crate::{
    battle::{Battle, Recording},
    career::freeze,
    players::Player,
    profile::Lineup,
    record::{Ending, Replay, Snapshot},
    rules::random::{Purpose, Stream},
    tables::{Tables, glyph::General, ticks::seconds},
};

/// The army's four levels: beside the stage's own, or fixed.
#[derive(Clone, Copy, Debug)]
pub(super) enum TrainingChoice {
    Low,
    Mid,
    High,
    Level(u32),
}

impl FromStr for TrainingChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "low" => Ok(Self::Low),
            "mid" => Ok(Self::Mid),
            "high" => Ok(Self::High),
            level => {
                level.parse().map(Self::Level).map_err(|_| "expected low, mid, high or a level")
            }
        }
    }
}

pub(super) struct Batch<'a> {
    pub tables: &'a Tables,
    pub runs: u32,
    pub seed: u64,
    pub training: TrainingChoice,
    /// Brought in place of the stage's usual general.
    pub generals: &'a [General],
}

#[derive(Serialize)]
pub(super) struct StageResult {
    pub stage: u32,
    pub kind: u8,
    pub training: u32,
    pub runs: u32,
    pub wins: u32,
    pub win_rate: f64,
    pub win_rate_ci95: [f64; 2],
    pub median_win_s: Option<f64>,
    pub median_loss_s: Option<f64>,
    pub loss_reasons: BTreeMap<Ending, u32>,
    /// The mean share of our castle that was left.
    pub castle_left: f64,
    pub ticks: u64,
    /// The seeds of the best, median and worst run.
    #[serde(skip)]
    pub notable: [u64; 3],
}

struct Run {
    seed: u64,
    won: bool,
    ending: Ending,
    ticks: u32,
    castles_left: [f64; 2],
}

impl Batch<'_> {
    fn level(&self, stage: u32) -> u32 {
        let (level, spread) =
            (self.tables.difficulty.row(stage).level, self.tables.players.training_spread);
        let wanted = match self.training {
            TrainingChoice::Low => level.saturating_sub(spread),
            TrainingChoice::Mid => level,
            TrainingChoice::High => level.saturating_add(spread),
            TrainingChoice::Level(level) => level,
        };
        wanted.clamp(1, self.tables.ranked.max_level)
    }

    fn snapshot(&self, stage: u32, seed: u64) -> Snapshot {
        let lineup =
            Lineup { levels: [self.level(stage); 4], ..Lineup::even_with(self.tables, stage) };
        freeze(self.tables, stage, &lineup.bringing(self.generals), seed)
    }

    /// A stage's seeds depend on neither the other stages nor the number of threads.
    pub fn stage(&self, stage: u32, on_run: &(impl Fn() + Sync)) -> StageResult {
        let batch_seed = Stream::new(self.seed, Purpose::LabRuns).seed();
        let mut seeds = Stream::new(batch_seed ^ u64::from(stage), Purpose::LabRuns);
        let seeds: Vec<_> = (0..self.runs).map(|_| seeds.seed()).collect();
        let play = |seed| {
            let outcome =
                Player::normal(self.tables).play(&mut Battle::new(self.snapshot(stage, seed)));
            on_run();
            Run {
                seed,
                won: outcome.won(),
                ending: outcome.ending,
                ticks: outcome.ticks,
                castles_left: outcome.castles_left,
            }
        };
        self.summarise(stage, seeds.into_par_iter().map(play).collect())
    }

    fn summarise(&self, stage: u32, mut runs: Vec<Run>) -> StageResult {
        // Best first: by the lead in castles, then a quick win or a long defence.
        let lead = |run: &Run| run.castles_left[0] - run.castles_left[1];
        let haste = |run: &Run| if run.won { i64::from(run.ticks) } else { -i64::from(run.ticks) };
        runs.sort_by(|a, b| lead(b).total_cmp(&lead(a)).then(haste(a).cmp(&haste(b))));

        let length =
            |won| median(runs.iter().filter(|run| run.won == won).map(|run| seconds(run.ticks)));
        let mut loss_reasons = BTreeMap::from([(Ending::CastleFell, 0), (Ending::OutOfTime, 0)]);
        for run in runs.iter().filter(|run| !run.won) {
            *loss_reasons.entry(run.ending).or_default() += 1;
        }
        let wins = self.runs - loss_reasons.values().sum::<u32>();
        StageResult {
            stage,
            kind: self.tables.difficulty.row(stage).kind as u8,
            training: self.level(stage),
            runs: self.runs,
            wins,
            win_rate: f64::from(wins) / f64::from(self.runs),
            win_rate_ci95: interval_95(wins, self.runs),
            median_win_s: length(true),
            median_loss_s: length(false),
            loss_reasons,
            castle_left: runs.iter().map(|run| run.castles_left[0]).sum::<f64>()
                / f64::from(self.runs),
            ticks: runs.iter().map(|run| u64::from(run.ticks)).sum(),
            notable: [0, runs.len() / 2, runs.len() - 1].map(|place| runs[place].seed),
        }
    }

    /// Plays one run again, this time keeping its hashes.
    pub fn record(&self, stage: u32, seed: u64) -> Replay {
        let mut recording = Recording::new(self.snapshot(stage, seed));
        Player::normal(self.tables).play(&mut recording);
        recording.to_replay()
    }
}
