//! 保持阵型: our soldiers stop at the player's line, until too many of them are engaged.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    body::Body,
    officers::Leader,
    rampart::OnWall,
    squads::{Member, Squads},
    war::{War, WarfareStep},
};
use crate::{
    battle::{
        combat::Aim,
        state::{
            BlowKind, Blows, Events, HashedState, Life, Position, RuleApplied, Soldier,
            SoldierIndex, Tick,
        },
    },
    record::{Refusal, Side},
    rules::compare::{at_most, below},
    tables::warfare::Skill,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_hashed(HoldLine { at: None, squad: None })
        .register_required_components::<Body, HoldState>()
        .hash_component::<HoldState>()
        .add_systems(Tick, form_up.in_set(WarfareStep::Hold))
        .add_systems(Tick, break_ranks.in_set(WarfareStep::Break));
}

#[derive(Resource, Serialize)]
pub(in crate::battle) struct HoldLine {
    /// The line's place, in field units from our wall.
    pub at: Option<u16>,
    /// The squad of the soldiers who hold the line now.
    squad: Option<usize>,
}

#[derive(Component, Clone, Copy, Default, PartialEq, Serialize)]
pub(super) enum HoldState {
    /// He will stop at the line, if it is ahead of him.
    #[default]
    Marches,
    Holds,
    /// He has broken from this line, and no longer stops at it.
    Broken,
}

impl HoldLine {
    /// How far he may go.
    pub(super) fn limit(&self, soldier: &Soldier, hold_state: HoldState, x: f64) -> f64 {
        let obeys = soldier.side == Side::Ours && hold_state == HoldState::Marches;
        self.at.map(f64::from).filter(|&line| obeys && x <= line).unwrap_or(f64::MAX)
    }
}

/// Sets the line. `None` lets everyone march on.
pub(in crate::battle) fn order_hold(world: &mut World, at: Option<u16>) -> Result<(), Refusal> {
    let length = world.get_resource::<War>().ok_or(Refusal::NoSuchOrder)?.field.length;
    if at.is_some_and(|at| f64::from(at) > length) {
        return Err(Refusal::NoSuchOrder);
    }
    world.insert_resource(HoldLine { at, squad: None });
    world
        .query::<&mut HoldState>()
        .iter_mut(world)
        .for_each(|mut hold_state| *hold_state = HoldState::Marches);
    Ok(())
}

fn form_up(
    soldier_index: Res<SoldierIndex>,
    mut line: ResMut<HoldLine>,
    mut squads: ResMut<Squads>,
    mut events: ResMut<Events>,
    mut soldiers: Query<(&Soldier, &Position, &Life, &mut HoldState, &mut Member), Without<OnWall>>,
) {
    let mut ours = soldiers.iter_many_mut(soldier_index.of(Side::Ours));
    while let Some((soldier, &Position(here), life, mut hold_state, mut member)) = ours.fetch_next()
    {
        if here.x == line.limit(soldier, *hold_state, here.x) {
            let squad = *line.squad.get_or_insert_with(|| squads.raise(Side::Ours, None));
            squads.transfer(&mut member, squad, **life);
            *hold_state = HoldState::Holds;
            events.rule(RuleApplied::Held, soldier);
        }
    }
}

fn break_ranks(
    war: Res<War>,
    soldier_index: Res<SoldierIndex>,
    blows: Res<Blows>,
    leaders: Query<(), With<Leader>>,
    mut line: ResMut<HoldLine>,
    mut events: ResMut<Events>,
    mut soldiers: Query<(Entity, &Soldier, &Aim, &mut HoldState)>,
) {
    let holders: Vec<_> = soldiers
        .iter_many(soldier_index.of(Side::Ours))
        .filter(|(.., hold_state)| **hold_state == HoldState::Holds)
        .collect();
    let Some(&(_, first, ..)) = holders.first() else { return };
    let engaged = holders.iter().filter(|(_, _, aim, _)| {
        aim.enemy.is_some() && at_most(aim.distance, war.field.melee_range)
    });
    let struck = blows.iter().any(|blow| {
        blow.kind == BlowKind::Melee
            && leaders.contains(blow.attacker)
            && holders.iter().any(|(holder, ..)| Some(*holder) == blow.victim)
    });
    let pressed = below(war.rules.hold_breaks_above * holders.len() as f64, engaged.count() as f64);
    if pressed || struck && !war.force(Side::Ours).knows(Skill::Steady) {
        events.rule(RuleApplied::Broke, first);
        line.squad = None;
        for (.., mut hold_state) in
            soldiers.iter_mut().filter(|(.., hold_state)| **hold_state == HoldState::Holds)
        {
            *hold_state = HoldState::Broken;
        }
    }
}
