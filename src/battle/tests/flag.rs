//! The ranked game's flag.

use super::arena::{Arena, STRAIGHT, dealt, quiet};
use crate::{
    battle::{Battle, BlowKind},
    record::{Action, Refusal, Side::*, Snapshot},
};

fn holding(snapshot: Snapshot, at: u16) -> Arena {
    let mut arena = Arena::of(Snapshot { flag: true, ..snapshot });
    arena.battle.apply(Action::Hold { at: Some(at) }).unwrap();
    arena
}

fn places(arena: &Arena) -> Vec<f64> {
    arena.battle.view().soldiers().map(|soldier| soldier.position.x).collect()
}

#[test]
fn waves_gather_at_the_line_and_advance_together() {
    let mut arena = holding(dealt(STRAIGHT, ""), 100);
    // The third enters at 20.8 s, and needs 2.2 s more.
    arena.run_to(480);
    assert_eq!(places(&arena), [100.0; 3]);
    arena.battle.apply(Action::Hold { at: None }).unwrap();
    arena.run_to(500);
    assert!(places(&arena).iter().all(|x| (x - 146.75).abs() < 1e-9));
}

#[test]
fn one_past_the_line_goes_on_and_the_enemy_pays_it_no_heed() {
    let mut arena = holding(quiet(), 300);
    let (ours, theirs) =
        (arena.enlist(Ours, "", (700.0, 0.0)), arena.enlist(Theirs, "", (310.0, 0.0)));
    arena.run_to(20);
    let places = [ours, theirs].map(|serial| arena.soldier(serial).position.x.round());
    assert_eq!(places, [747.0, 263.0]);
}

#[test]
fn one_who_holds_still_fights() {
    let mut arena = holding(quiet(), 100);
    let holder = arena.enlist(Ours, "刀盾", (100.0, 0.0));
    arena.dummy((140.0, 0.0));
    arena.run_to(1);
    assert_eq!(arena.hit_ticks(holder, BlowKind::Melee), [1]);
}

#[test]
fn a_flag_on_our_wall_keeps_new_soldiers_inside_until_it_moves() {
    let mut arena = holding(dealt(STRAIGHT, ""), 0);
    arena.run_to(480);
    assert_eq!((places(&arena).len(), arena.battle.view().waiting().count()), (0, 3));
    arena.battle.apply(Action::Hold { at: Some(50) }).unwrap();
    arena.run_to(481);
    assert_eq!((places(&arena).len(), arena.battle.view().waiting().count()), (3, 0));
}

#[test]
fn there_is_no_line_past_the_field_nor_in_a_battle_with_no_flag() {
    let hold =
        |flag, at| Battle::new(Snapshot { flag, ..quiet() }).apply(Action::Hold { at: Some(at) });
    assert_eq!(
        [hold(true, 800), hold(true, 801), hold(false, 100)],
        [Ok(()), Err(Refusal::NoSuchOrder), Err(Refusal::NoSuchOrder)]
    );
}

#[test]
fn the_chronicle_counts_each_identity_and_notes_the_first_blow_on_a_castle() {
    let mut arena = Arena::new();
    arena.enlist(Ours, "刀盾", (740.0, 0.0));
    arena.enlist(Theirs, "", (760.0, 0.0));
    // Two blows of 22.5 at ticks 1 and 39 kill him, and the third, at 76, is on the wall.
    arena.run_to(80);
    arena.battle.apply(Action::GiveUp).unwrap();
    let chronicle = arena.battle.outcome().unwrap().chronicle;
    let deeds = chronicle.troops.each_ref().map(|troops| *troops.values().next().unwrap());
    assert_eq!(deeds.map(|deeds| (deeds.count, deeds.kills)), [(1, 1), (1, 0)]);
    assert!(
        (deeds[0].damage - (28.8 + 22.5)).abs() < 1e-9
            && (deeds[1].damage - 2.0 * 6.0 * 0.67).abs() < 1e-9
    );
    assert_eq!(
        chronicle.breaches.map(|breach| breach.map(|first| (first.tick, first.standing))),
        [None, Some((76, [1, 0]))]
    );
    assert!(!chronicle.our_castle_was_hit_first());
}
