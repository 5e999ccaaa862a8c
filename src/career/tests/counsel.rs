//! The hint after a loss.

use std::sync::Arc;

use super::support::{run_out, won};
use crate::{
    battle::{Playable, Recording},
    bundled::tables,
    career::{Counsel, counsel, throwaway_battle},
    record::{Action, Enemy, Snapshot},
    tables::{
        glyph::{General, Glyph},
        tests::support::map,
        ticks::Ticks,
    },
};

const TWO_ROADS: [&str; 4] = [". . 刀│ 刀│ .", ". . 盾├ 刀┘ .", ". . 刀│ . .", ". . 营 . ."];

/// After a 15 s stand-off with no points to begin with: two waves, and 10 points of income.
fn after_losing(rows: [&str; 4], edit: impl FnOnce(&mut Snapshot)) -> Option<Counsel> {
    let mut snapshot = Snapshot {
        map: map(rows),
        points: 0,
        enemy: Enemy::Script(Vec::new()),
        time_limit: Ticks(300),
        ..throwaway_battle(tables(), 30, 1)
    };
    Arc::make_mut(&mut snapshot.rules).formula.march_speed = 0.0;
    edit(&mut snapshot);
    let mut battle = Recording::new(snapshot);
    battle.apply(Action::Start).unwrap();
    run_out(&mut battle);
    counsel(battle.view(), &battle.outcome().unwrap())
}

#[test]
fn each_fault_is_named_with_the_battles_own_figures() {
    assert_eq!(
        after_losing(TWO_ROADS, |snapshot| snapshot.points = 100),
        Some(Counsel::Unspent { points: 110 })
    );
    let bare = [". . 刀│ . .", ". . 弓│ . .", ". . 刀│ . .", ". . 营 . ."];
    assert_eq!(after_losing(bare, |_| {}), Some(Counsel::Uncombined { plain: 2, made: 2 }));
    let theirs = tables().difficulty.row(30).level;
    assert_eq!(
        after_losing(TWO_ROADS, |snapshot| snapshot.ours.levels[2] = 9),
        Some(Counsel::Untrained { track: Glyph::Shield, ours: 9, theirs })
    );
    let littered = [TWO_ROADS[0], TWO_ROADS[1], TWO_ROADS[2], "弓─ . 营 . 骑─"];
    assert_eq!(after_losing(littered, |_| {}), Some(Counsel::IdleTiles { tiles: 2 }));
    let single = [". . 刀│ . .", ". . 盾│ . .", ". . 刀│ . .", ". . 营 . ."];
    assert_eq!(after_losing(single, |_| {}), Some(Counsel::OneRoad));
    let led = |snapshot: &mut Snapshot| snapshot.ours.generals = [(General::GuanYu, 1)].into();
    assert_eq!(after_losing(TWO_ROADS, led), Some(Counsel::Unformed(General::GuanYu)));
    assert!(matches!(after_losing(TWO_ROADS, |_| {}), Some(Counsel::Stack { roads: 2, .. })));
}

#[test]
fn a_win_gets_none() {
    let battle = won(&Recording::new(throwaway_battle(tables(), 30, 1)));
    assert_eq!(counsel(battle.view(), &battle.outcome().unwrap()), None);
}
