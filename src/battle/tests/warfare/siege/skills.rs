//! The skills and combinations that need no order. 侦察 and 阵势 are also field rules, and are tested with them.

use Skill::*;

use super::*;
use crate::{battle::Victim, tables::tests::support::assert_close};

/// What a blow of 1,000 by one of ours takes from an enemy too far ahead to spot him in a forest.
fn dealt(land: Land, skills: &[Skill], spelling: &str, kind: BlowKind) -> f64 {
    let mut arena = Arena::of(armies(land, [skills, &[]], |_, _| {}));
    let (ours, theirs) =
        (arena.post(Side::Ours, spelling, (200.0, 100.0)), arena.dummy((790.0, 100.0)));
    arena.run_for(1);
    arena.deal(ours, theirs, kind, 1000.0)
}

#[test]
fn each_skill_of_arms_strengthens_just_the_blows_that_it_names() {
    use {
        BlowKind::{Arrow, Melee},
        Land::{Forest, Hill, Plain},
    };
    let table: [(_, &[Skill], _, _, _); 14] = [
        (Plain, &[], "刀", Melee, 1000.0),
        (Plain, &[Foot], "刀", Melee, 1100.0),
        (Plain, &[Foot], "骑", Melee, 1000.0),
        (Plain, &[Cavalry], "骑", Melee, 1100.0),
        (Plain, &[Cavalry], "刀", Melee, 1000.0),
        (Plain, &[Assault], "刀", Melee, 1080.0),
        (Hill, &[Missiles], "刀", Arrow, 1150.0),
        (Hill, &[Missiles], "刀", Melee, 1000.0),
        (Plain, &[Missiles], "刀", Arrow, 1000.0),
        (Forest, &[Stealth], "刀", Melee, 1250.0),
        (Plain, &[Stealth], "刀", Melee, 1000.0),
        // 疾风: 1.08 × 1.1, and × 1.25.
        (Plain, &[Cavalry, Assault], "骑", Melee, 1188.0),
        (Plain, &[Swift, Cavalry, Assault], "骑", Melee, 1485.0),
        (Plain, &[Swift, Cavalry, Assault], "刀", Melee, 1080.0),
    ];
    for (land, skills, spelling, kind, damage) in table {
        assert_eq!(dealt(land, skills, spelling, kind), damage, "{skills:?} {spelling} on {land}");
    }
}

#[test]
fn swift_soldiers_march_15_percent_faster() {
    let speed = |skills| {
        let mut arena = led_with(skills);
        let soldier = arena.enlist(Side::Ours, "刀", (0.0, 100.0));
        arena.run_for(20);
        arena.soldier(soldier).position.x
    };
    assert_close(speed(&[Swift]) / speed(&[]), 1.15);
}

#[test]
fn breach_deals_half_as_much_again_to_a_castle() {
    let blow = |skills| {
        let mut arena = led_with(skills);
        let wall = arena.battle.view().snapshot().rules.field.length;
        let soldier = arena.post(Side::Ours, "刀刀", (wall, 100.0));
        arena.run_for(2);
        let hit = arena.hits(soldier, BlowKind::Melee)[0];
        assert_eq!(hit.victim, Victim::Castle(Side::Theirs));
        hit.damage
    };
    assert_close(blow(&[Breach]) / blow(&[]), 1.5);
}

#[test]
fn insight_takes_ten_points_from_the_enemys_resistances() {
    let physical = |skills| {
        let mut arena = led_with(skills);
        let shieldman = arena.post(Side::Theirs, "刀盾", (700.0, 100.0));
        arena.run_for(1);
        arena.condition(shieldman).resistances.physical
    };
    assert_eq!([physical(&[]), physical(&[Insight])], [33, 23]);
}

#[test]
fn stealth_halves_the_distance_of_spotting_and_an_ambush_quarters_it() {
    let table: [(&[Skill], _); 3] =
        [(&[], 60.0), (&[Stealth], 30.0), (&[Foot, Stealth, Missiles], 15.0)];
    for (skills, metres) in table {
        let hidden = [metres, metres + 1.0].map(|metres| {
            let mut arena = Arena::of(armies(Land::Forest, [skills, &[]], |_, _| {}));
            let lurker = arena.post(Side::Ours, "", (200.0, 100.0));
            arena.dummy((200.0 + 3.0 * metres, 100.0));
            arena.run_for(1);
            arena.condition(lurker).hidden
        });
        assert_eq!(hidden, [false, true], "{skills:?}");
    }
}

#[test]
fn an_assaults_charge_and_an_ambushs_blow_may_confuse() {
    let confused = |land, skills, kind| {
        let mut arena = Arena::of(armies(land, [skills, &[]], |_, _| {}));
        let (ours, crowd) =
            (arena.post(Side::Ours, "", (200.0, 100.0)), arena.crowd(Side::Theirs, 60));
        crowd.iter().for_each(|&victim| _ = arena.deal(ours, victim, kind, 1.0));
        arena.confused(&crowd)
    };
    assert_about(confused(Land::Plain, &[Assault], BlowKind::Charge), 60, 0.3);
    assert_about(confused(Land::Forest, &[Foot, Stealth, Missiles], BlowKind::Arrow), 60, 0.25);
    assert_eq!(confused(Land::Plain, &[Assault], BlowKind::Melee), 0);
    assert_eq!(confused(Land::Forest, &[Foot, Stealth], BlowKind::Arrow), 0);
}
