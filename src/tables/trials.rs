//! `trials.ron`: a short battle in which to try each general.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    battle_rules::BattleRules,
    bounds::amount,
    glyph::General,
    lessons::{ScriptedWave, check_script},
    map::{Face, Map},
    shop_rules::HAND,
    source::Reader,
    ticks::Ticks,
};

pub(crate) const FILE: &str = "trials.ron";

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trials {
    pub time_limit: Ticks,
    #[serde(deserialize_with = "amount")]
    pub our_castle: f64,
    #[serde(deserialize_with = "super::unique::unique")]
    trials: BTreeMap<General, Trial>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trial {
    pub points: u32,
    #[serde(deserialize_with = "amount")]
    pub castle: f64,
    pub map: Map,
    pub cards: Vec<Face>,
    pub waves: Vec<ScriptedWave>,
}

impl Trials {
    pub(super) fn read(reader: &Reader, battle: Option<&BattleRules>) -> Option<Self> {
        let (trials, battle): (Self, _) = (reader.ron(FILE)?, battle?);
        reader.accept(FILE, battle.check_crowd(trials.time_limit));
        for general in General::ALL {
            let checked = trials
                .trials
                .get(&general)
                .ok_or("expected a trial".into())
                .and_then(|trial| trial.check(battle, general));
            reader.accept(FILE, checked.map_err(|fault| format!("{general:?}: {fault}")));
        }
        Some(trials)
    }

    /// The reader has checked that each general has one.
    pub fn of(&self, general: General) -> &Trial {
        &self.trials[&general]
    }
}

impl Trial {
    fn check(&self, battle: &BattleRules, general: General) -> Result<(), String> {
        let dealt = |half| {
            self.cards
                .iter()
                .take(HAND)
                .any(|&face| matches!(face, Face::Tile(glyph, _) if glyph == half))
        };
        if !general.halves().into_iter().all(dealt) {
            return Err(format!("expected both halves of his name in the first {HAND} cards"));
        }
        battle.check_map(&self.map, self.points)?;
        check_script(&self.waves)
    }
}
