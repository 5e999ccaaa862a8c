//! Arrows that take time: 200 a second, with a leeway of 32.

use super::arena::{Arena, quiet};
use crate::{
    battle::{BlowKind::Arrow, Event, Victim},
    bundled::tables,
    record::{Action, Side::*, Snapshot},
};

fn arena() -> Arena {
    Arena::of(Snapshot { rules: tables().battle.clone(), ..quiet() })
}

fn lost_arrows(mut arena: Arena) -> [u32; 2] {
    arena.battle.apply(Action::GiveUp).unwrap();
    arena.battle.outcome().unwrap().chronicle.lost_arrows
}

#[test]
fn an_arrow_takes_a_second_for_each_200() {
    let mut arena = arena();
    let (archer, target) = (arena.post(Ours, "骑弓", (100.0, 0.0)), arena.dummy((400.0, 0.0)));
    arena.run_to(70);
    let shot = Event::Shot { attacker: archer, victim: Victim::Soldier(target), ticks: 30 };
    assert_eq!(arena.ticks_of(shot), [1, 31, 61]);
    assert_eq!(arena.hit_ticks(archer, Arrow), [31, 61]);
}

#[test]
fn a_man_on_foot_outruns_a_long_shot_and_not_a_short_one() {
    // He walks 46.75 a second, so 32 takes him 13.7 ticks, in which an arrow flies 137.
    for (distance, hits) in [(130.0, 1), (150.0, 0)] {
        let mut arena = arena();
        let archer = arena.post(Ours, "骑弓", (100.0, 0.0));
        arena.enlist(Theirs, "盾", (100.0 + distance, 0.0));
        arena.run_to(20);
        assert_eq!(arena.hits(archer, Arrow).len(), hits, "{distance}");
        assert_eq!(lost_arrows(arena), [1 - hits as u32, 0]);
    }
}

#[test]
fn arrows_in_the_air_are_lost_when_their_target_falls() {
    let mut arena = arena();
    // Three arrows of 13.5 kill a man of 28.8, and the two from further off come too late.
    for x in [380.0, 380.0, 380.0, 100.0, 100.0] {
        arena.post(Ours, "骑弓", (x, 0.0));
    }
    let target = arena.enlist(Theirs, "弓", (400.0, 0.0));
    arena.run_to(31);
    assert_eq!(arena.ticks_of(Event::Fell(target)), [3]);
    assert_eq!(lost_arrows(arena)[0], 2);
}

#[test]
fn an_arrow_outlives_its_archer() {
    let mut arena = arena();
    let archer = arena.enlist(Ours, "骑弓", (100.0, 0.0));
    arena.dummy((400.0, 0.0));
    arena.run_to(1);
    (0..2).for_each(|_| _ = arena.post(Theirs, "刀盾", (100.0, 0.0)));
    arena.run_to(40);
    assert_eq!(
        (arena.ticks_of(Event::Fell(archer)), arena.hit_ticks(archer, Arrow)),
        (vec![2], vec![31])
    );
}

#[test]
fn our_general_knocks_aside_one_arrow_of_a_volley_and_theirs_none() {
    for (side, parried) in [(Ours, 1), (Theirs, 0)] {
        let mut arena = arena();
        let general = arena.post(side, "关羽", (400.0, 0.0));
        let archers = [(); 3].map(|()| arena.post(side.other(), "骑弓", (400.0, 200.0)));
        arena.run_to(25);
        let hits: usize = archers.iter().map(|&archer| arena.hits(archer, Arrow).len()).sum();
        assert_eq!((arena.ticks_of(Event::Parried(general)).len(), hits), (parried, 3 - parried));
    }
}

#[test]
fn a_horse_archer_holds_at_320() {
    let mut arena = arena();
    let archer = arena.enlist(Ours, "骑弓刀刀", (0.0, 0.0));
    arena.dummy((500.0, 0.0));
    arena.run_to(200);
    assert!((arena.soldier(archer).position.x - 180.0).abs() < 1e-9);
}
