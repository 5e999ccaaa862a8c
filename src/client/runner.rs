//! A battle that is being shown, stepped on the fixed timestep.

use bevy::prelude::*;

use crate::{
    battle::{Event, Playable, Recording, ReplayPlayer},
    tables::ticks::TICKS_PER_SECOND,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .configure_sets(FixedUpdate, (FixedStepSet::Step, FixedStepSet::Follow).chain())
        .add_systems(FixedUpdate, step.in_set(FixedStepSet::Step));
}

/// The parts of a fixed step.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum FixedStepSet {
    Step,
    /// The picture takes in what has happened.
    Follow,
}

#[derive(Component)]
pub(super) struct BattleRunner {
    pub battle: Recording,
    /// Ticks to a fixed step; 0 while paused.
    pub pace: u32,
    /// Ticks to run once, at the next fixed step, whatever the pace.
    pub nudge: u32,
    /// Acts in the player's place.
    pub script: Option<ReplayPlayer>,
    /// The tick before the last fixed step, and what has happened since.
    pub previous_tick: u32,
    pub events: Vec<Event>,
}

impl BattleRunner {
    pub fn new(battle: Recording) -> Self {
        Self {
            previous_tick: battle.view().tick(),
            battle,
            pace: 0,
            nudge: 0,
            script: None,
            events: Vec::new(),
        }
    }

    pub fn replaying(script: ReplayPlayer) -> Self {
        Self { script: Some(script.clone()), ..Self::new(script.at(0)) }
    }

    pub fn is_moving(&self) -> bool {
        self.pace > 0 && self.battle.is_running()
    }

    /// The moment that the picture shows, in ticks.
    pub fn moment(&self, time: &Time<Fixed>) -> f32 {
        (self.previous_tick as f32).lerp(self.battle.view().tick() as f32, time.overstep_fraction())
    }
}

fn step(mut runners: Query<&mut BattleRunner>) {
    for runner in &mut runners {
        let BattleRunner { battle, pace, nudge, script, previous_tick, events } =
            runner.into_inner();
        *previous_tick = battle.view().tick();
        events.clear();
        for _ in 0..*pace + std::mem::take(nudge) {
            match script {
                Some(script) => events.extend(script.step(battle)),
                None => events.extend(battle.step()),
            }
        }
    }
}
