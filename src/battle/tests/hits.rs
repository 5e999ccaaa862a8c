//! How many hits kill, and what the statistics count.

use super::arena::{Arena, build};
use crate::{
    battle::{
        BlowKind::{self, Arrow, Melee},
        Event,
    },
    record::{
        Action,
        Side::{self, Ours, Theirs},
    },
    tables::tests::support::assert_close,
};

/// The victim is held where only that weapon strikes him. Both sides must need as many.
#[track_caller]
fn assert_kills(attacker: &str, kind: BlowKind, victim: &str, hits: usize) {
    for side in Side::BOTH {
        let mut arena = Arena::new();
        let spot = (if kind == Melee { 440.0 } else { 550.0 }, 100.0);
        let attacker = arena.post(side, attacker, (400.0, 100.0));
        let victim = arena.enlist(side.other(), victim, spot);
        for tick in 1..=400 {
            arena.run_to(tick);
            if arena.battle.view().soldiers().count() == 2 {
                arena.place(victim, spot);
            }
        }
        let landed = arena.hit_ticks(attacker, kind);
        assert_eq!(landed.len(), hits);
        assert_eq!(arena.ticks_of(Event::Fell(victim)), landed[hits - 1..]);
    }
}

#[test]
fn three_blows_of_15_kill_45_health() {
    assert_kills("刀", Melee, "盾", 3);
}

#[test]
fn five_arrows_of_9_kill_45_health() {
    assert_kills("弓", Arrow, "盾", 5);
}

#[test]
fn four_bows_kill_a_bare_soldier_in_two_arrows() {
    assert_kills("弓弓弓弓", Arrow, "", 2);
}

#[test]
fn blade_shield_outlasts_the_same_health_without_reduction() {
    // 45 ÷ (15 × 0.67) and 45 ÷ (9 × 0.67), rounded up.
    assert_kills("刀", Melee, "刀盾", 5);
    assert_kills("弓", Arrow, "刀盾", 8);
}

#[test]
fn blade_shield_takes_33_percent_less_from_every_hit() {
    let mut arena = Arena::new();
    let attacker = arena.post(Ours, "刀", (400.0, 100.0));
    arena.post(Theirs, "刀盾", (440.0, 100.0));
    arena.run_to(750);
    let hits = arena.hits(attacker, Melee);
    assert_eq!(hits.len(), 20);
    hits.iter().for_each(|hit| assert_close(hit.damage, 10.05));
}

#[test]
fn hits_land_together_so_equals_kill_each_other() {
    let mut arena = Arena::new();
    let duel =
        [(Ours, 400.0), (Theirs, 440.0)].map(|(side, x)| arena.enlist(side, "刀", (x, 100.0)));
    arena.run_to(100);
    assert_eq!(duel.map(|soldier| arena.ticks_of(Event::Fell(soldier))), [[39], [39]]);
    assert_eq!(arena.battle.view().soldiers().count(), 0);
}

#[test]
fn an_arrow_lands_in_the_tick_it_is_shot() {
    let mut arena = Arena::new();
    arena.post(Ours, "弓", (400.0, 100.0));
    let victim = arena.enlist(Theirs, "盾", (620.0, 100.0));
    arena.run_to(1);
    assert_close(arena.soldier(victim).health.left(), 36.0);
}

#[test]
fn statistics_count_no_overkill_and_credit_the_earlier_soldier_first() {
    let mut arena = Arena::new();
    for spelling in ["刀", "刀刀", "刀", "刀刀刀"] {
        arena.post(Ours, spelling, (400.0, 100.0));
    }
    let victim = arena.enlist(Theirs, "", (440.0, 100.0));
    arena.run_to(5);
    assert_eq!(arena.ticks_of(Event::Fell(victim)), [1]);
    arena.battle.apply(Action::GiveUp).unwrap();
    let roads = arena.battle.outcome().unwrap().roads;
    let expected = [("刀", 2, 15.0), ("刀刀", 1, 13.8), ("刀刀刀", 1, 0.0)];
    assert_eq!(roads.len(), expected.len());
    for (road, (spelling, made, damage)) in roads.iter().zip(expected) {
        assert_eq!((road.build, road.made), (build(spelling), made));
        assert_close(road.damage, damage);
    }
}

#[test]
fn a_kill_pays_no_points() {
    let mut arena = Arena::new();
    let before = arena.battle.view().points();
    arena.post(Ours, "刀", (400.0, 100.0));
    let victim = arena.enlist(Theirs, "", (440.0, 100.0));
    arena.run_to(100);
    assert_eq!(arena.ticks_of(Event::Fell(victim)), [39]);
    assert_eq!(arena.battle.view().points(), before);
}
