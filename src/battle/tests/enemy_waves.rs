//! The enemy's waves in a running battle.

use std::collections::BTreeSet;

use super::arena::{Arena, quiet};
use crate::{
    battle::SoldierView,
    bundled::tables,
    career::throwaway_battle,
    lab::inspect,
    record::{Action, Enemy, Side, Snapshot},
    rules::build::Build,
    tables::{
        ai::{Budget, WHOLE},
        tests::{
            names::ZHAO_YUN,
            support::{BARE, assert_close, map},
        },
        training::Training,
    },
};

/// Each enemy after the tick in which he entered. `between` acts before every tick.
fn entries(snapshot: Snapshot, last: u32, between: fn(&mut Arena)) -> Vec<(u32, SoldierView)> {
    let (mut arena, mut known, mut entries) = (Arena::of(snapshot), BTreeSet::new(), Vec::new());
    for tick in 1..=last {
        between(&mut arena);
        arena.run_to(tick);
        let theirs = arena.battle.view().soldiers().filter(|him| him.side == Side::Theirs);
        entries.extend(theirs.filter(|him| known.insert(him.serial)).map(|him| (tick, him)));
    }
    entries
}

fn steady(soldiers: u32, basics: u32, names: u32) -> Snapshot {
    let budget = Budget { soldiers, basics, names };
    Snapshot { enemy: Enemy::Budget([budget; 7]), ..quiet() }
}

#[test]
fn a_whole_wave_enters_every_9_s_with_the_budget_of_its_band() {
    let by_band =
        [1, 2, 3, 4, 5, 6, 7].map(|n| Budget { soldiers: n * WHOLE, ..Budget::default() });
    let entered = entries(Snapshot { enemy: Enemy::Budget(by_band), ..quiet() }, 2520, |_| {});
    // At 9, 18, 27 … 72, 81 … 126 s, and nothing at the edge of a band.
    let bands = [0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6];
    let expected = (1..).zip(bands).flat_map(|(wave, band)| vec![wave * 180; band + 1]);
    assert!(entered.iter().map(|&(tick, _)| tick).eq(expected));
}

#[test]
fn a_remainder_carries_across_the_edge_of_a_band() {
    let quarters =
        [1, 1, 2, 0, 0, 0, 0].map(|n| Budget { soldiers: n * WHOLE / 4, ..Budget::default() });
    for seed in 0..8 {
        let snapshot = Snapshot { seed, enemy: Enemy::Budget(quarters), ..quiet() };
        assert_eq!(entries(snapshot, 600, |_| {}).len(), 1);
    }
}

#[test]
fn the_enemies_in_a_battle_are_those_that_the_lab_lists() {
    for (stage, seed) in [(2, 0), (5, 1), (160, 2)] {
        let mut snapshot = Snapshot { map: map(BARE), ..throwaway_battle(tables(), stage, seed) };
        snapshot.ours.castle = 1e30;
        let mut listed = Vec::new();
        for wave in inspect::waves(tables(), stage, seed) {
            let tick = (wave.time * 20.0).round() as u32;
            listed.extend(
                wave.soldiers
                    .iter()
                    .map(|soldier| (tick, Build::spelled(&tables().content, soldier))),
            );
        }
        let entered = entries(snapshot, 6000, |_| {});
        assert!(!listed.is_empty());
        assert_eq!(
            entered.iter().map(|(tick, him)| (*tick, him.build)).collect::<Vec<_>>(),
            listed
        );
    }
}

#[test]
fn neither_rerolls_nor_our_soldiers_change_the_enemy() {
    let enemies = |between| {
        let entered = entries(steady(1_700_000, 3_300_000, 1_400_000), 1000, between);
        entered.iter().map(|(tick, him)| (*tick, him.build)).collect::<Vec<_>>()
    };
    let meddled = enemies(|arena| {
        if arena.battle.view().tick().is_multiple_of(100) {
            arena.battle.apply(Action::Reroll).unwrap();
            arena.post(Side::Ours, "", (0.0, 0.0));
        }
    });
    assert!(meddled.len() >= 8);
    assert_eq!(meddled, enemies(|_| {}));
}

#[test]
fn enemies_enter_at_their_wall_spread_in_depth_by_the_seed() {
    let depths = |seed| {
        let entered = entries(Snapshot { seed, ..steady(50 * WHOLE, 0, 0) }, 180, |_| {});
        entered.iter().for_each(|(_, him)| assert_close(him.position.x, 800.0 - 46.75 / 20.0));
        entered.iter().map(|(_, him)| him.position.y).collect::<Vec<_>>()
    };
    let thirds: BTreeSet<_> = depths(1).iter().map(|depth| (depth / 80.0).floor() as i32).collect();
    assert_eq!(thirds, [0, 1, 2].into());
    assert_eq!(depths(1), depths(1));
    assert_ne!(depths(1), depths(2));
}

#[test]
fn enemies_fight_with_their_own_training_and_one_star() {
    let mut snapshot = quiet();
    snapshot.theirs.training = Training { blade: 30.0, bow: 18.0, shield: 90.0, horse: 12.0 };
    snapshot.ours.generals.insert(ZHAO_YUN, 5);
    let mut arena = Arena::of(snapshot);
    for (side, melee, health) in [(Side::Ours, 27.0 * 1.2, 45.0 * 1.2), (Side::Theirs, 54.0, 90.0)]
    {
        let general = arena.enlist(side, "赵云刀盾", (400.0, 100.0));
        assert_close(arena.soldier(general).stats.melee, melee);
        assert_close(arena.soldier(general).health.left(), health);
    }
}
