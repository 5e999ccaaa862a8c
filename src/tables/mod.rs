//! Reads and validates `numeric/` into typed, immutable tables.
//!
//! `build.rs` compiles this module too, so it imports no sibling.

pub(crate) mod ai;
pub(crate) mod battle_rules;
pub(crate) mod bounds;
pub(crate) mod career_rules;
pub(crate) mod clips;
mod declare;
pub(crate) mod difficulty;
pub(crate) mod document;
pub(crate) mod expedition;
pub(crate) mod forge;
pub(crate) mod glyph;
pub(crate) mod grid;
pub(crate) mod identities;
pub(crate) mod lessons;
pub(crate) mod map;
mod number;
pub(crate) mod players;
mod problem;
pub(crate) mod ranked;
pub(crate) mod records;
pub(crate) mod regions;
pub(crate) mod routes;
mod sheet;
pub(crate) mod shop_rules;
mod slips;
mod source;
pub(crate) mod tactics;
pub(crate) mod targets;
pub(crate) mod ticks;
pub(crate) mod tower;
pub(crate) mod training;
pub(crate) mod trials;
mod unique;
pub(crate) mod warfare;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use bounds::{MAX_AMOUNT, amount};
pub(crate) use declare::{Choice, choice, numbers};
pub use problem::{Problem, Problems};
pub(crate) use source::Source;

use std::{path::Path, sync::Arc};

use {
    ai::AiTable, battle_rules::BattleRules, career_rules::CareerRules, clips::Clips,
    difficulty::DifficultyTable, expedition::Expedition, forge::Forge, identities::IdentityTable,
    lessons::Lessons, players::PlayerModels, ranked::RankedRules, regions::Regions, source::Reader,
    tactics::Tactic, targets::Targets, tower::TowerRules, training::TrainingTable, trials::Trials,
    warfare::Warfare,
};

/// Every file of a set of tables.
pub(crate) const FILES: [&str; 32] = [
    "ai.csv",
    "army_types.csv",
    "battle.ron",
    "career.ron",
    "clips.ron",
    "commanderies.csv",
    "difficulty.csv",
    "equipment.csv",
    "expedition.ron",
    "forge.ron",
    "forge_bands.csv",
    "forge_effects.csv",
    "forge_templates.csv",
    "hosts.csv",
    "identities.csv",
    "lessons.ron",
    "officers.csv",
    "players.ron",
    "ranked.ron",
    "regions.csv",
    "siege.ron",
    "skirmish.ron",
    "strikes.csv",
    "tactics.csv",
    "targets.csv",
    "targets.ron",
    "terrains.ron",
    "tower.ron",
    "training.csv",
    "trials.ron",
    "veterancy.csv",
    "warfare.ron",
];

/// Every number of the game, checked and cross-checked.
#[derive(Debug, PartialEq)]
pub struct Tables {
    pub(crate) battle: Arc<BattleRules>,
    pub(crate) identities: IdentityTable,
    pub(crate) ranked: RankedRules,
    pub(crate) career: CareerRules,
    pub(crate) clips: Clips,
    pub(crate) training: TrainingTable,
    pub(crate) difficulty: DifficultyTable,
    pub(crate) ai: AiTable,
    pub(crate) lessons: Lessons,
    pub(crate) regions: Regions,
    pub(crate) tower: TowerRules,
    pub(crate) tactics: Vec<Tactic>,
    pub(crate) trials: Trials,
    pub(crate) players: PlayerModels,
    pub(crate) targets: Targets,
    pub(crate) warfare: Warfare,
    pub(crate) forge: Forge,
    pub(crate) expedition: Expedition,
}

impl Tables {
    /// Reads a folder laid out like `numeric/`, and lists everything that is wrong with it.
    pub fn from_dir(dir: &Path) -> Result<Self, Problems> {
        Self::read(Source::Folder(dir))
    }

    pub(crate) fn read(source: Source) -> Result<Self, Problems> {
        let reader = Reader::new(source);
        match (Self::read_all(&reader), reader.into_problems()) {
            (Some(tables), problems) if problems.0.is_empty() => Ok(tables),
            (_, problems) => Err(problems),
        }
    }

    /// Reads every file before giving up, so that one run lists the errors of all of them.
    fn read_all(reader: &Reader) -> Option<Self> {
        let battle = BattleRules::read(reader);
        let ranked = RankedRules::read(reader, battle.as_ref());
        let identities = IdentityTable::read(reader);
        let training = TrainingTable::read(reader, ranked.as_ref());
        let ai = AiTable::read(reader);
        let difficulty = DifficultyTable::read(reader, ranked.as_ref(), ai.as_ref());
        let lessons = Lessons::read(reader, battle.as_ref(), ranked.as_ref());
        let regions = Regions::read(reader, lessons.as_ref());
        let (career, clips) = (CareerRules::read(reader), Clips::read(reader));
        let (tower, tactics) = (TowerRules::read(reader, battle.as_ref()), tactics::read(reader));
        let trials = Trials::read(reader, battle.as_ref());
        let targets = Targets::read(reader);
        let warfare = Warfare::read(reader, battle.as_ref());
        let forge = Forge::read(reader);
        let expedition = Expedition::read(reader, battle.as_ref(), warfare.as_ref());
        let players = reader.ron(players::FILE);
        Some(Self {
            battle: Arc::new(battle?),
            identities: identities?,
            ranked: ranked?,
            career: career?,
            clips: clips?,
            training: training?,
            difficulty: difficulty?,
            ai: ai?,
            lessons: lessons?,
            regions: regions?,
            tower: tower?,
            tactics: tactics?,
            trials: trials?,
            players: players?,
            targets: targets?,
            warfare: warfare?,
            forge: forge?,
            expedition: expedition?,
        })
    }
}
