//! `trials.ron`: a short battle in which to try each general.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    battle_rules::BattleRules,
    bounds::amount,
    content::Content,
    glyph::{General, Glyph},
    lessons::{ScriptedWave, check_script},
    map::{Face, Map},
    reader::Reader,
    shop_rules::HAND,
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

#[derive(Clone, Debug, PartialEq, Deserialize)]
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
    /// A general with no trial of his own gets the first general's, with his name on the cards.
    pub(super) fn read(
        reader: &Reader,
        battle: Option<&BattleRules>,
        content: Option<&Content>,
    ) -> Option<Self> {
        let (mut rules, battle, content): (Self, _, _) = (reader.ron(FILE)?, battle?, content?);
        reader.accept(FILE, battle.check_crowd(rules.time_limit));
        for (&general, trial) in &rules.trials {
            let known = content.general(general).ok_or("expected a general of generals.csv".into());
            let checked = known.and_then(|_| trial.check(battle, general));
            reader.accept(FILE, checked.map_err(|fault| format!("{general}: {fault}")));
        }
        let first = content.general_ids().find_map(|id| Some((id, rules.trials.get(&id)?.clone())));
        let (lender, trial) = reader.accept(FILE, first.ok_or("expected a trial".into()))?;
        for general in content.general_ids() {
            rules.trials.entry(general).or_insert_with(|| trial.lent(lender, general));
        }
        Some(rules)
    }

    /// Each general of the tables has one.
    pub fn of(&self, general: General) -> Option<&Trial> {
        self.trials.get(&general)
    }
}

impl Trial {
    fn lent(&self, from: General, to: General) -> Self {
        let his = |glyph: Glyph| {
            from.halves()
                .iter()
                .position(|&half| half == glyph)
                .map_or(glyph, |half| to.halves()[half])
        };
        let card = |&face| {
            if let Face::Tile(glyph, shape) = face { Face::Tile(his(glyph), shape) } else { face }
        };
        Self { cards: self.cards.iter().map(card).collect(), ..self.clone() }
    }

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
