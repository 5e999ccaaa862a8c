//! The hint after a loss.

use std::sync::Arc;

use super::support::{run_out, won};
use crate::{
    battle::{Playable, Recording},
    bundled::tables,
    career::{DefeatAdvice, defeat_advice, throwaway_battle},
    record::{Action, Enemy, Snapshot},
    tables::{
        glyph::Glyph,
        grounds::{GroundEffect, GroundRule},
        map::Face,
        tests::{names::GUAN_YU, support::map},
        ticks::Ticks,
    },
};

const TWO_ROADS: [&str; 4] = [". . 刀│ 刀│ .", ". . 盾├ 刀┘ .", ". . 刀│ . .", ". . 营 . ."];

fn cards(hand: &str) -> Vec<Face> {
    hand.split(' ').map(|card| card.to_owned().try_into().unwrap()).collect()
}

/// After a 15 s stand-off with no points to begin with: two waves, and 10 points of income.
fn after_losing(rows: [&str; 4], edit: impl FnOnce(&mut Snapshot)) -> Option<DefeatAdvice> {
    let mut snapshot = Snapshot {
        map: map(rows),
        points: 0,
        cards: cards("刀├ 盾│ 关│ 羽│ 骑│"),
        ground: Vec::new(),
        enemy: Enemy::Script(Vec::new()),
        time_limit: Ticks(300),
        ..throwaway_battle(tables(), 30, 1)
    };
    Arc::make_mut(&mut snapshot.rules).formula.march_speed = 0.0;
    edit(&mut snapshot);
    let mut battle = Recording::new(snapshot);
    battle.apply(Action::Start).unwrap();
    run_out(&mut battle);
    defeat_advice(&battle, &battle.outcome().unwrap())
}

#[test]
fn each_fault_is_named_with_the_battles_own_figures() {
    assert_eq!(
        after_losing(TWO_ROADS, |snapshot| snapshot.points = 100),
        Some(DefeatAdvice::Unspent { points: 110 })
    );
    let bare = [". . 刀│ . .", ". . 弓│ . .", ". . 刀│ . .", ". . 营 . ."];
    assert_eq!(after_losing(bare, |_| {}), Some(DefeatAdvice::Uncombined { plain: 2, made: 2 }));
    let theirs = tables().difficulty.row(30).level;
    assert_eq!(
        after_losing(TWO_ROADS, |snapshot| snapshot.ours.levels[2] = 9),
        Some(DefeatAdvice::Untrained { track: Glyph::SHIELD, ours: 9, theirs })
    );
    let littered = [TWO_ROADS[0], TWO_ROADS[1], TWO_ROADS[2], "弓─ . 营 . 骑─"];
    assert_eq!(after_losing(littered, |_| {}), Some(DefeatAdvice::IdleTiles { tiles: 2 }));
    let single = [". . 刀│ . .", ". . 盾│ . .", ". . 刀│ . .", ". . 营 . ."];
    assert_eq!(after_losing(single, |_| {}), Some(DefeatAdvice::OneRoad));
    let led = |snapshot: &mut Snapshot| snapshot.ours.generals = [(GUAN_YU, 1)].into();
    assert_eq!(after_losing(TWO_ROADS, led), Some(DefeatAdvice::Unformed(GUAN_YU)));
    assert!(matches!(after_losing(TWO_ROADS, |_| {}), Some(DefeatAdvice::Stack { roads: 2, .. })));
}

#[test]
fn no_card_that_was_not_dealt_is_asked_for() {
    let without = |rows, hand| {
        after_losing(rows, |snapshot| {
            (snapshot.cards, snapshot.ours.generals) = (cards(hand), [(GUAN_YU, 1)].into());
        })
    };
    // No pair, no fork, half a name, and nothing to stack on 刀 or 盾.
    let bare = [". . 刀│ . .", ". . 盾│ . .", ". . 刀│ . .", ". . 营 . ."];
    assert_eq!(without(bare, "弓│ 弓│ 弓│ 弓─ 关│"), None);
    let plain = [". . 刀│ . .", ". . 刀│ . .", ". . 刀│ . .", ". . 营 . ."];
    assert_eq!(without(plain, "弓│ 弓│ 盾│ 弓─ 关│"), None);
    assert_eq!(
        without(plain, "弓│ 骑│ 盾│ 弓─ 关│"),
        Some(DefeatAdvice::Uncombined { plain: 2, made: 2 })
    );
}

#[test]
fn a_road_that_the_flood_has_closed_is_named() {
    let aside = [". . . . .", ". . . . .", ". . 刀┌ 盾─ 刀─", ". . 营 . ."];
    let effect = GroundEffect::Flood { every: Ticks(100) };
    let rule = GroundRule { name_zh: "水".into(), name_en: "Flood".into(), effect };
    assert_eq!(
        after_losing(aside, |snapshot| snapshot.ground = vec![rule]),
        Some(DefeatAdvice::Flooded)
    );
}

#[test]
fn a_win_gets_none() {
    let battle = won(&Recording::new(throwaway_battle(tables(), 30, 1)));
    assert_eq!(defeat_advice(&battle, &battle.outcome().unwrap()), None);
}
