//! The two weapon timers. With no 骑 the interval is 1.875 s, or 37.5 ticks.

use super::arena::{Arena, quiet};
use crate::{
    battle::BlowKind::{Arrow, Melee},
    record::{Side::Ours, Snapshot},
};

fn melee_ticks(snapshot: Snapshot, spelling: &str, last: u32) -> Vec<u32> {
    let mut arena = Arena::of(snapshot);
    let soldier = arena.post(Ours, spelling, (400.0, 100.0));
    arena.dummy((440.0, 100.0));
    arena.run_to(last);
    arena.hit_ticks(soldier, Melee)
}

#[test]
fn an_interval_of_0_9375_s_gives_320_hits_in_300_s() {
    assert_eq!(melee_ticks(quiet(), "刀盾赵赵赵云云", 6000).len(), 320);
}

#[test]
fn a_timer_carries_its_remainder() {
    assert_eq!(melee_ticks(quiet(), "刀", 160), [1, 39, 76, 114, 151]);
}

#[test]
fn at_the_reference_speed_a_weapon_strikes_every_1_5_s() {
    assert_eq!(melee_ticks(quiet(), "骑", 100), [1, 31, 61, 91]);
}

#[test]
fn rounding_noise_never_delays_a_blow() {
    // 1.5 s ÷ (0.8 × 1.35) is 250/9 ticks, so every ninth interval ends exactly on a tick.
    let expected: Vec<_> = (0..216u32).map(|blow| 1 + (blow * 250).div_ceil(9)).collect();
    assert_eq!(melee_ticks(quiet(), "张飞", 6000), expected);
}

#[test]
fn no_weapon_is_faster_than_half_a_second() {
    assert_eq!(melee_ticks(quiet(), "赵云骑骑骑骑骑骑骑骑", 40), [1, 11, 21, 31]);
}

#[test]
fn no_weapon_is_slower_than_three_seconds() {
    let outclassed = Snapshot { reference_horse: 600.0, ..quiet() };
    assert_eq!(melee_ticks(outclassed, "刀", 200), [1, 61, 121, 181]);
}

#[test]
fn melee_and_ranged_timers_run_apart() {
    let mut arena = Arena::new();
    let soldier = arena.post(Ours, "刀弓", (400.0, 100.0));
    let enemy = arena.dummy((600.0, 100.0));
    arena.run_to(10);
    arena.place(enemy, (440.0, 100.0));
    arena.run_to(90);
    assert_eq!(arena.hit_ticks(soldier, Arrow), [1, 39, 76]);
    assert_eq!(arena.hit_ticks(soldier, Melee), [11, 49, 86]);
}

#[test]
fn a_rested_weapon_strikes_at_once_but_has_saved_up_nothing() {
    let mut arena = Arena::new();
    let soldier = arena.post(Ours, "刀", (400.0, 100.0));
    let enemy = arena.dummy((440.0, 100.0));
    arena.run_to(1);
    arena.place(enemy, (600.0, 100.0));
    arena.run_to(200);
    arena.place(enemy, (440.0, 100.0));
    arena.run_to(280);
    assert_eq!(arena.hit_ticks(soldier, Melee), [1, 201, 239, 276]);
}

#[test]
fn a_new_target_does_not_reset_the_timer() {
    let mut arena = Arena::new();
    let soldier = arena.post(Ours, "刀", (400.0, 100.0));
    arena.dummy((440.0, 100.0));
    arena.run_to(10);
    arena.dummy((420.0, 100.0));
    arena.run_to(40);
    assert_eq!(arena.hit_ticks(soldier, Melee), [1, 39]);
}

#[test]
fn weapons_reach_50_220_320_and_350() {
    let weapons =
        [("刀", Melee, 50.0), ("弓", Arrow, 220.0), ("骑弓", Arrow, 320.0), ("黄忠", Arrow, 350.0)];
    for (spelling, kind, range) in weapons {
        let mut arena = Arena::new();
        let soldier = arena.post(Ours, spelling, (100.0, 100.0));
        let enemy = arena.dummy((100.001 + range, 100.0));
        arena.run_to(5);
        arena.place(enemy, (100.0 + range, 100.0));
        arena.run_to(10);
        assert_eq!(arena.hit_ticks(soldier, kind), [6], "{spelling}");
    }
}

#[test]
fn a_soldier_with_no_bow_never_shoots() {
    let mut arena = Arena::new();
    let soldier = arena.post(Ours, "刀骑赵云", (400.0, 100.0));
    arena.dummy((400.0, 100.0));
    arena.run_to(1);
    assert_eq!([Melee, Arrow].map(|kind| arena.hits(soldier, kind).len()), [1, 0]);
}

#[test]
fn a_bow_fires_on_the_move() {
    let mut arena = Arena::new();
    let soldier = arena.enlist(Ours, "刀弓", (100.0, 100.0));
    arena.dummy((320.0, 100.0));
    arena.run_to(40);
    assert_eq!(arena.hit_ticks(soldier, Arrow), [1, 39]);
    assert!((arena.soldier(soldier).position.x - (100.0 + 2.0 * 46.75)).abs() < 1e-9);
}
