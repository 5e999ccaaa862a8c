//! 张飞's skill. He strikes every 250/9 ticks, so his 4th, 8th and 12th blows fall at 85, 196 and 307.

use super::arena::Arena;
use crate::{
    battle::{
        BlowKind::{Arrow, Melee},
        Event, Serial,
    },
    record::Side::{Ours, Theirs},
};

const POST: (f64, f64) = (400.0, 100.0);
const OUT_OF_REACH: (f64, f64) = (100.0, 100.0);

/// The general and his victim.
fn duel(general: &str, victim: &str) -> (Arena, Serial, Serial) {
    let mut arena = Arena::new();
    let general = arena.post(Ours, general, POST);
    let victim = arena.enlist(Theirs, victim, (440.0, 100.0));
    arena.toughen(victim);
    (arena, general, victim)
}

/// One 张飞 stuns at tick 85 and leaves. Another arrives after `relieved`, and tries 85 ticks later.
fn stuns_with_relief(relieved: u32) -> Vec<u32> {
    let mut arena = Arena::new();
    let (first, victim) = (arena.post(Ours, "张飞", POST), arena.dummy((440.0, 100.0)));
    arena.run_to(85);
    arena.place(first, OUT_OF_REACH);
    arena.run_to(relieved);
    arena.post(Ours, "张飞", POST);
    arena.run_to(relieved + 200);
    arena.ticks_of(Event::Stunned(victim))
}

#[test]
fn every_fourth_melee_blow_stuns() {
    let (mut arena, _, victim) = duel("张飞", "");
    arena.run_to(320);
    assert_eq!(arena.ticks_of(Event::Stunned(victim)), [85, 196, 307]);
}

#[test]
fn a_stun_stops_both_timers_for_0_4_s() {
    let (mut arena, _, victim) = duel("张飞", "刀弓");
    arena.run_to(160);
    for kind in [Melee, Arrow] {
        assert_eq!(arena.hit_ticks(victim, kind), [1, 39, 76, 114 + 8, 151 + 8]);
    }
}

#[test]
fn a_stun_stops_movement_for_0_4_s() {
    let (mut arena, general, victim) = duel("张飞", "");
    arena.run_to(85);
    arena.place(general, OUT_OF_REACH);
    assert!(arena.soldier(victim).stunned);
    arena.run_to(85 + 8);
    assert_eq!(arena.soldier(victim).position.x, 440.0);
    arena.run_to(85 + 9);
    assert!(arena.soldier(victim).position.x < 440.0 && !arena.soldier(victim).stunned);
}

#[test]
fn the_resistance_ends_4_s_after_the_stun_does() {
    assert_eq!(stuns_with_relief(88)[..2], [85, 85 + 8 + 80]);
}

#[test]
fn the_resistance_holds_against_another_zhang_fei_and_uses_up_his_count() {
    assert_eq!(stuns_with_relief(87), [85, 87 + 196]);
}

#[test]
fn a_stun_is_not_renewed_while_it_lasts() {
    let (mut arena, _, victim) = duel("张飞", "");
    arena.post(Ours, "张飞", POST);
    arena.run_to(4);
    arena.post(Ours, "张飞", POST);
    arena.run_to(85 + 9);
    assert_eq!(arena.ticks_of(Event::Stunned(victim)), [85]);
    assert!(!arena.soldier(victim).stunned);
}

#[test]
fn the_resistance_is_the_victims_own() {
    let (mut arena, _, first) = duel("张飞", "");
    arena.run_to(20);
    arena.post(Ours, "张飞", (400.0, 220.0));
    let second = arena.dummy((440.0, 220.0));
    arena.run_to(120);
    assert_eq!([first, second].map(|victim| arena.ticks_of(Event::Stunned(victim))), [[85], [105]]);
}

#[test]
fn arrows_do_not_count_toward_a_stun() {
    let (mut arena, general, victim) = duel("张飞弓", "");
    arena.run_to(100);
    assert_eq!(arena.hits(general, Arrow).len(), 4);
    assert_eq!(arena.ticks_of(Event::Stunned(victim)), [85]);
}

#[test]
fn blows_on_a_castle_do_not_count_toward_a_stun() {
    let mut arena = Arena::new();
    let general = arena.post(Ours, "张飞", (760.0, 100.0));
    arena.run_to(60);
    assert_eq!(arena.hits(general, Melee).len(), 3);
    let victim = arena.dummy((790.0, 100.0));
    arena.run_to(200);
    // His seventh blow.
    assert_eq!(arena.ticks_of(Event::Stunned(victim)), [168]);
}
