//! `lessons.ron`: the authored stages, with their maps and any scripted cards and waves.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    ai::MAX_WAVE_SOLDIERS,
    battle_rules::{BattleRules, MAX_SIDE_SOLDIERS},
    glyph::Spelling,
    grid::Cell,
    map::{Face, Map, Terrain},
    ranked::RankedRules,
    reader::Reader,
    regions::BACKDROPS,
    schema::{Constant, Kind, Table, constants, variants},
    ticks::Ticks,
};

pub(crate) const FILE: &str = "lessons.ron";

pub(crate) const TABLE: Table = Table::ron::<Vec<Lesson>>(
    FILE,
    [
        "The authored stages. After the last, maps come from the seed.",
        "手工设计的关卡。其后的地图随机生成。",
    ],
);

constants! {
    struct Lesson {
        stage: u32, "The stage. Each from 1 up appears once." "关卡号。从 1 起，每关一条。";
        teaches: Topic, "The topic that it introduces." "本关教学的主题。";
        points: u32 as Points, "What the player starts with." "开局的建造点。";
        backdrop: u32 [0, BACKDROPS - 1] = "0", "The number of the landscape behind it." "背景图的编号。";
        map: Map, "Its board." "本关的棋盘。";
        cards: Vec<Face> = "[]",
            "These are dealt in order before any card is drawn by chance." "随机发牌之前，依次发出的牌。";
        waves: Vec<ScriptedWave> = "[]",
            "The enemy of a tutorial stage. No other stage has any." "教程关的敌军。其他关不得填写。";
        steps: Vec<LessonStep> = "[]",
            "A way to play those cards, with slots and cells from 0. The tutorial says guide-STAGE-STEP at each."
            "这些牌的打法，手牌位与格子从 0 数起。教程每步显示 guide-关-步 的译文。";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, VariantArray)]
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

impl Constant for Topic {
    const KIND: Kind = Kind::Choice(|| variants(Self::VARIANTS));
}

/// `Place` takes a hand slot and a cell, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum LessonStep {
    Place(u8, Cell),
    /// Either of two placements, as the player likes.
    Choose((u8, Cell), (u8, Cell)),
    Harvest(u8),
    Reroll,
    Start,
    /// The next step is not shown until this time.
    Wait(Ticks),
    /// Plant the flag, and take it up.
    Hold,
    Advance,
}

impl Constant for LessonStep {
    const KIND: Kind = Kind::Like(
        "Place(0, 12), Choose((1, 7), (2, 7)), Harvest(4), Reroll, Start, Wait(9.0), Hold, Advance",
    );
}

constants! {
    #[derive(Serialize)]
    struct ScriptedWave {
        at: Ticks, "When it comes, which is later than the wave before." "出兵时间，须晚于上一波。";
        soldiers: Vec<Spelling>,
            "Each soldier has one character a layer. An empty text is a bare soldier."
            "每名士兵一层写一字。空文字是白板士兵。";
    }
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
            return reader.ok_or_report(FILE, Err(message));
        }
        let (battle, ranked) = battle.zip(ranked)?;
        if lessons.len() < ranked.tutorial_stages as usize {
            return reader.ok_or_report(
                FILE,
                Err(format!("expected all {} tutorial stages", ranked.tutorial_stages)),
            );
        }
        for lesson in &lessons {
            let checked = lesson.check(battle, ranked);
            reader.ok_or_report(
                FILE,
                checked.map_err(|fault| format!("stage {}: {fault}", lesson.stage)),
            );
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
        let is_gap = |cell| self.map.terrain(cell) == Terrain::Gap;
        let is_off = |step: &&LessonStep| match **step {
            LessonStep::Place(_, cell) => is_gap(cell),
            LessonStep::Choose((_, one), (_, other)) => is_gap(one) || is_gap(other),
            _ => false,
        };
        if let Some(step) = self.steps.iter().find(is_off) {
            return Err(format!("found the step {step:?}, expected a cell of its map"));
        }
        battle.check_map(&self.map, self.points)?;
        check_script(&self.waves)
    }
}
