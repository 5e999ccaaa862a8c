//! Whom each target reaches.

use super::*;
use crate::{
    battle::BlowKind::{self, Cleave, Wound},
    record::Side::{self, Ours, Theirs},
};

/// Lists who is hurt, in order. The enemies are 40, 100, 70 and 300 ahead, with 90%, 20%, 50% and 10% health.
fn reached(trigger_and_target: &str, kind: BlowKind) -> Vec<usize> {
    let (mut arena, bearer) = bearer_of(&[&format!("{trigger_and_target} effect=damage value=1")]);
    let enemies =
        [(440.0, 900.0), (500.0, 200.0), (470.0, 500.0), (700.0, 100.0)].map(|(x, left)| {
            let enemy = arena.dummy((x, 100.0));
            arena.give_health(enemy, left, 1000.0);
            enemy
        });
    arena.run_to(2);
    arena
        .hurt(bearer, kind)
        .iter()
        .map(|hurt| enemies.iter().position(|enemy| enemy == hurt).unwrap())
        .collect()
}

#[test]
fn the_victim_is_whom_he_strikes_and_the_attacker_whoever_strikes_him() {
    assert_eq!(reached("trigger=melee target=victim", Cleave), [0]);
    assert_eq!(reached("trigger=hit target=attacker", Wound), [0]);
}

#[test]
fn the_nearest_and_the_weakest_come_first_within_any_range() {
    assert_eq!(reached("trigger=enter target=nearest whom=enemies count=3", Wound), [0, 2, 1]);
    assert_eq!(
        reached("trigger=enter target=nearest whom=enemies count=3 range=70", Wound),
        [0, 2]
    );
    assert_eq!(reached("trigger=enter target=weakest whom=enemies count=2", Wound), [3, 1]);
    assert_eq!(
        reached("trigger=enter target=weakest whom=enemies count=2 range=100", Wound),
        [1, 2]
    );
}

#[test]
fn a_circle_is_round_the_victim_if_there_is_one_and_else_round_the_bearer() {
    assert_eq!(
        reached("trigger=melee target=circle whom=enemies count=9 range=60", Cleave),
        [2, 1]
    );
    assert_eq!(reached("trigger=enter target=circle whom=enemies count=9 range=60", Wound), [0]);
}

#[test]
fn a_line_goes_on_behind_the_victim_as_far_as_its_range_and_the_bearers_reach() {
    let line =
        |sizes| reached(&format!("trigger=melee target=line count=9 half_width=5 {sizes}"), Cleave);
    assert_eq!(
        [line("range=260 reach=300"), line("range=59 reach=300"), line("range=260 reach=100")],
        [vec![2, 1, 3], vec![2], vec![2, 1]]
    );
}

#[test]
fn allies_are_the_others_of_his_side() {
    let (mut arena, bearer) =
        bearer_of(&["trigger=enter target=weakest whom=allies count=9 effect=heal value=0.1"]);
    let soldiers =
        [bearer, arena.post(Ours, "", (100.0, 0.0)), arena.post(Theirs, "", (700.0, 0.0))];
    soldiers.into_iter().for_each(|each| arena.give_health(each, 50.0, 100.0));
    arena.run_to(1);
    assert_eq!(soldiers.map(|each| arena.left(each)), [50.0, 60.0, 50.0]);
}

#[test]
fn the_enemy_castle_is_hurt_and_his_own_repaired() {
    let rows = [
        "side=both trigger=enter target=castle whom=enemies effect=damage value=2",
        "trigger=timer every=0.25 target=castle whom=allies effect=repair value=4",
    ];
    let (mut arena, _) = bearer_of(&rows);
    arena.post(Theirs, "骑", (600.0, 0.0));
    arena.run_to(10);
    // His bare hands deal 6.
    let lost = Side::BOTH.map(|side| 1e9 - arena.battle.view().castle(side).left());
    assert_eq!(lost, [2.0 * 6.0 - 2.0 * 4.0, 2.0 * 15.0]);
}
