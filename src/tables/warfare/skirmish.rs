//! `skirmish.ron`: one battle under the field rules, on the player's own terms.

use std::collections::BTreeMap;

use super::{Arm, Grade, Land, Officer};
use crate::tables::{
    Choice, battle_rules::BattleRules, bounds::*, numbers, reader::Reader, ticks::Ticks,
};

pub(crate) const FILE: &str = "skirmish.ron";

numbers! {
    struct SkirmishRules {
        time_limit: Ticks,
        points: u32 = "whole",
        castle: f64 = "amount",
        rocks: u32 = "count::<_, 0, 6>",
        drills: u32 = "count::<_, 0, 4>",
        /// Where the enemy has an outer wall.
        ramparts: Vec<Land>,
        /// Who leads each type of enemy, by Chinese name.
        leaders: BTreeMap<Arm, String> = "crate::tables::unique::unique",
        /// The enemy's veterancy, by grade.
        ranks: [u32; 6],
        first_grade: Grade,
        experience: Pay,
    }

    struct Pay { win: u32 = "whole", loss: u32 = "whole" }
}

impl SkirmishRules {
    pub(super) fn read(
        reader: &Reader,
        battle: Option<&BattleRules>,
        officers: Option<&[Officer]>,
    ) -> Option<Self> {
        let rules: Self = reader.ron(FILE)?;
        reader.accept(FILE, rules.check(battle?, officers?)).map(|()| rules)
    }

    fn check(&self, battle: &BattleRules, officers: &[Officer]) -> Result<(), String> {
        battle.check_crowd(self.time_limit)?;
        battle.shop.check_opening(self.points)?;
        let is_led = |arm: &&Arm| {
            officers.iter().any(|officer| Some(&officer.name_zh) == self.leaders.get(arm))
        };
        match Arm::ALL.iter().find(|arm| !is_led(arm)) {
            Some(arm) => Err(format!("leaders: expected a name_zh of officers.csv for {arm:?}")),
            None => Ok(()),
        }
    }
}

impl Pay {
    pub fn of(&self, won: bool) -> u32 {
        if won { self.win } else { self.loss }
    }
}
