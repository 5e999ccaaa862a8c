//! When our soldiers leave camp, and who comes out of the gates.

use std::collections::BTreeSet;

use super::arena::{Arena, STRAIGHT, build, dealt};
use crate::{
    battle::Battle,
    record::{Action, Refusal},
    rules::build::Build,
    tables::{
        tests::support::{assert_close, cell},
        training::Training,
    },
};

/// Runs through `last`, and lists who entered the field at which tick.
fn entries(arena: &mut Arena, last: u32) -> Vec<(u32, Build)> {
    let mut known: BTreeSet<_> = arena.battle.view().soldiers().map(|him| him.serial).collect();
    let mut entries = Vec::new();
    for tick in arena.battle.view().tick() + 1..=last {
        arena.run_to(tick);
        let new = arena.battle.view().soldiers().filter(|him| known.insert(him.serial));
        entries.extend(new.map(|him| (tick, him.build)));
    }
    entries
}

#[test]
fn the_clock_stands_still_until_the_start() {
    let mut battle = Battle::new(dealt(STRAIGHT, ""));
    let hash = battle.hash();
    (0..200).for_each(|_| _ = battle.step());
    assert_eq!((battle.view().tick(), battle.hash()), (0, hash));
    battle.apply(Action::Start).unwrap();
    battle.step();
    assert_eq!(battle.view().tick(), 1);
    assert_eq!(battle.apply(Action::Start), Err(Refusal::Started));
}

#[test]
fn the_first_soldier_leaves_at_0_25_s_then_one_every_9_s_and_a_cell_takes_0_85_s() {
    let mut arena = Arena::of(dealt(STRAIGHT, ""));
    let expected = [5, 185, 365].map(|left| (left + 3 * 17, build("刀盾刀")));
    assert_eq!(entries(&mut arena, 500), expected);
}

#[test]
fn neither_training_nor_horses_shorten_production_or_the_walk() {
    let mut snapshot = dealt([". . . . .", ". . . . .", ". . 骑┌5 骑─ 骑─", ". . 营 . ."], "");
    snapshot.ours.training = Training { blade: 1e3, bow: 1e3, shield: 1e3, horse: 1e3 };
    let expected = [56, 236].map(|tick| (tick, build("骑骑骑骑骑骑骑")));
    assert_eq!(entries(&mut Arena::of(snapshot), 300), expected);
}

#[test]
fn each_road_delivers_one_soldier_after_its_own_length_and_a_fork_pays_nothing() {
    let rows = [". . . . .", ". . . 盾┌ 盾─", "弓─ 弓─ 刀┬ 骑┴ 骑─", ". . 营 . ."];
    let mut arena = Arena::of(dealt(rows, ""));
    let expected = [(56, build("刀弓弓")), (56, build("刀骑骑")), (73, build("刀骑盾盾"))];
    assert_eq!(entries(&mut arena, 119), expected);
    assert_eq!(arena.battle.view().points(), 1000);
}

#[test]
fn tiers_and_drill_grounds_reach_the_soldiers_stats() {
    let rows = [". . 云│2 . .", ". . 校赵│2 . .", ". . 刀│ . .", ". . 营 . ."];
    let mut arena = Arena::of(dealt(rows, ""));
    arena.run_to(56);
    assert_close(arena.battle.view().soldiers().next().unwrap().stats.melee, 31.05);
}

#[test]
fn a_wave_walks_the_roads_as_they_stood_and_edits_apply_to_the_next() {
    let mut arena = Arena::of(dealt(STRAIGHT, "弓│"));
    arena.run_to(5);
    arena.battle.apply(Action::Discard { cell: cell(2, 0) }).unwrap();
    assert_eq!(entries(&mut arena, 100), [(56, build("刀盾刀"))]);
    arena.battle.apply(Action::Place { slot: 0, cell: cell(2, 0) }).unwrap();
    assert_eq!(entries(&mut arena, 300), [(236, build("刀盾弓"))]);
}

#[test]
fn with_no_road_one_wave_waits_in_camp_and_the_next_follows_9_s_after_it() {
    let mut arena = Arena::of(dealt(STRAIGHT, ""));
    arena.battle.apply(Action::Move { from: cell(2, 0), to: cell(0, 0) }).unwrap();
    assert_eq!(entries(&mut arena, 400), []);
    assert_eq!(arena.battle.view().ticks_to_wave(), 0);
    arena.battle.apply(Action::Move { from: cell(0, 0), to: cell(2, 0) }).unwrap();
    let expected = [401, 581].map(|left| (left + 51, build("刀盾刀")));
    assert_eq!(entries(&mut arena, 700), expected);
}
