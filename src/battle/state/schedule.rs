//! One tick, and the order of its parts.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::battle) struct Tick;

/// The parts of a tick, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::battle) enum Phase {
    Income,
    /// A flood closes gates.
    Flood,
    /// Our soldiers leave camp, or pass a gate onto the field.
    Board,
    /// Their soldiers enter the field.
    Waves,
    /// Everyone chooses a target before anyone moves.
    Aim,
    /// Blows are made but do not land yet.
    Strike,
    /// Arrows leave those blows to fly, and those that arrive join them.
    Fly,
    /// Traits fire on those blows, and may add more.
    Skills,
    /// A mode adjusts blows by whom they hit.
    Favour,
    Dodge,
    March,
    /// Burning ground hurts those who stand on it.
    Burn,
    /// The delayed damage of traits is dealt.
    Wounds,
    Land,
    /// The other traits fire, on what has happened in this tick.
    React,
    Effects,
    /// A mode counts its fallen, now that none can rise.
    Aftermath,
    /// Stuns end and begin.
    Stun,
    Bury,
    Verdict,
    /// A mode says what the time limit means.
    TimeUp,
}

/// One thread runs the phases in order, and any two systems whose order is left open are an error.
pub(in crate::battle) fn plugin(app: &mut App) {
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
                (Income, Flood, Board, Waves, Aim, Strike, Fly, Skills, Favour, Dodge, March)
                    .chain(),
                (Burn, Wounds, Land, React, Effects, Aftermath, Stun, Bury, Verdict, TimeUp)
                    .chain(),
            )
                .chain(),
        );
    app.add_schedule(schedule);
}
