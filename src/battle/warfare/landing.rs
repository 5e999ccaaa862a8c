//! The one place where blows become damage under the field rules.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    body::{Body, Posture, SoldierFatigue, Stripped},
    knocks::{Shove, Shoves},
    officers::Leader,
    war::{War, WarfareStep},
};
use crate::{
    battle::state::{
        Blow, BlowKind, Blows, Castles, Clock, Event, Events, Life, Position, RuleApplied, Soldier,
        Tally, Tick, Victim,
    },
    record::Side,
    rules::{
        compare::at_most,
        warfare::harm::{DamageParts, Nature, rend},
    },
    tables::warfare::{Strike, StrikeEffect, Style},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, land_blows.in_set(WarfareStep::Harm));
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Fighter {
    pub soldier: &'static Soldier,
    body: &'static Body,
    pub position: &'static Position,
    posture: &'static Posture,
    pub leads: Has<Leader>,
    pub life: &'static mut Life,
    pub fatigue: &'static mut SoldierFatigue,
    stripped: &'static mut Stripped,
}

/// A blow with all that its attacker adds to it.
pub(super) struct Hit<'a> {
    attack: f64,
    piercing: f64,
    nature: Nature,
    is_melee: bool,
    art: Option<&'a Strike>,
}

impl<'a> Hit<'a> {
    fn of(
        war: &'a War,
        blow: &Blow,
        attacker: &FighterReadOnlyItem,
        target: Option<&Position>,
    ) -> Self {
        let (force, here) = (war.force(attacker.soldier.side), attacker.position.0);
        let art = force
            .officer
            .as_ref()
            .map(|officer| &officer.strike)
            .filter(|_| blow.kind == BlowKind::Art);
        let (style, missile) = (art.map(|art| art.style), !blow.kind.is_melee());
        let footing =
            war.hindrance(attacker.soldier.side, here.x, attacker.body.size).filter(|_| !missile);
        let aspect = match target {
            Some(there) => war.rules.facing.at(here.ahead(attacker.soldier.side, there.0)),
            None => force.equipment.castle,
        };
        Self {
            attack: blow.attack
                * aspect
                * footing.map_or(1.0, |hindrance| hindrance.melee)
                * attacker.fatigue.penalty(&war.rules.fatigue).attack,
            piercing: if style == Some(Style::Piercing) { 1.0 } else { force.equipment.piercing },
            nature: Nature {
                spell: style == Some(Style::Magical),
                fire: style == Some(Style::Fire) || missile && attacker.body.is_engine(),
                missile,
            },
            is_melee: !missile,
            art,
        }
    }

    /// A stratagem's hit, which armour does not stop.
    pub fn spell(attack: f64, fire: bool) -> Self {
        Self {
            attack,
            piercing: 1.0,
            nature: Nature { spell: true, fire, missile: false },
            is_melee: false,
            art: None,
        }
    }

    fn strength_of(&self, effect: StrikeEffect) -> Option<f64> {
        self.art.filter(|art| art.effect == effect).map(|art| art.strength)
    }

    /// Returns the damage, or `None` if the victim is down and cannot be hurt.
    pub fn land(
        &self,
        war: &War,
        tick: u32,
        victim: &mut FighterItem,
        events: &mut Events,
    ) -> Option<f64> {
        let (rules, soldier) = (&war.rules, victim.soldier);
        if victim.posture.down(war, tick).is_some_and(|down| down.is_safe_from(self.is_melee)) {
            events.rule(RuleApplied::Spared, soldier);
            return None;
        }
        let left = victim.life.share_left();
        let rending = self
            .strength_of(StrikeEffect::Rend)
            .map_or(1.0, |most| rend(&rules.strikes, most, left));
        let resistance =
            victim.stripped.resistances(victim.body, tick).against(&rules.harm, self.nature);
        let armour = victim.fatigue.armour(&rules.fatigue, victim.body.armour);
        let dealt = DamageParts::of(self.attack * rending, self.piercing).dealt(
            &rules.harm,
            armour,
            resistance,
        );
        let executes = self.strength_of(StrikeEffect::Execute).is_some()
            && left > 0.0
            && at_most(left, rules.strikes.execute_at);
        let (added_fatigue, strips) =
            (self.strength_of(StrikeEffect::Tire), self.strength_of(StrikeEffect::Strip));
        added_fatigue.into_iter().for_each(|points| victim.fatigue.add(&rules.fatigue, points));
        if let Some(points) = strips {
            *victim.stripped =
                Stripped { points: points as i32, until: tick + rules.strikes.strip_lasts.0 };
        }
        let applied_rules = [
            (resistance > 0, RuleApplied::Resisted),
            (resistance < 0, RuleApplied::Scorched),
            (dealt.rounded, RuleApplied::Rounded),
            (rending > 1.0, RuleApplied::Rent),
            (executes, RuleApplied::Executed),
            (added_fatigue.is_some(), RuleApplied::Wearied),
            (strips.is_some(), RuleApplied::Stripped),
        ];
        applied_rules
            .into_iter()
            .filter(|(applies, _)| *applies)
            .for_each(|(_, applied)| events.rule(applied, soldier));
        Some(if executes { dealt.damage.max(victim.life.left()) } else { dealt.damage })
    }

    fn shove(&self, blow: &Blow, body: &Body, victim: Entity) -> Shove {
        // An engine's splash is in its blast, and a rider's in his blade.
        let splashes = if body.is_engine() {
            blow.kind == BlowKind::Blast
        } else {
            blow.kind.is_melee() && blow.kind != BlowKind::Counter
        };
        Shove {
            attacker: blow.attacker,
            victim,
            charges: blow.kind == BlowKind::Charge,
            splash: if splashes {
                body.splash * self.strength_of(StrikeEffect::Splash).unwrap_or(1.0)
            } else {
                0.0
            },
            extra_chance: self.strength_of(StrikeEffect::KnockDown).unwrap_or(0.0),
        }
    }
}

fn land_blows(
    war: Res<War>,
    clock: Res<Clock>,
    mut blows: ResMut<Blows>,
    (mut castles, mut tally): (ResMut<Castles>, ResMut<Tally>),
    (mut events, mut shoves): (ResMut<Events>, ResMut<Shoves>),
    mut fighters: Query<Fighter>,
) {
    blows.sort_by_key(|blow| blow.serial);
    for blow in blows.drain(..) {
        let Ok(attacker) = fighters.get(blow.attacker) else { continue };
        let target = blow.victim.and_then(|victim| fighters.get(victim).ok());
        let hit = Hit::of(&war, &blow, &attacker, target.map(|target| target.position));
        let shove = blow.victim.map(|victim| hit.shove(&blow, attacker.body, victim));
        let (&Soldier { side, build, .. }, leads) = (attacker.soldier, attacker.leads);
        let (victim, damage, lost) = match blow.victim.map(|victim| fighters.get_mut(victim)) {
            Some(Ok(mut victim)) => {
                let Some(damage) = hit.land(&war, clock.tick, &mut victim, &mut events) else {
                    continue;
                };
                (
                    Victim::Soldier(victim.soldier.serial),
                    damage,
                    victim.life.lose(damage, Some((blow.serial, blow.kind))),
                )
            }
            Some(Err(_)) => continue,
            None => {
                let damage = hit.attack.round();
                (
                    Victim::Castle(side.other()),
                    damage,
                    castles.0[side.other() as usize].lose(damage),
                )
            }
        };
        if side == Side::Ours && !leads {
            tally.credit(build, lost);
        }
        shoves.extend(shove);
        events.push(Event::Hit { attacker: blow.serial, victim, kind: blow.kind, damage });
    }
}
