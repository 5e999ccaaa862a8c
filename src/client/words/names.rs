//! Battles, floors and tactics in words.

use super::{Language, Words};
use crate::{
    record::{Enemy, Mode, Snapshot},
    tables::{
        Tables,
        glyph::Identity,
        tactics::{Operation, Tactic, Target},
    },
};

impl Words {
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
                self.with("trial-of", &[("general", &self.identity(Identity::General(general)))])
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

    /// Worded from its row, so that a new tactic needs no translation.
    pub fn tactic_effect(&self, tactic: &Tactic) -> String {
        let signed = |change: f64| {
            format!("{}{}", if change < 0.0 { '−' } else { '+' }, self.precise(change.abs()))
        };
        let change = match (tactic.operation, tactic.stat.is_amount()) {
            (Operation::Add, true) => signed(tactic.value),
            (Operation::Add, false) => signed(tactic.value * 100.0) + "%",
            (Operation::Multiply, _) => signed((tactic.value - 1.0) * 100.0) + "%",
        };
        let stat = self.get(&format!("stat-{:?}", tactic.stat));
        let effect = match tactic.target {
            Target::Any => format!("{stat} {change}"),
            target => format!(
                "{} {change}",
                self.with(&format!("against-{target:?}"), &[("stat", &stat)])
            ),
        };
        match tactic.points {
            0 => effect,
            points => format!("{effect}\n{}", self.with("tactic-points", &[("points", &points)])),
        }
    }
}
