//! A trait in words, from its row.

use std::fmt::Display;

use super::Localization;
use crate::tables::{
    glyph::Spelling,
    tactics::Tactic,
    ticks::{Ticks, seconds},
    traits::{
        Against, Change, Crowd, Effect, Operation, Sides, Stat, Target, Trait, Trigger, Whom,
    },
};

impl Localization {
    pub fn traits(&self, traits: &[Trait]) -> String {
        self.sentences(traits.iter().map(|each| self.one_trait(each)))
    }

    pub fn one_trait(&self, each: &Trait) -> String {
        let sentence = self.with(
            "trait",
            &[("when", &self.trigger(each.trigger)), ("effect", &self.trait_effect(each))],
        );
        match each.side {
            Sides::Ours => sentence,
            Sides::Theirs => self.with("trait-theirs", &[("trait", &sentence)]),
            Sides::Both => self.with("trait-both", &[("trait", &sentence)]),
        }
    }

    /// A line for each of its traits. A change that holds all the time needs no sentence.
    pub fn tactic_effect(&self, tactic: &Tactic) -> String {
        let line = |each: &Trait| match (each.standing_stat(), each.trigger, &each.effect) {
            (Some((stat, change, against)), ..) => self.stat_change(stat, change, against),
            (_, Trigger::Win, &Effect::Repair(change)) => {
                format!("{} {}", self.get("stat-Repair"), self.change(change, true))
            }
            _ => self.one_trait(each),
        };
        let points =
            (tactic.points > 0).then(|| self.with("tactic-points", &[("points", &tactic.points)]));
        Vec::from_iter(tactic.traits.iter().map(line).chain(points)).join("\n")
    }

    fn trigger(&self, trigger: Trigger) -> String {
        let counted = |key, every: u32| self.with(key, &[("every", &every)]);
        match trigger {
            Trigger::Melee { every } => counted("when-melee", every),
            Trigger::Arrow { every } => counted("when-arrow", every),
            Trigger::Hit { every } => counted("when-hit", every),
            Trigger::Kill { every } => counted("when-kill", every),
            Trigger::Timer { every } => self.with("when-timer", &[("seconds", &seconds(every.0))]),
            Trigger::Wounded { below } => {
                self.with("when-wounded", &[("percent", &self.percent(below))])
            }
            Trigger::Enter => self.get("when-enter"),
            Trigger::Fall => self.get("when-fall"),
            Trigger::Always => self.get("when-always"),
            Trigger::Wave => self.get("when-wave"),
            Trigger::Tile => self.get("when-tile"),
            Trigger::Fork => self.get("when-fork"),
            Trigger::Gate => self.get("when-gate"),
            Trigger::Deal => self.get("when-deal"),
            Trigger::Purchase => self.get("when-purchase"),
            Trigger::Reroll => self.get("when-reroll"),
            Trigger::Win => self.get("when-win"),
        }
    }

    fn target(&self, each: &Trait) -> String {
        let soldiers = |whom, count: u32| {
            self.with(
                if whom == Whom::Allies { "whom-allies" } else { "whom-enemies" },
                &[("count", &count)],
            )
        };
        let crowd = |key, Crowd { whom, count, range }| {
            let soldiers = soldiers(whom, count);
            let within =
                range.map(|range| self.with("whom-within", &[("range", &self.precise(range))]));
            self.with(key, &[("soldiers", &soldiers), ("within", &within.unwrap_or_default())])
        };
        let has_victim = each.trigger.is_blow() || matches!(each.trigger, Trigger::Kill { .. });
        match each.target {
            Target::Bearer => self.get("whom-self"),
            Target::Victim => self.get("whom-victim"),
            Target::Attacker => self.get("whom-attacker"),
            Target::Nearest(near) => crowd("whom-nearest", near),
            Target::Weakest(near) => crowd("whom-weakest", near),
            Target::Circle(near) => {
                crowd(if has_victim { "whom-round-victim" } else { "whom-round-self" }, near)
            }
            Target::Line { count, .. } => {
                self.with("whom-line", &[("soldiers", &soldiers(Whom::Enemies, count))])
            }
            Target::Castle(Whom::Allies) => self.get("whom-own-castle"),
            Target::Castle(Whom::Enemies) => self.get("whom-enemy-castle"),
            Target::LongestRoad => self.get("whom-longest-road"),
            Target::EveryRoad => self.get("whom-every-road"),
            Target::Card => self.get("whom-card"),
            Target::Hand => self.get("whom-hand"),
        }
    }

    fn trait_effect(&self, each: &Trait) -> String {
        let target = self.target(each);
        let say = |key, value: &dyn Display, characters: &dyn Display| {
            self.with(key, &[("target", &target), ("value", value), ("characters", characters)])
        };
        let plain = |key, value: &dyn Display| say(key, value, &"");
        let timed = |key, effect: String, time: Option<Ticks>| match time {
            Some(time) => self.with(key, &[("effect", &effect), ("seconds", &seconds(time.0))]),
            None => effect,
        };
        let either = |[any, some]: [_; 2], value: &dyn Display, characters: &Spelling| {
            say(if characters.0.is_empty() { any } else { some }, value, characters)
        };
        match each.effect {
            Effect::Damage { share, over } => {
                timed("does-over", plain("does-damage", &self.percent(share)), over)
            }
            Effect::Heal { share } => plain("does-heal", &self.percent(share)),
            Effect::Shield { share } => plain("does-shield", &self.percent(share)),
            Effect::Rise { share } => plain("does-rise", &self.percent(share)),
            Effect::Stun { lasts } => plain("does-stun", &seconds(lasts.0)),
            Effect::Slow { share, lasts } => {
                timed("does-for", plain("does-slow", &self.percent(share)), lasts)
            }
            Effect::Push { distance } => plain("does-push", &self.precise(distance)),
            Effect::Stat { stat, change, against, lasts } => {
                let key = if each.target == Target::Bearer { "does-own-stat" } else { "does-stat" };
                timed(
                    "does-for",
                    plain(key, &self.stat_change(stat, change, against).to_lowercase()),
                    lasts,
                )
            }
            Effect::Dodge { blows } => plain("does-dodge", &blows),
            Effect::Summon { soldiers, ref spelling } => {
                either(["does-summon", "does-summon-with"], &soldiers, spelling)
            }
            Effect::Points { points } => plain("does-points", &points),
            Effect::Repair(change) => plain("does-repair", &self.change(change, true)),
            Effect::AddLayers { layers, ref characters } => {
                either(["does-deepen", "does-add-layers"], &layers, characters)
            }
            Effect::CopyLayers { copies } => plain("does-copy-layers", &(copies + 1)),
            Effect::Send { soldiers } => plain("does-send", &soldiers),
            Effect::Pace { factor } => {
                plain("does-pace", &self.change(Change::times(factor), false))
            }
            Effect::Price { change, ref characters } => {
                either(["does-price", "does-price-of"], &self.change(change, true), characters)
            }
            Effect::Weight { factor, ref characters } => {
                say("does-weight", &self.precise(factor), characters)
            }
        }
    }

    fn stat_change(&self, stat: Stat, change: Change, against: Against) -> String {
        let name = self.choice("stat", stat);
        let name = match against {
            Against::Any => name,
            Against::Soldier => self.with("against-Soldier", &[("stat", &name)]),
            Against::Elite => self.with("against-Elite", &[("stat", &name)]),
            Against::Castle => self.with("against-Castle", &[("stat", &name)]),
        };
        format!("{name} {}", self.change(change, stat.is_amount()))
    }

    /// +3, or +20%.
    fn change(&self, Change { operation, value }: Change, is_amount: bool) -> String {
        let signed = |change: f64| {
            format!("{}{}", if change < 0.0 { '−' } else { '+' }, self.precise(change.abs()))
        };
        match (operation, is_amount) {
            (Operation::Add, true) => signed(value),
            (Operation::Add, false) => signed(value * 100.0) + "%",
            (Operation::Multiply, _) => signed((value - 1.0) * 100.0) + "%",
        }
    }

    fn percent(&self, share: f64) -> String {
        self.precise(share * 100.0)
    }
}
