//! Armies, resistances and strikes in words.

use std::fmt::Debug;

use super::Localization;
use crate::{
    rules::warfare::harm::Resistances,
    tables::warfare::{Arm, Equipment, Officer, Skill, Strike, StrikeEffect, WarRules},
    tables::{Tables, expedition::Combo},
};

impl Localization {
    /// The translation of `kind-Variant`.
    pub fn choice(&self, kind: &str, variant: impl Debug) -> String {
        self.get(&format!("{kind}-{variant:?}"))
    }

    /// A filter or a wish, as its name over its value.
    pub fn wanted(&self, name: &str, value: &Option<String>) -> String {
        format!(
            "{}\n{}",
            self.get(&format!("wanted-{name}")),
            value.clone().unwrap_or_else(|| self.get("wanted-any"))
        )
    }

    pub fn officer<'a>(&self, officer: &'a Officer) -> &'a str {
        self.named(&officer.name_zh, &officer.name_en)
    }

    pub fn veteran_arm(&self, arm: Arm, rank: u32) -> String {
        let name = self.choice("arm", arm);
        if rank == 0 { name } else { self.with("veteran-arm", &[("arm", &name), ("rank", &rank)]) }
    }

    /// Empty if he has none.
    pub fn resistances(&self, of: Resistances) -> String {
        let each = [
            ("ward", of.ward),
            ("physical", of.physical),
            ("spell", of.spell),
            ("fire", of.fire),
            ("missile", of.missile),
            ("weakness", of.fire_weakness),
        ];
        let held = each.into_iter().filter(|&(_, percent)| percent > 0);
        let parts: Vec<_> = held
            .map(|(kind, percent)| format!("{} {percent}%", self.get(&format!("resist-{kind}"))))
            .collect();
        parts.join(" · ")
    }

    pub fn ratings(&self, equipment: &Equipment) -> String {
        let ratings = self.with(
            "ratings",
            &[
                ("attack", &equipment.attack),
                ("defence", &equipment.defence),
                ("speed", &equipment.speed),
            ],
        );
        let [physical, missile, fire_weakness] =
            [equipment.physical, equipment.missile, equipment.fire_weakness]
                .map(|percent| percent as i32);
        let resistances = self.resistances(Resistances {
            physical,
            missile,
            fire_weakness,
            ..Default::default()
        });
        [ratings, resistances].join("\n").trim_end().into()
    }

    pub fn effect(&self, rules: &WarRules, effect: StrikeEffect, strength: f64) -> String {
        let share =
            if effect == StrikeEffect::Execute { rules.strikes.execute_at } else { strength };
        self.with(
            &format!("does-{effect:?}"),
            &[("amount", &self.precise(strength)), ("percent", &(share * 100.0).round())],
        )
    }

    /// What a skill does, with its figure.
    pub fn knack(&self, tables: &Tables, skill: Skill) -> String {
        let rules = &tables.expedition.siege.skills;
        let figure = match skill {
            Skill::Scout => tables.warfare.rules.ground.scouting,
            Skill::Swift => rules.swift,
            Skill::Stealth => rules.stealth_attack,
            Skill::Counterplot => rules.counterplot * 100.0,
            Skill::Duellist => rules.duellist,
            Skill::Assault => rules.assault,
            Skill::Breach => rules.breach,
            Skill::Builder => rules.builder,
            Skill::Foot => rules.foot,
            Skill::Cavalry => rules.cavalry,
            Skill::Missiles => rules.missiles,
            Skill::Naval => rules.naval,
            Skill::Insight => rules.insight.into(),
            _ => 0.0,
        };
        self.with(&format!("about-knack-{skill:?}"), &[("n", &self.precise(figure))])
    }

    pub fn combo(&self, tables: &Tables, combo: Combo) -> String {
        let rules = &tables.expedition.siege.skills;
        let figure = match combo {
            Combo::Gale => rules.gale,
            Combo::Torrent => rules.torrent,
            Combo::Ambush => rules.ambush_spotting,
            Combo::Gatekeeper => rules.gatekeeper,
            Combo::Sage => rules.sage_wait,
            Combo::Raid => 0.0,
        };
        self.with(&format!("about-combo-{combo:?}"), &[("n", &self.precise(figure))])
    }

    pub fn strike(&self, rules: &WarRules, strike: &Strike) -> String {
        self.with(
            "strike-summary",
            &[
                ("power", &strike.power.round()),
                ("cost", &strike.cost),
                ("style", &self.choice("style", strike.style)),
                ("reach", &self.choice("reach", strike.reach)),
                ("effect", &self.effect(rules, strike.effect, strike.strength)),
            ],
        )
    }
}
