//! `siege.ron`: what an expedition's battle adds to the field rules.

use crate::tables::{
    battle_rules::BattleRules, bounds::*, choice, numbers, reader::Reader, ticks::Ticks,
    warfare::Skill,
};

pub(crate) const FILE: &str = "siege.ron";

choice!(
    /// A stratagem, or the order to split off a force.
    Stratagem {
        Fire "fire" "火攻",
        Flood "flood" "水攻",
        Rumour "rumour" "伪报",
        Taunt "taunt" "挑衅",
        Rally "rally" "鼓舞",
        Restore "restore" "回复",
        Detach "detach" "分兵",
    }
);

choice!(
    /// 技能组合
    Combo {
        Raid "raid" "奇袭",
        Gale "gale" "疾风",
        Torrent "torrent" "激流",
        Ambush "ambush" "伏路",
        Gatekeeper "gatekeeper" "把关",
        Sage "sage" "军师",
    }
);

numbers! {
    struct SiegeRules {
        /// The soldiers that an army is split into.
        companies: u32 = "count::<_, 1, 200>",
        day: Ticks,
        days: u32 = "count::<_, 1, 60>",
        /// A computer that defends keeps so many back, until `sallies_at` of its town is left.
        kept_within: u32 = "percent",
        sallies_at: f64 = "share",
        /// The share of his melee with which a soldier answers a blow.
        counter: f64 = "share",
        /// The depths at which each type's soldiers enter, in turn; in the order of `Arm::ALL`.
        formations: [Vec<f64>; 5],
        morale: MoraleRules,
        plots: StratagemRules,
        skills: SkillRules,
        /// In the order of `Combo::ALL`.
        combos: [Vec<Skill>; 6],
    }

    /// Losses are by the day.
    struct MoraleRules {
        short_supply: u32 = "percent",
        hungry: f64 = "factor",
        starving: f64 = "factor",
        /// For each day already fought.
        long_fighting: f64 = "factor",
        /// When everyone is as tired as can be.
        fatigue: f64 = "factor",
        heavy_arms: f64 = "factor",
        company_lost: f64 = "factor",
        /// On attack, at 0 and at 100.
        attack: [f64; 2] = "each_positive",
    }

    struct StratagemRules {
        first: Ticks,
        every: Ticks,
        /// For a strategy of 100.
        damage: f64 = "positive",
        targets: u32 = "count::<_, 1, 100>",
        /// Chances for each soldier, at a strategy of 100.
        harm_confuses: f64 = "share",
        rumour_confuses: f64 = "share",
        taunt_confuses: f64 = "share",
        confusion: Ticks,
        rally: f64 = "factor",
        /// The share of fatigue that 回复 takes away.
        restores: f64 = "share",
        duel: f64 = "share",
        /// The lead in prowess that makes a duel certain.
        sure_duel: f64 = "positive",
        duel_morale: f64 = "factor",
        detachment: u32 = "count::<_, 1, 200>",
        /// Shares of the field from his own wall.
        flank_at: f64 = "share",
        raid_at: f64 = "share",
        /// A computer waits for this many targets.
        worth_at: u32 = "percent",
    }

    /// Factors, but for `insight` and `duellist`, which are points.
    struct SkillRules {
        swift: f64 = "positive",
        steady_confusion: f64 = "share",
        stealth_spotting: f64 = "share",
        stealth_attack: f64 = "positive",
        counterplot: f64 = "share",
        duellist: f64 = "factor",
        assault: f64 = "positive",
        assault_confuses: f64 = "share",
        breach: f64 = "positive",
        builder: f64 = "positive",
        foot: f64 = "positive",
        cavalry: f64 = "positive",
        missiles: f64 = "positive",
        naval: f64 = "positive",
        insight: u32 = "percent",
        gale: f64 = "positive",
        torrent: f64 = "positive",
        ambush_spotting: f64 = "share",
        ambush_confuses: f64 = "share",
        gatekeeper: f64 = "positive",
        sage_wait: f64 = "share",
    }
}

impl SiegeRules {
    pub(super) fn read(reader: &Reader, battle: Option<&BattleRules>) -> Option<Self> {
        let rules: Self = reader.ron(FILE)?;
        let checked = rules
            .check()
            .and_then(|()| battle.map_or(Ok(()), |battle| battle.check_crowd(rules.time_limit())));
        reader.accept(FILE, checked).map(|()| rules)
    }

    pub fn check(&self) -> Result<(), String> {
        let is_formation = |depths: &Vec<f64>| {
            !depths.is_empty() && depths.iter().all(|depth| (0.0..=1.0).contains(depth))
        };
        if !self.formations.iter().all(is_formation) {
            return Err("expected each formation to have some depths, each from 0 to 1".into());
        }
        Ticks::try_from(f64::from(self.time_limit()))
            .map(drop)
            .map_err(|fault| format!("day × days: {fault}"))
    }

    pub fn time_limit(&self) -> Ticks {
        Ticks(self.day.0 * self.days)
    }

    pub fn completes(&self, skills: &[Skill], combo: Combo) -> bool {
        self.combos[combo as usize].iter().all(|skill| skills.contains(skill))
    }
}

/// The value this far from 0 to 100 along a range.
pub(crate) fn along([low, high]: [f64; 2], points: f64) -> f64 {
    low + (high - low) * points / 100.0
}
