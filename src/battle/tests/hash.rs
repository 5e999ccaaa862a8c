//! What the state hash covers.

use std::collections::BTreeSet;

use super::arena::{Arena, STRAIGHT, dealt, quiet};
use crate::{
    battle::{Battle, Serial, combat::Aim},
    record::{Action, Side, Snapshot},
    tables::tests::support::cell,
};

/// A general with a skill, and a victim who is stunned and resistant: every component there is.
fn stunning() -> (Arena, [Serial; 2]) {
    let mut arena = Arena::new();
    let pair = [arena.post(Side::Ours, "张飞", (400.0, 100.0)), arena.dummy((440.0, 100.0))];
    arena.run_to(86);
    assert!(arena.soldier(pair[1]).stunned);
    (arena, pair)
}

#[test]
fn every_component_of_a_soldier_but_his_aim_is_hashed() {
    let (mut arena, soldiers) = stunning();
    let aim = arena.battle.world.component_id::<Aim>().unwrap();
    for soldier in soldiers {
        let components = arena.entity(soldier).archetype().components().to_vec();
        assert!(components.contains(&aim));
        for component in components {
            let (mut arena, _) = stunning();
            let before = arena.battle.hash();
            arena.entity(soldier).remove_by_id(component);
            assert_eq!(arena.battle.hash() == before, component == aim, "{component:?}");
        }
    }
}

#[test]
fn every_kind_of_action_and_every_tick_changes_the_hash() {
    let mut battle = Battle::new(dealt(STRAIGHT, "刀│ 粮"));
    let mut seen = BTreeSet::from([battle.hash().0]);
    let actions = [
        Action::Harvest { slot: 1 },
        Action::Place { slot: 0, cell: cell(0, 0) },
        Action::Move { from: cell(0, 0), to: cell(1, 0) },
        Action::Discard { cell: cell(1, 0) },
        Action::Reroll,
        Action::Start,
    ];
    for action in actions {
        battle.apply(action).unwrap();
        assert!(seen.insert(battle.hash().0), "{action:?}");
    }
    for _ in 0..100 {
        battle.step();
        assert!(seen.insert(battle.hash().0));
    }
    battle.apply(Action::GiveUp).unwrap();
    assert!(seen.insert(battle.hash().0));
}

#[test]
fn the_hash_covers_the_generators_before_they_have_shown_anything() {
    let scripted = |seed| Battle::new(Snapshot { seed, ..dealt(STRAIGHT, &"刀│ ".repeat(5)) });
    assert_eq!(scripted(1).view().hand(), scripted(2).view().hand());
    assert_ne!(scripted(1).hash(), scripted(2).hash());
}

#[test]
fn the_hash_covers_the_castles() {
    let mut weaker = quiet();
    weaker.theirs.castle -= 1.0;
    assert_ne!(Battle::new(weaker).hash(), Battle::new(quiet()).hash());
}
