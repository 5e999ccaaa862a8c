//! The simulation: Bevy ECS plugins in a world of their own, with no window, clock or disk.

mod board;
mod castles;
mod clock;
mod combat;
mod events;
mod hash;
mod recording;
mod script;
mod shop;
mod tower;
mod view;
mod warfare;
mod waves;

#[cfg(test)]
pub(crate) mod tests;

use std::sync::Arc;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

pub(crate) use self::{
    board::Walker,
    combat::{BlowKind, Point, Serial},
    events::{Event, Victim},
    recording::{Playable, Recording, ReplayError},
    script::Script,
    view::{SoldierView, View},
    warfare::{Condition, Ruling, SquadReport, siege::Standing},
};
use crate::record::{Action, Enemy, Mode, Outcome, Refusal, Side, Snapshot, StateHash, Stratagem};
pub(crate) use crate::rules::prices::Card;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

/// The parts of a tick, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Clock,
    Income,
    /// Our soldiers leave camp, or pass a gate onto the field.
    Board,
    /// Theirs enter the field.
    Waves,
    /// Everyone chooses a target before anyone moves.
    Aim,
    /// Blows are made but do not land yet.
    Strike,
    Skills,
    /// A mode adjusts blows by whom they hit.
    Favour,
    /// The only phase that moves a soldier.
    March,
    /// The only phase that takes health.
    Land,
    /// Stuns end and begin.
    Stun,
    Bury,
    Verdict,
    /// A mode says what the time limit means.
    TimeUp,
}

/// The snapshot, which is all that systems may read besides the battle's own state.
#[derive(Resource, Deref)]
struct Frozen(Arc<Snapshot>);

/// One battle. Actions and ticks are the only ways to change it.
pub struct Battle {
    world: World,
    schedule: Schedule,
    log: Vec<(u32, Action)>,
}

impl Battle {
    pub fn new(snapshot: Snapshot) -> Self {
        let (mut app, snapshot) = (App::empty(), Arc::new(snapshot));
        Self::base(&mut app, snapshot.clone());
        match snapshot.enemy {
            Enemy::Budget(_) => app.add_plugins(waves::budget_plugin),
            Enemy::Script(_) => app.add_plugins(waves::script_plugin),
            Enemy::Garrison(_) => app.add_plugins(tower::garrison_plugin),
        };
        match snapshot.mode {
            Mode::Ranked | Mode::Puzzle => {
                app.add_plugins((combat::plain_plugin, castles::compare_on_time_plugin))
            }
            Mode::Trial(_) => app.add_plugins((combat::plain_plugin, castles::lose_on_time_plugin)),
            Mode::Tower(_) => {
                app.add_plugins((combat::plain_plugin, castles::lose_on_time_plugin, tower::plugin))
            }
            Mode::Field(ref engagement) if engagement.siege.is_some() => {
                app.add_plugins((warfare::plugin, warfare::siege::plugin))
            }
            Mode::Field(_) => app.add_plugins((warfare::plugin, castles::compare_on_time_plugin)),
        };
        let mut world = std::mem::take(app.world_mut());
        let schedule = world.resource_mut::<Schedules>().remove(Tick).expect("added by `base`");
        Self { world, schedule, log: Vec::new() }
    }

    /// What every mode shares.
    fn base(app: &mut App, snapshot: Arc<Snapshot>) {
        use Phase::*;
        let mut schedule = Schedule::new(Tick);
        schedule
            .set_executor(SingleThreadedExecutor::new())
            .set_build_settings(ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                ..default()
            })
            .configure_sets(
                (
                    Clock, Income, Board, Waves, Aim, Strike, Skills, Favour, March, Land, Stun,
                    Bury, Verdict, TimeUp,
                )
                    .chain(),
            );
        app.add_schedule(schedule).insert_resource(Frozen(snapshot)).add_plugins((
            events::plugin,
            clock::plugin,
            board::plugin,
            shop::plugin,
            combat::plugin,
            castles::plugin,
        ));
    }

    /// Runs at once, between ticks. A refused action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let world = &mut self.world;
        match action {
            Action::Place { slot, cell } => shop::buy(world, slot, cell),
            Action::Harvest { slot } => shop::harvest(world, slot),
            Action::Move { from, to } => board::move_tile(world, from, to),
            Action::Discard { cell } => board::discard(world, cell),
            Action::Reroll => shop::reroll(world),
            Action::FreeReroll => shop::redeal(world),
            Action::Supply { points } => shop::supply(world, points),
            Action::Undo => shop::undo(world),
            Action::Tactic { take, replace } => tower::choose(world, take, replace),
            Action::Hold { at } => warfare::order_hold(world, at),
            Action::Stratagem(Stratagem(plot)) => {
                warfare::siege::order_plot(world, Side::Ours, plot)
            }
            Action::Start if !View::new(world).tactics_offered().is_empty() => {
                Err(Refusal::TacticDue)
            }
            Action::Start => clock::start(world),
            Action::GiveUp => castles::give_up(world),
        }?;
        self.log.push((self.view().tick(), action));
        Ok(())
    }

    /// Advances one tick and returns what happened in it. Before the start and after the end, nothing does.
    pub(crate) fn step(&mut self) -> &[Event] {
        self.world.resource_mut::<events::Events>().clear();
        if self.is_running() {
            self.schedule.run(&mut self.world);
        }
        self.world.resource::<events::Events>()
    }

    pub(crate) fn view(&self) -> View<'_> {
        View::new(&self.world)
    }

    pub fn hash(&self) -> StateHash {
        hash::of(&self.world)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        castles::outcome(&self.world)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.world.resource::<castles::Verdict>().is_some()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.view().has_started() && !self.is_over()
    }

    /// The accepted actions, each with the number of ticks that had passed.
    pub(crate) fn log(&self) -> &[(u32, Action)] {
        &self.log
    }
}

/// The snapshot, for a plugin that is setting up or an action that is about to change the world.
fn frozen(world: &World) -> Arc<Snapshot> {
    world.resource::<Frozen>().0.clone()
}
