//! Battles, floors and tactics in words.

use super::{Language, Localization};
use crate::{
    record::{Enemy, Mode, Snapshot},
    tables::Tables,
};

impl Localization {
    /// A name that a table gives in both languages.
    pub fn named<'a>(&self, chinese: &'a str, english: &'a str) -> &'a str {
        if self.language == Language::Chinese { chinese } else { english }
    }

    pub fn region<'a>(&self, tables: &'a Tables, stage: u32) -> &'a str {
        let region = tables.regions.of(stage);
        self.named(&region.name_zh, &region.name_en)
    }

    pub fn stage(&self, stage: u32) -> String {
        self.with("stage", &[("number", &self.numeral(stage))])
    }

    pub fn floor(&self, floor: u32) -> String {
        self.with("floor", &[("number", &self.numeral(floor))])
    }

    pub fn battle(&self, snapshot: &Snapshot) -> String {
        match snapshot.mode {
            Mode::Ranked => self.stage(snapshot.stage),
            Mode::Puzzle => self.get("puzzle"),
            Mode::Field(ref engagement) => engagement.siege.as_ref().map_or_else(
                || self.choice("land", engagement.land),
                |siege| self.named(&siege.place[0], &siege.place[1]).into(),
            ),
            Mode::Tower(_) => self.floor(snapshot.stage),
            Mode::Trial(general) => {
                self.with("trial-of", &[("general", &self.general(&snapshot.content, general))])
            }
        }
    }

    /// With the name of its region or floor, if it has one.
    pub fn battle_and_place(&self, tables: &Tables, snapshot: &Snapshot) -> String {
        let place = match (&snapshot.mode, &snapshot.enemy) {
            (_, Enemy::Garrison(garrison)) => {
                self.named(&garrison.template.name_zh, &garrison.template.name_en)
            }
            (Mode::Ranked | Mode::Puzzle, _) if tables.lessons.get(snapshot.stage).is_none() => {
                self.region(tables, snapshot.stage)
            }
            _ => return self.battle(snapshot),
        };
        format!("{} · {place}", self.battle(snapshot))
    }
}
