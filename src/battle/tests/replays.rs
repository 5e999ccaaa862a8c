//! Recording a battle, and what a replay's reader accepts.

use std::cell::Cell;

use super::{
    arena::{STRAIGHT, dealt},
    scripts::{Script, Step},
};
use crate::{
    battle::{Battle, Playable, Recording, ReplayCheck, ReplayError},
    bundled::tables,
    career::throwaway_battle,
    job::in_slices,
    record::{Action, Enemy, FileError, Replay, Snapshot},
    tables::{
        ai::Budget,
        tests::{
            names::{GUAN_YU, HUANG_ZHONG, ZHANG_FEI},
            support::{Mutation, cell, for_all},
        },
    },
};

const FIXTURE: &str = include_str!("../../../tests/fixtures/replay-v1.ron");

fn record(snapshot: Snapshot, steps: &[Step]) -> Recording {
    let mut recording = Recording::new(snapshot);
    for &step in steps {
        match step {
            Step::Act(action) => _ = recording.apply(action),
            Step::Wait(ticks) => (0..ticks).for_each(|_| _ = recording.step()),
        }
    }
    recording
}

/// An unfinished replay, with a reroll on its last tick.
fn short_replay(ticks: u32) -> Replay {
    let budget = Budget { soldiers: 2_500_000, basics: 2_500_000, names: 2_500_000 };
    let snapshot =
        Snapshot { enemy: Enemy::Budget([budget; 7]), ..dealt(STRAIGHT, "关│ 羽│") };
    let place = |slot, row| Step::Act(Action::Place { slot, cell: cell(2, row) });
    let (start, reroll) = (Step::Act(Action::Start), Step::Act(Action::Reroll));
    record(snapshot, &[place(0, 0), place(1, 1), start, Step::Wait(ticks), reroll]).to_replay()
}

fn text(replay: &Replay) -> String {
    ron::to_string(replay).unwrap()
}

/// The tick at which a replay is caught, after a trip through text.
fn caught_at(replay: &Replay) -> u32 {
    match Recording::replay_of(&Replay::parse(&text(replay)).unwrap()).map(drop).unwrap_err() {
        ReplayError::Differs { tick, .. }
        | ReplayError::Refused { tick, .. }
        | ReplayError::Stopped { tick } => tick,
    }
}

#[test]
fn a_replay_gives_the_same_hash_at_every_tick_after_a_trip_through_text() {
    for_all(24, Script::any(), |script| {
        let recording = record(script.snapshot(), &script.steps);
        let replay = Replay::parse(&text(&recording.to_replay())).unwrap();
        assert_eq!(replay, recording.to_replay());
        assert_eq!(replay.hashes.len() as u32, recording.view().tick() + 1);

        let mut battle = Battle::new(replay.snapshot.clone());
        for (tick, &hash) in (0..).zip(&replay.hashes) {
            for &(_, action) in replay.actions.iter().filter(|&&(at, _)| at == tick) {
                battle.apply(action).unwrap();
            }
            assert_eq!(battle.hash(), hash, "tick {tick}");
            battle.step();
        }
        let replayed = Recording::replay_of(&replay).unwrap();
        assert_eq!((replayed.outcome(), replayed.to_replay()), (recording.outcome(), replay));
    });
}

#[test]
fn a_replay_altered_on_its_last_tick_is_caught_at_that_tick() {
    for_all(16, Script::any(), |script| {
        let recording = record(script.snapshot(), &script.steps);
        let last = recording.view().tick();
        let (mut hash_altered, mut action_added) = (recording.to_replay(), recording.to_replay());
        hash_altered.hashes[last as usize].0 ^= 1;
        action_added.actions.push((last, Action::Reroll));
        assert_eq!([caught_at(&hash_altered), caught_at(&action_added)], [last; 2]);
    });
}

#[test]
fn a_last_action_that_is_changed_or_dropped_is_caught_at_its_tick() {
    let mut replay = short_replay(200);
    replay.actions.last_mut().unwrap().1 = Action::Discard { cell: cell(2, 2) };
    assert_eq!(caught_at(&replay), 200);
    replay.actions.pop();
    assert_eq!(caught_at(&replay), 200);
}

#[test]
fn the_first_tick_that_differs_is_the_one_reported() {
    let mut replay = short_replay(200);
    replay.hashes[70].0 ^= 1;
    replay.hashes[150].0 ^= 1;
    assert_eq!(caught_at(&replay), 70);
}

#[test]
fn a_recording_that_goes_on_past_the_end_is_caught() {
    let steps = [Step::Act(Action::Start), Step::Wait(10), Step::Act(Action::GiveUp)];
    let mut replay = record(dealt(STRAIGHT, ""), &steps).to_replay();
    replay.hashes.push(replay.hashes[10]);
    assert_eq!(caught_at(&replay), 11);
}

#[test]
fn a_replay_with_no_hash_or_with_actions_out_of_order_is_damaged() {
    let damages: [fn(&mut Replay); 3] = [
        |replay| replay.hashes.clear(),
        |replay| replay.actions.reverse(),
        |replay| replay.actions.push((11, Action::GiveUp)),
    ];
    for damage in damages {
        let mut replay = short_replay(10);
        damage(&mut replay);
        assert!(matches!(Replay::parse(&text(&replay)), Err(FileError::Damaged(_))));
    }
}

#[test]
fn a_mutated_replay_is_refused_in_words_or_runs() {
    let (valid, ran) = (text(&short_replay(2)), Cell::new(0));
    for_all(600, Mutation::few(), |mutations| {
        match Replay::parse(&Mutation::apply_all(&mutations, &valid)) {
            Err(error) => assert!(matches!(error, FileError::Damaged(_) | FileError::Newer { .. })),
            Ok(replay) => {
                _ = Recording::replay_of(&replay);
                // Verifying stops at the first differing hash, so the odd numbers are also played.
                let mut battle = Battle::new(replay.snapshot);
                replay.actions.iter().for_each(|&(_, action)| _ = battle.apply(action));
                (0..400).for_each(|_| _ = battle.step());
                assert!(battle.view().soldiers().all(|him| him.health.left().is_finite()));
                ran.set(ran.get() + 1);
            }
        }
    });
    assert!(ran.get() > 50, "too few mutations got past the reader to show anything");
}

#[test]
fn the_recorded_fixture_fields_the_three_generals_with_skills() {
    let replayed = Recording::replay_of(&Replay::parse(FIXTURE).unwrap()).unwrap();
    let roads = replayed.outcome().unwrap().roads;
    for general in [HUANG_ZHONG, ZHANG_FEI, GUAN_YU] {
        let fought =
            roads.iter().any(|road| road.build.general() == Some(general) && road.damage > 0.0);
        assert!(fought, "{general:?}");
    }
}

#[test]
fn checking_and_seeking_take_a_slice_for_each_hundred_ticks_and_find_what_one_call_finds() {
    let mut battle = Recording::new(throwaway_battle(tables(), 52, 1));
    battle.apply(Action::Start).unwrap();
    (0..250).for_each(|_| _ = battle.step());
    let mut replay = battle.to_replay();
    let (player, slices) = in_slices(ReplayCheck::new(replay.clone()));
    assert_eq!(slices, 3);
    for (tick, expected_slices) in [(0, 1), (100, 1), (101, 2), (999, 3)] {
        let (found, slices) = in_slices(player.as_ref().unwrap().seek(tick));
        assert_eq!((Some(found.hash()), slices), (replay.hash_at(tick.min(250)), expected_slices));
    }
    replay.hashes[150].0 ^= 1;
    let (damaged, slices) = in_slices(ReplayCheck::new(replay.clone()));
    assert_eq!((damaged.err(), slices), (Recording::replay_of(&replay).err(), 2));
}
