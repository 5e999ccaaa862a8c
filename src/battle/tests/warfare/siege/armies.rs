//! Men, grain and morale, formations and counter-attacks.

use super::*;
use crate::{
    battle::tests::arena::STRAIGHT,
    record::Ending,
    tables::{
        ai::{Budget, WHOLE},
        tests::support::{assert_close, map},
    },
};

const DAY: u32 = 200;

fn plain(edit: impl FnOnce(&mut SiegeRules, &mut [Host; 2])) -> Snapshot {
    armies(Land::Plain, [&[], &[]], edit)
}

/// A computer sends four bare soldiers a wave.
fn with_waves(host: &mut Host) {
    host.waves = Some([Budget { soldiers: 4 * WHOLE, basics: 0, names: 0 }; _]);
}

fn with_arm(mut snapshot: Snapshot, arm: Arm) -> Snapshot {
    let Mode::Field(engagement) = &mut snapshot.mode else { unreachable!() };
    engagement.forces[1].equipment.arm = arm;
    snapshot
}

impl Arena {
    fn ending(&mut self) -> (Ending, u32) {
        self.run_to(u32::MAX);
        let outcome = self.battle.outcome().unwrap();
        (outcome.ending, outcome.ticks)
    }
}

#[test]
fn a_board_sends_twenty_soldiers_and_each_who_dies_is_a_twentieth_of_the_men() {
    let mut arena = Arena::of(Snapshot { map: map(STRAIGHT), ..plain(|_, _| {}) });
    arena.run_to(20 * DAY);
    let soldiers: Vec<_> = arena.battle.view().soldiers().map(|soldier| soldier.serial).collect();
    let (foe, morale) = (arena.dummy((0.0, 100.0)), arena.morale(Side::Ours));
    assert_eq!(soldiers.len(), 20);
    soldiers[..3].iter().for_each(|&soldier| _ = arena.deal(foe, soldier, BlowKind::Arrow, 1e6));
    assert_eq!(arena.battle.view().standing(Side::Ours).unwrap().remnant.men, 8500);
    assert_close(arena.morale(Side::Ours), morale - 3.0 * 2.5);
}

#[test]
fn a_side_with_no_men_left_loses() {
    let mut arena = Arena::of(plain(|rules, [_, theirs]| {
        rules.companies = 2;
        with_waves(theirs);
    }));
    let ours = arena.post(Side::Ours, "刀刀刀刀", (400.0, 100.0));
    assert_eq!(arena.ending().0, Ending::EnemyDestroyed);
    assert_eq!(arena.battle.outcome().unwrap().remnants.unwrap()[1].men, 0);
    assert!(arena.health(ours) > 0.0);
}

#[test]
fn a_battle_is_undecided_after_thirty_days_which_wear_morale_ever_faster() {
    let mut arena = Arena::of(plain(|_, _| {}));
    assert_eq!(arena.ending(), (Ending::Undecided, 30 * DAY));
    // 0.1 × (1 + 2 + … + 30)
    assert_close(arena.morale(Side::Ours), 60.0 - 46.5);
}

#[test]
fn morale_falls_under_three_days_of_grain_and_faster_with_none_until_the_army_routs() {
    let mut arena = Arena::of(plain(|rules, [ours, _]| {
        (rules.morale.long_fighting, ours.supply_days) = (0.0, 4)
    }));
    for (day, morale) in (1..).zip([60.0, 54.0, 48.0, 33.0, 18.0, 3.0]) {
        arena.run_to(day * DAY);
        assert_eq!(arena.morale(Side::Ours), morale);
    }
    assert_eq!(arena.ending(), (Ending::Routed, 7 * DAY));
}

#[test]
fn heavy_arms_and_fatigue_cost_morale_each_day() {
    let mut arena =
        Arena::of(with_arm(plain(|rules, _| rules.morale.long_fighting = 0.0), Arm::Heavy));
    let soldier = arena.crowd(Side::Ours, 1)[0];
    arena.run_to(DAY - 1);
    arena.entity(soldier).insert(SoldierFatigue(Fatigue(15_000.0)));
    arena.run_to(DAY);
    assert_close(arena.morale(Side::Theirs), 60.0 - 0.7);
    assert!((arena.morale(Side::Ours) - (60.0 - 4.0 / 2.0)).abs() < 0.01);
}

#[test]
fn morale_and_facing_weigh_on_a_blow_and_on_the_counter_attack_but_not_on_defence() {
    // Ours is at 400 and faces the right; theirs faces the left.
    for (at, facing) in [((420.0, 100.0), 1.0), ((400.0, 120.0), 0.85), ((380.0, 100.0), 0.6)] {
        let mut arena = Arena::of(plain(|rules, [ours, theirs]| {
            (rules.counter, rules.morale.attack) = (0.2, [0.5, 1.0]);
            (ours.attack, ours.morale, theirs.attack, theirs.morale) = (100.0, 100.0, 100.0, 50.0);
        }));
        let (ours, theirs) = (arena.post(Side::Ours, "", (400.0, 100.0)), arena.dummy(at));
        arena.run_for(2);
        let first =
            |by, kind| arena.hits(by, kind)[0].damage / arena.soldier(by).stats.melee / facing;
        let found = [(ours, BlowKind::Melee), (ours, BlowKind::Counter), (theirs, BlowKind::Melee)];
        for ((by, kind), factor) in found.into_iter().zip([1.0, 0.2, 0.75]) {
            assert!(
                (first(by, kind) - factor).abs() < 0.005,
                "{kind:?} at {at:?}: {}",
                first(by, kind)
            );
        }
    }
}

#[test]
fn riders_come_on_in_a_column_and_engines_on_a_broad_front() {
    let breadth = |arm| {
        let snapshot = with_arm(plain(|_, [_, theirs]| with_waves(theirs)), arm);
        let (depth, mut arena) = (snapshot.rules.field.depth, Arena::of(snapshot));
        while arena.battle.view().soldiers().count() == 0 {
            arena.run_for(1);
        }
        let mut depths: Vec<_> =
            arena.battle.view().soldiers().map(|soldier| soldier.position.y / depth).collect();
        depths.sort_by(f64::total_cmp);
        (100.0 * (depths[3] - depths[0])).round()
    };
    assert_eq!(
        [Arm::Mobile, Arm::Heavy, Arm::Standard, Arm::Siege].map(breadth),
        [10.0, 36.0, 60.0, 96.0]
    );
}

#[test]
fn a_defending_computer_keeps_three_soldiers_within_until_its_town_is_battered() {
    let mut snapshot = plain(|_, [_, theirs]| {
        with_waves(theirs);
        theirs.defends = true;
    });
    snapshot.theirs.castle = 1000.0;
    let (wall, mut arena) = (snapshot.rules.field.length, Arena::of(snapshot));
    let reserves = |arena: &Arena| arena.battle.view().standing(Side::Theirs).unwrap().reserves;
    arena.run_to(8 * DAY);
    assert_eq!(reserves(&arena), 3);
    arena.post(Side::Ours, "刀", (wall, 100.0));
    while reserves(&arena) > 0 && arena.battle.is_running() {
        arena.run_for(1);
    }
    assert!((0.01..=0.4).contains(&arena.battle.view().castle(Side::Theirs).share_left()));
}
