//! What the tables say with no battle fought: the enemy's pressure, and income against cost.

use serde::Serialize;

use super::inspect::waves;
use crate::{
    career::{FrozenTowerRun, throwaway_battle},
    profile::Lineup,
    record::{Enemy, Side},
    rules::{
        build::Build,
        pressure::{brought, later_growth, wanted},
    },
    tables::{Tables, difficulty::Difficulty, ticks::seconds},
};

/// The enemy's builds are random, so a stage's pressure is a mean over this many seeds.
const SEEDS: u64 = 8;
/// How many floors past the last template are listed.
const LATER_FLOORS: u32 = 10;

/// What the enemy brings each second.
#[derive(Serialize)]
pub(crate) struct StagePressure {
    pub stage: u32,
    pub health: f64,
    pub damage: f64,
}

#[derive(Serialize)]
pub(crate) struct FloorPressure {
    pub floor: u32,
    pub name: String,
    pub health: f64,
    pub damage: f64,
    pub anchor_health: f64,
    pub anchor_damage: f64,
    pub health_scale: f64,
    pub attack_scale: f64,
}

/// Measures each stage over the time that earns a loss its full reward, which covers nearly every battle.
pub(crate) fn stage_pressure(tables: &Tables) -> Vec<StagePressure> {
    let span = seconds(tables.ranked.full_loss_reward_at.0);
    let stage = |stage| {
        let snapshot = throwaway_battle(tables, stage, 0);
        let stat_sources = snapshot.stat_sources(Side::Theirs);
        let sent =
            (0..SEEDS).flat_map(|seed| waves(tables, stage, seed)).filter(|wave| wave.time <= span);
        let all_stats: Vec<_> = sent
            .flat_map(|wave| wave.soldiers)
            .map(|soldier| stat_sources.stats(&Build::spelled(stat_sources.content, &soldier)))
            .collect();
        let each_second = |total: f64| total / SEEDS as f64 / span;
        StagePressure {
            stage,
            health: each_second(
                all_stats.iter().map(|stats| stats.toughness(stat_sources.formula)).sum(),
            ),
            damage: each_second(all_stats.iter().map(|stats| stats.damage_per_second()).sum()),
        }
    };
    (1..=tables.ranked.last_stage).map(stage).collect()
}

pub(crate) fn floor_pressure(tables: &Tables) -> Vec<FloorPressure> {
    let (rules, frozen_run) =
        (&tables.tower, FrozenTowerRun::freeze(tables, &Lineup::even_with(tables, 1), 0, 0));
    let floor = |floor| {
        let snapshot = frozen_run.floor(floor, None);
        let Enemy::Garrison(garrison) = &snapshot.enemy else { return None };
        let (base, anchor, growth) = (
            brought(rules, &snapshot.stat_sources(Side::Theirs), floor),
            wanted(rules, floor),
            later_growth(rules, floor),
        );
        Some(FloorPressure {
            floor,
            name: garrison.template.name_zh.clone(),
            health: base.health * garrison.health_scale,
            damage: base.attack * garrison.attack_scale,
            anchor_health: anchor.health * growth.health,
            anchor_damage: anchor.attack * growth.attack,
            health_scale: garrison.health_scale,
            attack_scale: garrison.attack_scale,
        })
    };
    (1..=rules.floors.len() as u32 + LATER_FLOORS).filter_map(floor).collect()
}

#[derive(Serialize)]
pub(crate) struct Ledger {
    pub stage: u32,
    pub reward: u64,
    /// The gold from one win of each earlier stage, and nothing else.
    pub income: u64,
    pub enemy_level: u32,
    /// The cost of training all four tracks to the enemy's level.
    pub cost: u64,
    /// The level in all four tracks that the income pays for.
    pub affordable_level: u32,
}

pub(crate) fn economy(tables: &Tables) -> Vec<Ledger> {
    let running =
        |total: &mut u64, amount: u64| Some(std::mem::replace(total, total.saturating_add(amount)));
    let level_costs = tables.training.rows().iter().map(|row| row.costs.iter().flatten().sum());
    let cost_to: Vec<u64> = level_costs.scan(0, running).collect();
    let incomes = tables.difficulty.rows().iter().map(|row| row.reward).scan(0, running);
    let ledger = |((stage, row), income): ((u32, &Difficulty), u64)| Ledger {
        stage,
        reward: row.reward,
        income,
        enemy_level: row.level,
        cost: cost_to[row.level as usize - 1],
        affordable_level: cost_to.partition_point(|&cost| cost <= income) as u32,
    };
    (1..).zip(tables.difficulty.rows()).zip(incomes).map(ledger).collect()
}
