//! 黄忠's skill. His arrow does 14.85.

use super::arena::Arena;
use crate::{
    battle::{
        BlowKind::{Arrow, Melee, Pierce},
        Victim,
    },
    record::Side::{Ours, Theirs},
    tables::tests::support::assert_close,
};

/// Which of `others` one arrow from (100, 100) pierces through to.
fn pierced(target: (f64, f64), others: &[(f64, f64)]) -> Vec<bool> {
    let mut arena = Arena::new();
    let general = arena.post(Ours, "黄忠", (100.0, 100.0));
    let target = arena.dummy(target);
    let others: Vec<_> = others.iter().map(|&at| Victim::Soldier(arena.dummy(at))).collect();
    arena.run_to(1);
    assert_eq!(arena.victims(general, Arrow), [Victim::Soldier(target)]);
    others.iter().map(|other| arena.victims(general, Pierce).contains(other)).collect()
}

fn each_alone<const N: usize>(target: (f64, f64), others: [(f64, f64); N]) -> [bool; N] {
    others.map(|other| pierced(target, &[other])[0])
}

#[test]
fn every_arrow_adds_40_percent_on_the_enemy_behind() {
    let mut arena = Arena::new();
    let general = arena.post(Ours, "黄忠", (100.0, 100.0));
    arena.dummy((300.0, 100.0));
    arena.dummy((340.0, 100.0));
    arena.run_to(50);
    // 1.875 s ÷ 1.65 is 22.7 ticks.
    assert_eq!([Arrow, Pierce].map(|kind| arena.hit_ticks(general, kind)), [[1, 24, 47]; 2]);
    assert_close(arena.hits(general, Arrow)[0].damage, 14.85);
    assert_close(arena.hits(general, Pierce)[0].damage, 5.94);
}

#[test]
fn an_arrow_pierces_only_to_the_nearest_behind_and_no_further() {
    let others = [(360.0, 100.0), (330.0, 100.0), (345.0, 100.0)];
    assert_eq!(pierced((300.0, 100.0), &others), [false, true, false]);
}

#[test]
fn a_tie_behind_goes_to_the_earlier_soldier() {
    assert_eq!(pierced((300.0, 100.0), &[(330.0, 110.0), (330.0, 90.0)]), [true, false]);
}

#[test]
fn the_strip_runs_80_behind_the_target() {
    let others = [(380.0, 100.0), (380.1, 100.0), (299.9, 119.0)];
    assert_eq!(each_alone((300.0, 100.0), others), [true, false, false]);
}

#[test]
fn the_strip_is_20_to_either_side() {
    let others = [(340.0, 120.0), (340.0, 80.0), (340.0, 120.1), (340.0, 79.9)];
    assert_eq!(each_alone((300.0, 100.0), others), [true, true, false, false]);
}

#[test]
fn the_strip_ends_350_from_huang_zhong() {
    assert_eq!(each_alone((400.0, 100.0), [(450.0, 100.0), (450.1, 100.0)]), [true, false]);
}

#[test]
fn the_strip_follows_the_line_of_the_shot() {
    assert_eq!(each_alone((220.0, 190.0), [(268.0, 226.0), (280.0, 190.0)]), [true, false]);
    assert_eq!(each_alone((40.0, 100.0), [(10.0, 100.0)]), [true]);
}

#[test]
fn a_melee_blow_does_not_pierce() {
    let mut arena = Arena::new();
    let general = arena.post(Ours, "黄忠", (100.0, 100.0));
    arena.dummy((140.0, 100.0));
    arena.dummy((180.0, 100.0));
    arena.run_to(1);
    assert_eq!([Melee, Arrow, Pierce].map(|kind| arena.hits(general, kind).len()), [1, 1, 1]);
}

#[test]
fn an_arrow_pierces_neither_into_a_castle_nor_through_one() {
    let mut arena = Arena::new();
    let general = arena.post(Ours, "黄忠", (500.0, 100.0));
    arena.run_to(1);
    let enemy = arena.dummy((780.0, 100.0));
    arena.run_to(30);
    assert_eq!(arena.victims(general, Arrow), [Victim::Castle(Theirs), Victim::Soldier(enemy)]);
    assert_eq!(arena.victims(general, Pierce), []);
}
