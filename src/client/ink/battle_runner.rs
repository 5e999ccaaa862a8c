//! A battle that is being shown, stepped on the fixed timestep.

use bevy::prelude::*;

use crate::{
    battle::{Event, Playable, Recording, ReplayPlayer},
    client::{frame::Frame, platform::StayAwake},
    job::Job,
    tables::ticks::TICKS_PER_SECOND,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .configure_sets(FixedUpdate, (FixedStepSet::Step, FixedStepSet::Follow).chain())
        .add_systems(FixedUpdate, step.in_set(FixedStepSet::Step))
        .add_systems(Update, stay_awake.in_set(Frame::Animate));
}

/// The parts of a fixed step.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FixedStepSet {
    Step,
    /// The picture takes in what has happened.
    Follow,
}

#[derive(Component)]
pub(crate) struct BattleRunner {
    pub battle: Recording,
    /// Ticks to a fixed step; 0 while paused.
    pub pace: u32,
    /// Ticks to run once, at the next fixed step, whatever the pace.
    pub nudge: u32,
    /// Acts in the player's place.
    pub replay: Option<ReplayPlayer>,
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
            replay: None,
            events: Vec::new(),
        }
    }

    pub fn replaying(replay: ReplayPlayer) -> Self {
        Self { replay: Some(replay.clone()), ..Self::new(replay.seek(0).finish()) }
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
        let BattleRunner { battle, pace, nudge, replay, previous_tick, events } =
            runner.into_inner();
        *previous_tick = battle.view().tick();
        events.clear();
        for _ in 0..*pace + std::mem::take(nudge) {
            match replay {
                Some(replay) => events.extend(replay.step(battle)),
                None => events.extend(battle.step()),
            }
        }
    }
}

fn stay_awake(runners: Query<&BattleRunner>, mut awake: ResMut<StayAwake>) {
    awake.set_if_neq(StayAwake(runners.iter().any(BattleRunner::is_moving)));
}
