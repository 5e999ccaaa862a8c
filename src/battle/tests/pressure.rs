//! What the floors really bring onto the field.

use super::{arena::Arena, floors::*};
use crate::{
    battle::SoldierView,
    career::FrozenTowerRun,
    record::Side::Theirs,
    tables::{tests::support::assert_close, tower::Anchor},
};

const WHOLE_FLOOR: u32 = 180 * 20;

/// A floor with nobody to meet the enemy, and a castle that will not fall.
fn unopposed(run: &FrozenTowerRun, floor: u32) -> Arena {
    let mut snapshot = run.floor(floor, None);
    snapshot.ours.castle = 1e25;
    Arena::of(snapshot)
}

/// The damage that it takes to kill them all, and their damage a second.
fn strength(arena: &Arena, counts: fn(&SoldierView) -> bool) -> [f64; 2] {
    let all_stats = arena.battle.view().soldiers().filter(counts).map(|soldier| soldier.stats);
    all_stats.fold([0.0; 2], |[health, damage], stats| {
        let blow = stats.ranged + if stats.closes { stats.melee } else { 0.0 };
        [health + stats.health / (1.0 - stats.reduction), damage + blow / stats.interval]
    })
}

/// The waves are counted over whole rounds, and the elite over the whole floor.
fn assert_brings(run: &FrozenTowerRun, floor: u32, wanted: [f64; 2]) {
    let (mut arena, repeat) = (unopposed(run, floor), run.rules.template(floor).repeat.0);
    let whole_rounds = WHOLE_FLOOR / repeat * repeat;
    arena.run_to(whole_rounds);
    let waves = strength(&arena, |soldier| !soldier.elite);
    arena.run_to(WHOLE_FLOOR);
    let elite = strength(&arena, |soldier| soldier.elite);
    for at in 0..2 {
        assert_close(waves[at] * 20.0 / f64::from(whole_rounds) + elite[at] / 180.0, wanted[at]);
    }
}

#[test]
fn each_floor_brings_the_health_and_damage_a_second_that_lie_between_its_anchors() {
    let run = plain_run();
    for floor in 1..=30 {
        let pair = run.rules.anchors.windows(2).find(|pair| floor <= pair[1].floor).unwrap();
        let (low, high) = (pair[0], pair[1]);
        let share = f64::from(floor - low.floor) / f64::from(high.floor - low.floor);
        let between = |low, high| low * (1.0 - share) + high * share;
        let wanted = [between(low.health, high.health), between(low.damage, high.damage)];
        assert_brings(&run, floor, wanted);
    }
}

#[test]
fn the_anchors_are_the_one_source_of_a_floors_strength() {
    let mut run = plain_run();
    run.rules.anchors = vec![
        Anchor { floor: 1, health: 10.0, damage: 100.0 },
        Anchor { floor: 30, health: 300.0, damage: 42.0 },
    ];
    run.rules.elites.iter_mut().for_each(|elite| elite.health *= 7.0);
    assert_brings(&run, 1, [10.0, 100.0]);
    assert_brings(&run, 5, [50.0, 92.0]);
}

#[test]
fn from_floor_31_floor_30s_build_gains_6_percent_health_and_castle_and_3_percent_attack_a_floor() {
    let run = plain_run();
    let field = |floor| {
        let mut arena = unopposed(&run, floor);
        arena.run_to(600);
        let view = arena.battle.view();
        (view.castle(Theirs).left(), view.soldiers().collect::<Vec<_>>())
    };
    let (castle_30, army_30) = field(30);
    assert_eq!(castle_30, run.rules.floors[29].castle);
    assert!(army_30.iter().any(|soldier| soldier.elite));
    for floor in [31, 32, 37, 100, 400] {
        let (castle, army) = field(floor);
        let [health, attack] = [1.06_f64, 1.03].map(|factor| factor.powi(floor as i32 - 30));
        assert_close(castle, castle_30 * health);
        assert_eq!(army.len(), army_30.len());
        for (later, base) in army.iter().zip(&army_30) {
            assert_eq!((later.build, later.elite), (base.build, base.elite));
            let (later, base) = (later.stats, base.stats);
            assert_close(later.health, base.health * health);
            assert_close(later.melee, base.melee * attack);
            assert_close(later.ranged, base.ranged * attack);
            assert_eq!((later.interval, later.speed), (base.interval, base.speed));
        }
    }
}
