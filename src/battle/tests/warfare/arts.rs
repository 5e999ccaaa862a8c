//! Officers' arts: each style, reach and effect.

use super::*;
use crate::{
    battle::Victim, rules::warfare::harm::Resistances, tables::tests::support::assert_close,
};

/// Our officer, and an enemy too far away for either to strike unasked.
fn duel(style: Style, effect: StrikeEffect, strength: f64) -> (Arena, Serial, Serial) {
    let mut arena = field(Land::Plain, |_, forces| {
        forces[0].officer = officer(style, Reach::Single, effect, strength)
    });
    let (officer, foe) =
        (arena.post_officer(Side::Ours, (200.0, 100.0)), arena.dummy((400.0, 100.0)));
    arena.run_for(1);
    (arena, officer, foe)
}

fn strike(arena: &mut Arena, officer: Serial, foe: Serial) -> f64 {
    arena.deal(officer, foe, BlowKind::Melee, 15.0)
}

#[test]
fn each_style_meets_its_own_resistance() {
    let resistances = Resistances { physical: 50, spell: 20, fire: 30, ..Default::default() };
    // 40 armour leaves 70% of the base.
    let expected = [
        (Style::Physical, 32.0),
        (Style::Magical, 50.0),
        (Style::Fire, 13.0),
        (Style::Piercing, 45.0),
    ];
    for (style, damage) in expected {
        let (mut arena, officer, foe) = duel(style, StrikeEffect::None, 0.0);
        arena.refit(foe, |body| (body.resistances, body.armour) = (resistances, 40));
        assert_eq!(strike(&mut arena, officer, foe), damage, "{style:?}");
    }
}

#[test]
fn each_reach_takes_in_those_who_stand_in_its_shape() {
    let places = [(240.0, 100.0), (360.0, 110.0), (270.0, 170.0), (130.0, 100.0)];
    let expected = [
        (Reach::Single, &[0][..]),
        (Reach::Line, &[0, 1]),
        (Reach::Fan, &[0, 2]),
        (Reach::Ring, &[0, 3]),
    ];
    for (reach, hit) in expected {
        let mut arena = field(Land::Plain, |_, forces| {
            forces[0].officer = officer(Style::Physical, reach, StrikeEffect::None, 0.0)
        });
        let (officer, foes) =
            (arena.post_officer(Side::Ours, (200.0, 100.0)), places.map(|at| arena.dummy(at)));
        arena.run_for(1);
        let victims: Vec<_> = hit.iter().map(|&foe| Victim::Soldier(foes[foe])).collect();
        assert_eq!(arena.victims(officer, BlowKind::Art), victims, "{reach:?}");
    }
}

#[test]
fn an_art_is_every_third_blow_and_waits_for_its_qi() {
    let mut arena = field(Land::Plain, |rules, forces| {
        forces[0].officer = officer(Style::Physical, Reach::Single, StrikeEffect::None, 0.0);
        forces[0].officer.as_mut().unwrap().strike.cost = 100;
        rules.strikes.every = 3;
    });
    let officer = arena.post_officer(Side::Ours, (200.0, 100.0));
    arena.dummy((240.0, 100.0));
    arena.run_for(400);
    // His blows are 37.5 ticks apart, and 100 真气 takes 250 ticks: seven more blows.
    assert_eq!(arena.hit_ticks(officer, BlowKind::Art), [76, 339]);
}

#[test]
fn rend_hurts_the_wounded_more() {
    for (left, damage) in [(100_000.0, 90.0), (50_500.0, 225.0), (1000.0, 360.0)] {
        let (mut arena, officer, foe) = duel(Style::Physical, StrikeEffect::Rend, 4.0);
        arena.set_health(foe, left, 100_000.0);
        assert_eq!(strike(&mut arena, officer, foe), damage);
    }
}

#[test]
fn an_execute_that_deals_0_still_kills_at_20_percent_but_not_one_who_is_rising() {
    for (left, rising, dies) in
        [(200_000.0, false, true), (200_001.0, false, false), (1.0, true, false)]
    {
        let (mut arena, officer, foe) = duel(Style::Physical, StrikeEffect::Execute, 0.0);
        arena.set_health(foe, left, 1_000_000.0);
        arena.refit(foe, |body| body.armour = 200);
        if rising {
            arena.fell(foe, 1);
            arena.run_for(26);
        }
        assert_eq!(strike(&mut arena, officer, foe), if dies { left } else { 0.0 });
    }
}

#[test]
fn tiring_adds_fatigue_and_stripping_lowers_resistance_for_a_while_but_not_below_0() {
    let (mut arena, officer, foe) = duel(Style::Physical, StrikeEffect::Tire, 9000.0);
    strike(&mut arena, officer, foe);
    assert_eq!(arena.condition(foe).fatigue.0, 9000.0);

    let (mut arena, officer, foe) = duel(Style::Physical, StrikeEffect::Strip, 25.0);
    arena.refit(foe, |body| (body.resistances.ward, body.resistances.physical) = (10, 45));
    strike(&mut arena, officer, foe);
    assert_eq!(strike(&mut arena, officer, foe), 90.0 * 0.8);
    arena.run_for(161);
    assert_eq!(arena.condition(foe).resistances.physical, 45);
}

#[test]
fn knock_down_and_splash_fell_a_man_whom_a_plain_art_leaves_standing() {
    for (effect, strength, falls) in [
        (StrikeEffect::None, 0.0, false),
        (StrikeEffect::KnockDown, 1.0, true),
        (StrikeEffect::Splash, 4e6, true),
    ] {
        let mut arena = field(Land::Plain, |rules, forces| {
            forces[0].officer = officer(Style::Physical, Reach::Single, effect, strength);
            (rules.knocks.most, rules.officers.splash) = (1.0, 1e-6);
        });
        arena.post_officer(Side::Ours, (200.0, 100.0));
        let foe = arena.dummy((240.0, 100.0));
        arena.run_for(1);
        assert_eq!(arena.condition(foe).down.is_some(), falls, "{effect:?}");
    }
}

/// A later wave of two with 100 health each, behind an officer whose every art heals 90.
fn squad(effect: StrikeEffect) -> (Arena, [Serial; 4]) {
    let (mut arena, officer, foe) = duel(Style::Physical, effect, 1.0);
    let [first, second] = [50.0, 60.0].map(|y| arena.post(Side::Ours, "", (100.0, y)));
    [first, second].into_iter().for_each(|soldier| arena.set_health(soldier, 100.0, 100.0));
    arena.run_for(1);
    (arena, [officer, foe, first, second])
}

#[test]
fn a_squad_is_healed_by_at_most_75_percent_of_its_health_in_a_battle() {
    let (mut arena, [officer, foe, first, _]) = squad(StrikeEffect::Heal);
    for left in [100.0, 70.0, 10.0] {
        arena.set_health(first, 10.0, 100.0);
        strike(&mut arena, officer, foe);
        assert_eq!(arena.health(first), left);
    }
    assert_close(arena.battle.view().squad_of(first).unwrap().healing_left, 0.0);
}

#[test]
fn healing_raises_nobody_and_revival_waits_for_the_living_and_stops_at_the_starting_number() {
    for (effect, most) in [(StrikeEffect::Heal, 1), (StrikeEffect::Revive, 2)] {
        let (mut arena, [officer, foe, first, second]) = squad(effect);
        let living = |arena: &Arena| arena.battle.view().squad_of(first).unwrap().living;
        arena.deal(foe, second, BlowKind::Melee, 1000.0);
        arena.set_health(first, 5.0, 100.0);
        strike(&mut arena, officer, foe);
        assert_eq!((arena.health(first), living(&arena)), (95.0, 1));
        for _ in 0..3 {
            strike(&mut arena, officer, foe);
            assert_eq!((arena.health(first), living(&arena)), (100.0, most), "{effect:?}");
        }
    }
}

#[test]
fn an_officer_enters_and_is_back_20_s_after_he_is_carried_off() {
    let mut arena = field(Land::Plain, |rules, forces| {
        forces[0].officer = officer(Style::Physical, Reach::Single, StrikeEffect::None, 0.0);
        rules.officers.enters.0 = 1;
    });
    let foe = arena.dummy((700.0, 100.0));
    arena.run_for(1);
    let officers = |arena: &Arena| -> Vec<_> {
        let view = arena.battle.view();
        view.soldiers()
            .filter(|soldier| view.officer(soldier).is_some())
            .map(|soldier| soldier.serial)
            .collect()
    };
    arena.deal(foe, officers(&arena)[0], BlowKind::Melee, 1e6);
    arena.run_for(399);
    assert_eq!(officers(&arena).len(), 0);
    arena.run_for(1);
    assert_eq!(officers(&arena).len(), 1);
}
