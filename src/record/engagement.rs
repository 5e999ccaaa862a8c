//! What a battle under the field rules adds to a snapshot.

use std::sync::Arc;

use super::{Side, Siege};
use crate::{
    rules::{damage::Health, stats::Boost, warfare::ground::Ground},
    tables::{
        battle_rules::FieldRules,
        numbers,
        warfare::{
            Equipment, Grade, Land, Officer, Size, Skill, TerrainProfile, Veterancy, WarRules,
        },
    },
};

numbers! {
    struct Engagement {
        rules: Arc<WarRules>,
        land: Land,
        #[serde(rename = "lie")]
        terrain: TerrainProfile,
        /// The two forces: ours, then theirs.
        forces: [Force; 2],
        /// Only an expedition's battle has this.
        #[serde(default)]
        siege: Option<Siege>,
    }

    struct Force {
        equipment: Equipment,
        grade: Grade,
        veterancy: Veterancy,
        officer: Option<Officer>,
        /// Whether its castle has an outer wall.
        rampart: bool,
    }
}

impl Engagement {
    pub fn force(&self, side: Side) -> &Force {
        &self.forces[side as usize]
    }

    pub fn ground<'a>(&'a self, field: &'a FieldRules) -> Ground<'a> {
        Ground { rules: &self.rules, terrain: &self.terrain, field }
    }

    /// What a side's equipment and veterancy do to its soldiers' stats.
    pub fn boost(&self, side: Side) -> Boost {
        let (Force { equipment, veterancy, .. }, worth) = (self.force(side), &self.rules.by_rating);
        let (attack_factor, health_factor) =
            self.host(side).map_or((1.0, 1.0), |host| (host.attack, host.health));
        let swift = self
            .siege
            .as_ref()
            .filter(|_| self.force(side).knows(Skill::Swift))
            .map_or(1.0, |siege| siege.rules.skills.swift);
        let attack = worth.attack[equipment.attack as usize - 1] * veterancy.attack * attack_factor;
        Boost {
            melee: attack,
            ranged: attack,
            health: equipment.health * veterancy.health * health_factor,
            range: if equipment.archer == Size::VeryLarge { equipment.engine_range } else { 1.0 },
            march: worth.march[equipment.speed as usize - 1] * swift,
            ..Boost::NONE
        }
    }

    /// Whether its outer wall stands, with this much of its castle left.
    pub fn has_rampart(&self, side: Side, castle: Health) -> bool {
        self.force(side).rampart && castle.share_left() > 1.0 - self.rules.rampart.share
    }

    pub(super) fn check(&self) -> Result<(), String> {
        self.siege.as_ref().map_or(Ok(()), |siege| siege.rules.check())?;
        self.rules.check().and_then(|()| self.terrain.check())
    }
}

impl Force {
    pub fn knows(&self, skill: Skill) -> bool {
        self.officer.as_ref().is_some_and(|officer| officer.skills.contains(&skill))
    }
}
