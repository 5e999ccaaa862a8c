//! Accounts in the tower, and floors whose result a test chooses.

use std::sync::Arc;

use jiff::Zoned;

use super::support::*;
use crate::{
    battle::{Playable, Recording},
    career::Career,
    profile::{BattleKind, Profile, Settlement},
    record::{Action, Enemy},
    tables::tests::support::map,
};

/// The tower is open to him.
pub fn climber(level: u32) -> Profile {
    let mut profile = profile_at(30);
    (profile.levels, profile.score, profile.best_score) = ([level; 4], 200, 200);
    profile
}

pub fn climbing(profile: Profile) -> Career {
    let mut career = career_of(profile);
    career.enter_tower(&noon()).unwrap();
    career
}

pub fn floor_of(career: &Career) -> Option<u32> {
    career.profile().tower.run.as_ref().map(|run| run.floor)
}

pub fn entries(career: &Career) -> u32 {
    career.profile().tower_entries_left(career.tables())
}

/// If a choice is due, takes the first on offer or else passes.
pub fn choose_any(battle: &mut impl Playable) {
    if !battle.battle().view().tactics_offered().is_empty() {
        let mut choose = |take| battle.apply(Action::Tactic { take, replace: None });
        choose(Some(0)).or_else(|_| choose(None)).unwrap();
    }
}

/// The same floor, with a road laid and nobody in the way.
pub fn cleared(battle: &Recording) -> Recording {
    let mut snapshot = battle.view().snapshot().clone();
    snapshot.map = map([". . . . .", ". . . . .", "刀─ 刀┐ . . .", ". 营 . . ."]);
    (snapshot.enemy, snapshot.theirs.castle) = (Enemy::Script(Vec::new()), 1.0);
    Arc::make_mut(&mut snapshot.rules).formula.march_speed = 1000.0;
    let mut battle = Recording::new(snapshot);
    choose_any(&mut battle);
    battle.apply(Action::Start).unwrap();
    run_out(&mut battle);
    assert!(battle.outcome().unwrap().won());
    battle
}

pub fn clear(career: &mut Career, floors: u32, now: &Zoned) -> Vec<Settlement> {
    let one = |_| {
        let battle = career.begin(BattleKind::Floor, now).unwrap();
        career.settle(&mut cleared(&battle)).unwrap()
    };
    (0..floors).map(one).collect()
}

/// The model player fights the next floor to its end.
pub fn fight_floor(career: &mut Career) -> Recording {
    let mut battle = career.begin(BattleKind::Floor, &noon()).unwrap();
    play_to(career, &mut battle, u32::MAX);
    career.settle(&mut battle).unwrap();
    battle
}
