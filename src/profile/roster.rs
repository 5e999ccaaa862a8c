//! The generals that the player owns, and the pool that they are drawn from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Denied, dice::Dice};
use crate::{
    rules::random::Purpose,
    tables::{Tables, career_rules::RecruitingRules, glyph::General},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Owned {
    pub stars: u8,
    pub shards: u32,
    /// Whether his name is dealt in battle.
    pub brought: bool,
}

impl Owned {
    /// `None` at the last star.
    pub fn next_star(&self, rules: &RecruitingRules) -> Option<u32> {
        rules.star_shards.get(usize::from(self.stars) - 1).map(|&shards| shards.into())
    }

    /// Whether his shards, spent and held, pay for every star.
    pub fn is_full(&self, rules: &RecruitingRules) -> bool {
        self.shards
            >= rules
                .star_shards
                .iter()
                .skip(usize::from(self.stars) - 1)
                .map(|&shards| u32::from(shards))
                .sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Draw {
    pub general: General,
    /// 0 when he is new.
    pub shards: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Roster {
    pub generals: BTreeMap<General, Owned>,
    /// Common draws in a row.
    pub pity: u32,
    draws: Dice,
}

impl Roster {
    pub(super) fn new(seed: u64) -> Self {
        Self { generals: BTreeMap::new(), pity: 0, draws: Dice::new(seed) }
    }

    pub fn in_pool(&self, rules: &RecruitingRules, general: General) -> bool {
        self.generals.get(&general).is_none_or(|owned| !owned.is_full(rules))
    }

    /// Who a rare draw gives, each as likely: those not yet owned, or else any still in the pool.
    pub fn rares(&self, tables: &Tables) -> Vec<General> {
        let rules = &tables.career.recruiting;
        let pool = tables
            .content
            .general_ids()
            .filter(|&general| general != rules.common && self.in_pool(rules, general));
        let (owned, new): (Vec<_>, Vec<_>) =
            pool.partition(|general| self.generals.contains_key(general));
        if new.is_empty() { owned } else { new }
    }

    /// The chance that the next draw is rare; `None` when the pool is full.
    pub fn rare_percent(&self, tables: &Tables) -> Option<u32> {
        let rules = &tables.career.recruiting;
        match (self.in_pool(rules, rules.common), !self.rares(tables).is_empty()) {
            (false, false) => None,
            (true, false) => Some(0),
            (true, true) if self.pity < rules.pity => Some(rules.rare_percent),
            (_, true) => Some(100),
        }
    }

    pub(super) fn draw(&mut self, tables: &Tables) -> Option<Draw> {
        let rules = &tables.career.recruiting;
        let (chance, rares) = (self.rare_percent(tables)?, self.rares(tables));
        let mut stream = self.draws.roll(Purpose::Recruiting);
        let general = if stream.percent(chance) {
            self.pity = 0;
            *stream.pick(&rares)?
        } else {
            // With no rare left to promise, the count stands still.
            self.pity = self.pity.saturating_add(u32::from(!rares.is_empty()));
            rules.common
        };
        Some(self.enrol(rules, general))
    }

    /// Only the first general is brought unasked: each further name thins out the deal.
    pub(super) fn enrol(&mut self, rules: &RecruitingRules, general: General) -> Draw {
        let shards = if self.generals.contains_key(&general) { rules.duplicate_shards } else { 0 };
        let brought = self.generals.is_empty();
        self.generals.entry(general).or_insert(Owned { stars: 1, shards: 0, brought }).shards +=
            shards;
        Draw { general, shards }
    }

    pub fn promote(&mut self, rules: &RecruitingRules, general: General) -> Result<(), Denied> {
        let owned = self.generals.get_mut(&general).ok_or(Denied::NotOwned)?;
        let cost = owned.next_star(rules).ok_or(Denied::TopLevel)?;
        owned.shards = owned.shards.checked_sub(cost).ok_or(Denied::NoShards)?;
        owned.stars += 1;
        Ok(())
    }

    pub fn bring(&mut self, general: General, brought: bool) -> Result<(), Denied> {
        self.generals.get_mut(&general).ok_or(Denied::NotOwned)?.brought = brought;
        Ok(())
    }
}
