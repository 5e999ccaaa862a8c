//! `tower.ron`: the rules, elites and floors of 通天塔.

use serde::{Deserialize, Serialize};

use super::{
    battle_rules::{BattleRules, MAX_SIDE_SOLDIERS},
    bounds::{amount, count, positive, up_to},
    lessons::{ScriptedWave, check_script},
    reader::Reader,
    ticks::Ticks,
    traits::{OwnerKind, Trait, check_all},
};

pub(crate) const FILE: &str = "tower.ron";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TowerRules {
    pub opens_at_score: u32,
    pub free_entries: u32,
    pub time_limit: Ticks,
    #[serde(deserialize_with = "amount")]
    pub castle: f64,
    pub points: u32,
    pub floor_points: u32,
    #[serde(deserialize_with = "up_to::<_, 1_000_000>")]
    pub repair: f64,
    #[serde(deserialize_with = "count::<_, 0, 100>")]
    pub growth_cap: u32,
    #[serde(deserialize_with = "count::<_, 0, 6>")]
    pub rocks: u32,
    #[serde(deserialize_with = "count::<_, 0, 4>")]
    pub drills: u32,
    #[serde(deserialize_with = "count::<_, 0, 10>")]
    pub walls: u32,
    #[serde(default, deserialize_with = "count::<_, 0, { super::regions::BACKDROPS - 1 }>")]
    pub backdrop: u32,
    pub gold: FloorGold,
    pub token_floors: Vec<u32>,
    pub tactics: TacticRules,
    pub elite_stun: Ticks,
    pub anchors: Vec<Anchor>,
    #[serde(deserialize_with = "positive")]
    pub later_health: f64,
    #[serde(deserialize_with = "positive")]
    pub later_attack: f64,
    pub elites: Vec<EliteStats>,
    pub floors: Vec<FloorTemplate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FloorGold {
    base: u32,
    per_floor: u32,
    most: u32,
}

impl FloorGold {
    pub fn of(self, floor: u32) -> u64 {
        self.per_floor.saturating_mul(floor).saturating_add(self.base).min(self.most).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TacticRules {
    #[serde(deserialize_with = "count::<_, 1, 1000>")]
    pub every: u32,
    #[serde(deserialize_with = "count::<_, 1, 3>")]
    pub offered: u32,
    #[serde(deserialize_with = "count::<_, 1, 3>")]
    pub slots: u32,
}

impl TacticRules {
    pub fn due_at(self, floor: u32) -> bool {
        floor.saturating_sub(1).is_multiple_of(self.every)
    }
}

/// The health and the damage a second that the enemy brings each second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Anchor {
    pub floor: u32,
    #[serde(deserialize_with = "amount")]
    pub health: f64,
    #[serde(deserialize_with = "amount")]
    pub damage: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EliteStats {
    pub name_zh: String,
    pub name_en: String,
    #[serde(deserialize_with = "positive")]
    pub health: f64,
    #[serde(deserialize_with = "positive")]
    pub melee: f64,
    #[serde(deserialize_with = "up_to::<_, 100_000>")]
    pub ranged: f64,
    #[serde(deserialize_with = "up_to::<_, 100_000>")]
    pub range: f64,
    pub interval: Ticks,
    #[serde(deserialize_with = "positive")]
    pub speed: f64,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub reduction: f64,
    /// His rows of `traits.csv`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<Trait>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FloorTemplate {
    pub name_zh: String,
    pub name_en: String,
    #[serde(deserialize_with = "amount")]
    pub castle: f64,
    pub repeat: Ticks,
    pub waves: Vec<ScriptedWave>,
    #[serde(default)]
    pub elite: Option<EliteVisit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EliteVisit {
    pub name_zh: String,
    pub at: Ticks,
}

impl FloorTemplate {
    pub fn check(&self, time_limit: Ticks) -> Result<(), String> {
        check_script(&self.waves)?;
        let soldiers: usize = self.waves.iter().map(|wave| wave.soldiers.len()).sum();
        if soldiers == 0 || self.waves.iter().any(|wave| wave.at > self.repeat) {
            return Err("expected at least one soldier, and no wave later than repeat".into());
        }
        if self.elite.as_ref().is_some_and(|visit| visit.at > time_limit) {
            return Err("expected the elite within the time limit".into());
        }
        if soldiers * time_limit.0.div_ceil(self.repeat.0) as usize > MAX_SIDE_SOLDIERS as usize {
            return Err(format!("a side is limited to {MAX_SIDE_SOLDIERS} soldiers"));
        }
        Ok(())
    }
}

impl TowerRules {
    pub(super) fn read(reader: &Reader, battle: Option<&BattleRules>) -> Option<Self> {
        let rules: Self = reader.ron(FILE)?;
        reader.accept(FILE, rules.check(battle?))?;
        Some(rules)
    }

    pub fn check(&self, battle: &BattleRules) -> Result<(), String> {
        battle.check_crowd(self.time_limit)?;
        battle.shop.check_opening(self.points)?;
        self.elites.iter().try_for_each(|elite| check_all(&elite.traits, OwnerKind::Elite))?;
        let ends = self
            .anchors
            .first()
            .zip(self.anchors.last())
            .map(|(first, last)| (first.floor, last.floor as usize));
        if ends != Some((1, self.floors.len()))
            || !self.anchors.is_sorted_by(|a, b| a.floor < b.floor)
        {
            return Err(format!(
                "expected anchors that rise from floor 1 to the last, {}",
                self.floors.len()
            ));
        }
        for (floor, template) in (1..).zip(&self.floors) {
            template.check(self.time_limit).map_err(|fault| format!("floor {floor}: {fault}"))?;
            if let (Some(visit), None) = (&template.elite, self.elite_of(template)) {
                return Err(format!(
                    "floor {floor}: found \"{}\", expected one of elites",
                    visit.name_zh
                ));
            }
        }
        Ok(())
    }

    /// Floors past the last reuse its template.
    pub fn template(&self, floor: u32) -> &FloorTemplate {
        &self.floors[(floor as usize).clamp(1, self.floors.len()) - 1]
    }

    pub fn elite_of(&self, template: &FloorTemplate) -> Option<&EliteStats> {
        let visit = template.elite.as_ref()?;
        self.elites.iter().find(|elite| elite.name_zh == visit.name_zh)
    }
}
