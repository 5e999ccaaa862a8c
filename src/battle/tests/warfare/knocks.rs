//! Sizes, knock-downs, safety on the ground, and falls.

use super::*;
use crate::rules::warfare::knock::Down;

#[test]
fn the_five_sizes_are_levies_foot_riders_armoured_riders_and_engines() {
    let cases = [
        (Grade::Levy, Arm::Standard, "刀", Size::VerySmall),
        (Grade::Militia, Arm::Standard, "刀", Size::Small),
        (Grade::Militia, Arm::Standard, "骑", Size::Medium),
        (Grade::Militia, Arm::Heavy, "骑", Size::Large),
        (Grade::Militia, Arm::Siege, "弓", Size::VeryLarge),
    ];
    for (grade, arm, spelling, size) in cases {
        let equipment = tables().warfare.equipment[arm as usize].clone();
        let mut arena =
            field(Land::Plain, |_, [ours, _]| (ours.grade, ours.equipment) = (grade, equipment));
        let soldier = arena.enlist(Side::Ours, spelling, (0.0, 0.0));
        arena.run_for(1);
        assert_eq!(arena.condition(soldier).size, size);
    }
}

#[test]
fn only_a_larger_soldier_with_a_run_up_fells_by_charging() {
    for (spelling, from, falls) in [("骑", 200.0, true), ("骑", 300.0, false), ("刀", 200.0, false)]
    {
        let mut arena =
            field(Land::Plain, |rules, _| (rules.knocks.per_size, rules.knocks.most) = (1.0, 1.0));
        let charger = arena.enlist(Side::Ours, spelling, (from, 100.0));
        arena.toughen(charger);
        arena.dummy((400.0, 100.0));
        arena.run_for(80);
        assert_eq!(
            arena.count(RuleApplied::KnockedDown),
            usize::from(falls),
            "{spelling} from {from}"
        );
    }
}

/// The share of 1000 splash blows of power 1, struck from there, that knock a small soldier down.
fn felled(from: (f64, f64), resistance: u32) -> f64 {
    let mut arena =
        field(Land::Plain, |_, forces| forces[1].equipment.knock_resistance = resistance);
    let (attacker, foe) = (arena.post(Side::Ours, "", from), arena.dummy((400.0, 10.0)));
    arena.run_for(1);
    arena.refit(attacker, |body| body.splash = 1.0);
    for _ in 0..1000 {
        arena.entity(foe).insert(Posture(None));
        arena.place(foe, (400.0, 10.0));
        arena.deal(attacker, foe, BlowKind::Melee, 1.0);
    }
    arena.count(RuleApplied::KnockedDown) as f64
}

#[test]
fn a_splash_blow_fells_by_the_victims_mass_more_from_behind_and_less_through_resistance() {
    // 35 ÷ 140 from the front.
    for (from, resistance, expected) in [
        ((200.0, 10.0), 0, 250.0),
        ((400.0, 200.0), 0, 325.0),
        ((600.0, 10.0), 0, 400.0),
        ((200.0, 10.0), 80, 50.0_f64),
    ] {
        let (found, noise) =
            (felled(from, resistance), (expected * (1.0 - expected / 1000.0)).sqrt());
        assert!((found - expected).abs() < 3.0 * noise, "{found}, not {expected}");
    }
}

#[test]
fn falling_he_can_be_hurt_lying_he_is_safe_from_melee_and_rising_from_everything() {
    let phases = [
        (2, Some(Down::Falling), 10.0, 10.0),
        (10, Some(Down::Lying), 0.0, 10.0),
        (28, Some(Down::Rising), 0.0, 0.0),
        (36, None, 10.0, 10.0),
    ];
    for (ticks, down, by_blade, by_arrow) in phases {
        let mut arena = field(Land::Plain, |_, _| {});
        let (attacker, foe) =
            (arena.post(Side::Ours, "", (200.0, 100.0)), arena.dummy((400.0, 100.0)));
        arena.run_for(1);
        arena.fell(foe, 1);
        arena.run_for(ticks);
        assert_eq!(arena.condition(foe).down, down);
        assert_eq!(
            [BlowKind::Melee, BlowKind::Arrow].map(|kind| arena.deal(attacker, foe, kind, 10.0)),
            [by_blade, by_arrow]
        );
    }
}

#[test]
fn one_who_is_down_neither_marches_nor_shoots() {
    let mut arena = field(Land::Plain, |_, _| {});
    let soldier = arena.enlist(Side::Ours, "刀弓", (200.0, 100.0));
    arena.run_for(1);
    let (foe, x) = (arena.dummy((400.0, 100.0)), arena.soldier(soldier).position.x);
    arena.fell(soldier, 1);
    arena.run_for(35);
    assert_eq!((arena.soldier(soldier).position.x, arena.health(foe)), (x, 1e9));
}

#[test]
fn a_fall_from_a_ledge_deals_200_whatever_his_armour_and_resistance() {
    for (land, y, falls) in
        [(Land::Pass, 60.0, true), (Land::Pass, 120.0, false), (Land::Plain, 0.0, false)]
    {
        let mut arena = field(land, |rules, _| rules.knocks.most = 1.0);
        let (attacker, foe) =
            (arena.post(Side::Ours, "", (400.0, y + 100.0)), arena.dummy((400.0, y)));
        arena.run_for(1);
        arena.refit(attacker, |body| body.splash = 100.0);
        arena.refit(foe, |body| (body.armour, body.resistances.ward) = (200, 90));
        assert_eq!(
            arena.deal(attacker, foe, BlowKind::Melee, 1.0),
            if falls { 200.0 } else { 0.0 }
        );
    }
}

#[test]
fn the_road_through_a_pass_narrows_to_its_middle_half() {
    let mut arena = field(Land::Pass, |_, _| {});
    let soldier = arena.enlist(Side::Ours, "刀", (100.0, 5.0));
    arena.run_for(80);
    assert_eq!(arena.soldier(soldier).position.y, 60.0);
}
