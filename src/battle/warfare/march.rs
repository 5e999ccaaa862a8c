//! Marching over cover and slopes, and the fatigue that each tick brings.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    body::{Body, SoldierFatigue},
    hold::{HoldLine, HoldState},
    rampart::OnWall,
    war::War,
};
use crate::{
    battle::{
        combat::{Aim, Stun},
        state::{
            Events, HashedState, Phase, Point, Position, RuleApplied, Soldier, SoldierIndex, Tick,
        },
    },
    rules::{
        compare::{at_most, below},
        warfare::fatigue::Activity,
    },
    tables::ticks::TICKS_PER_SECOND,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Body, Stride>()
        .hash_component::<Stride>()
        .add_systems(Tick, (march, add_fatigue).chain().in_set(Phase::March));
}

#[derive(Component, Default, Serialize)]
pub(super) struct Stride {
    /// How far he has come without a stop or a hindrance.
    pub run: f64,
    /// The slope of his last step, or `None` if he stood still.
    slope: Option<f64>,
}

fn march(
    war: Res<War>,
    line: Res<HoldLine>,
    soldier_index: Res<SoldierIndex>,
    mut events: ResMut<Events>,
    mut soldiers: Query<
        (&Soldier, &Body, &SoldierFatigue, &Aim, &HoldState, Has<Stun>, &mut Position, &mut Stride),
        Without<OnWall>,
    >,
) {
    let (ground, mut soldiers) = (war.ground(), soldiers.iter_many_mut(soldier_index.all()));
    while let Some((soldier, body, fatigue, aim, &hold_state, stunned, mut position, mut stride)) =
        soldiers.fetch_next()
    {
        let here = position.0;
        if stunned || hold_state == HoldState::Holds || !below(aim.stops_at, aim.distance) {
            *stride = default();
            continue;
        }
        let slope = ground.slope(here.x) * (aim.at.x - here.x) / aim.distance;
        let hindrance = war.hindrance(soldier.side, here.x, body.size);
        let speed = soldier.stats.speed
            * hindrance.map_or(1.0, |hindrance| hindrance.speed)
            * ground.slope_speed(slope)
            * fatigue.penalty(&war.rules.fatigue).speed;
        let step = (speed / f64::from(TICKS_PER_SECOND)).min(aim.distance - aim.stops_at);
        let wanted = here.toward(aim.at, step / aim.distance);
        let x = wanted.x.min(line.limit(soldier, hold_state, here.x));
        let road = ground.road(x);
        position.0 = Point { x, y: wanted.y.clamp(*road.start(), *road.end()) };
        *stride = Stride {
            run: if hindrance.is_some() { 0.0 } else { stride.run + step },
            slope: Some(slope),
        };
        if hindrance.is_none() && war.hindrance(soldier.side, x, body.size).is_some() {
            events.rule(RuleApplied::Hindered, soldier);
        }
        if ground.slope(here.x) == 0.0 && ground.slope(x) != 0.0 {
            events.rule(RuleApplied::Sloped, soldier);
        }
    }
}

fn add_fatigue(
    war: Res<War>,
    soldier_index: Res<SoldierIndex>,
    mut events: ResMut<Events>,
    mut soldiers: Query<(&Soldier, &Aim, &Stride, &mut SoldierFatigue)>,
) {
    let (rules, mut soldiers) = (&war.rules.fatigue, soldiers.iter_many_mut(soldier_index.all()));
    while let Some((soldier, aim, stride, mut fatigue)) = soldiers.fetch_next() {
        let activity = match stride.slope {
            Some(slope) => Activity::Marching { slope },
            None if at_most(aim.distance, war.field.melee_range) => Activity::Fighting,
            None if at_most(aim.distance, soldier.stats.range) => Activity::Shooting,
            None => Activity::Resting,
        };
        let (force, before) = (war.force(soldier.side), fatigue.level(rules));
        fatigue.pass_tick(rules, activity, force.equipment.tiring * force.veterancy.tiring);
        if fatigue.level(rules) > before {
            events.rule(RuleApplied::Tired, soldier);
        }
    }
}
