//! `lessons.ron`: the authored stages, with their maps and any scripted cards and waves.

use serde::{Deserialize, Serialize};

use super::{
    ai::MAX_WAVE_SOLDIERS,
    battle_rules::{BattleRules, MAX_SIDE_SOLDIERS},
    bounds::count,
    glyph::Spelling,
    grid::Cell,
    map::{Face, Map, Terrain},
    ranked::RankedRules,
    reader::Reader,
    ticks::Ticks,
};

pub(crate) const FILE: &str = "lessons.ron";

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    pub stage: u32,
    pub teaches: Topic,
    pub points: u32,
    #[serde(default, deserialize_with = "count::<_, 0, { super::regions::BACKDROPS - 1 }>")]
    pub backdrop: u32,
    pub map: Map,
    /// Dealt in order before any card is drawn by chance.
    #[serde(default)]
    pub cards: Vec<Face>,
    #[serde(default)]
    pub waves: Vec<ScriptedWave>,
    /// A way to play the scripted cards. In the tutorial the player is led through it.
    #[serde(default)]
    pub steps: Vec<LessonStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum Topic {
    Road,
    BladeShield,
    HorseArcher,
    Forks,
    SideGates,
    Rock,
    Walls,
    DrillGrounds,
    OffCentre,
    Rejoining,
    Review,
}

/// `Place` takes a hand slot and a cell, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum LessonStep {
    Place(u8, Cell),
    Harvest(u8),
    Reroll,
    Start,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScriptedWave {
    pub at: Ticks,
    pub soldiers: Vec<Spelling>,
}

pub(crate) fn check_script(waves: &[ScriptedWave]) -> Result<(), String> {
    let sizes = waves.iter().map(|wave| wave.soldiers.len());
    if !waves.is_sorted_by(|a, b| a.at < b.at) {
        Err("expected each wave later than the one before".into())
    } else if sizes.clone().any(|size| size > MAX_WAVE_SOLDIERS as usize) {
        Err(format!("a wave is limited to {MAX_WAVE_SOLDIERS} soldiers"))
    } else if sizes.sum::<usize>() > MAX_SIDE_SOLDIERS as usize {
        Err(format!("a side is limited to {MAX_SIDE_SOLDIERS} soldiers"))
    } else {
        Ok(())
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Lessons(Vec<Lesson>);

impl Lessons {
    pub(super) fn read(
        reader: &Reader,
        battle: Option<&BattleRules>,
        ranked: Option<&RankedRules>,
    ) -> Option<Self> {
        let mut lessons: Vec<Lesson> = reader.ron(FILE)?;
        lessons.sort_by_key(|lesson| lesson.stage);
        if let Some((stage, lesson)) =
            (1..).zip(&lessons).find(|(stage, lesson)| lesson.stage != *stage)
        {
            let message =
                format!("found stage {}, expected {stage}: each from 1 up, once", lesson.stage);
            return reader.accept(FILE, Err(message));
        }
        let (battle, ranked) = battle.zip(ranked)?;
        if lessons.len() < ranked.tutorial_stages as usize {
            return reader.accept(
                FILE,
                Err(format!("expected all {} tutorial stages", ranked.tutorial_stages)),
            );
        }
        for lesson in &lessons {
            let checked = lesson.check(battle, ranked);
            reader
                .accept(FILE, checked.map_err(|fault| format!("stage {}: {fault}", lesson.stage)));
        }
        Some(Self(lessons))
    }

    pub fn get(&self, stage: u32) -> Option<&Lesson> {
        self.0.get(stage.checked_sub(1)? as usize)
    }

    pub fn last_stage(&self) -> u32 {
        self.0.len() as u32
    }
}

impl Lesson {
    fn check(&self, battle: &BattleRules, ranked: &RankedRules) -> Result<(), String> {
        if self.waves.is_empty() == (self.stage <= ranked.tutorial_stages) {
            return Err("expected waves in every tutorial stage and in no other".into());
        }
        let is_off = |step: &&LessonStep| matches!(step, LessonStep::Place(_, cell) if self.map.terrain(*cell) == Terrain::Gap);
        if let Some(step) = self.steps.iter().find(is_off) {
            return Err(format!("found the step {step:?}, expected a cell of its map"));
        }
        battle.check_map(&self.map, self.points)?;
        check_script(&self.waves)
    }
}
