//! Each trial shows off its general to a player who does only the obvious.

use super::arena::Arena;
use crate::{
    battle::{Battle, BlowKind, Event},
    bundled::tables,
    career::freeze_trial,
    record::{Action, Ending},
    tables::{
        glyph::General,
        tests::{
            names::{GUAN_YU, HUANG_ZHONG, ZHANG_FEI, ZHAO_YUN},
            support::{cell, grid},
        },
    },
};

/// Lays the first three cards straight up from the camp, and watches.
fn watched(general: General, seed: u64) -> Arena {
    let mut battle = Battle::new(freeze_trial(tables(), general, seed).unwrap());
    for slot in 0..3 {
        let column = grid().column(battle.view().snapshot().map.camp);
        battle.apply(Action::Place { slot, cell: cell(column, 2 - slot) }).unwrap();
    }
    battle.apply(Action::Start).unwrap();
    let mut arena = Arena { battle, events: Vec::new() };
    arena.run_to(u32::MAX);
    arena
}

fn assert_shows_off(general: General, shows: fn(&Event) -> bool) {
    for seed in 0..40 {
        let arena = watched(general, seed);
        let outcome = arena.battle.outcome().unwrap();
        assert_eq!(outcome.ending, Ending::EnemyCastleFell, "seed {seed}");
        assert!(outcome.roads.iter().all(|road| road.build.general() == Some(general)));
        assert!((35 * 20..=65 * 20).contains(&outcome.ticks), "seed {seed}: {}", outcome.ticks);
        let mut moments: Vec<_> =
            arena.events.iter().filter(|(_, event)| shows(event)).map(|(tick, _)| tick).collect();
        moments.dedup();
        assert!(moments.len() >= 4, "seed {seed}: only at {moments:?}");
    }
}

#[test]
fn zhao_yun_wins_his_trial_and_cuts_down_several() {
    assert_shows_off(ZHAO_YUN, |event| matches!(event, Event::Fell(_)));
}

#[test]
fn huang_zhong_wins_his_trial_and_pierces_several_times() {
    assert_shows_off(HUANG_ZHONG, |event| {
        matches!(event, Event::Hit { kind: BlowKind::Pierce, .. })
    });
}

#[test]
fn zhang_fei_wins_his_trial_and_stuns_several_times() {
    assert_shows_off(ZHANG_FEI, |event| matches!(event, Event::Stunned(_)));
}

#[test]
fn guan_yu_wins_his_trial_and_cleaves_several_times() {
    assert_shows_off(GUAN_YU, |event| matches!(event, Event::Hit { kind: BlowKind::Cleave, .. }));
}
