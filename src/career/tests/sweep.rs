//! 扫荡, and the highest climb.

use super::{climbs::*, disks::TestDisk, support::*};
use crate::{
    battle::{Battle, Event, Playable, Recording},
    bundled::tables,
    career::{Career, FrozenTowerRun, Swept},
    players::Player,
    profile::{BattleKind, Lineup},
    record::{Action, Side},
    tables::tests::names::ZHAO_YUN,
};

/// On floor 1, with a road built and a tactic chosen, before the start.
fn ready(career: &mut Career) -> Recording {
    let mut battle = career.begin(BattleKind::Floor, &noon()).unwrap();
    let mut player = Player::normal(tables());
    while let Some(action) = player.act(&battle).filter(|&action| action != Action::Start) {
        battle.apply(action).unwrap();
    }
    battle
}

#[test]
fn a_sweep_gives_the_same_hashes_and_profile_as_watching_and_stops_when_a_tactic_is_due() {
    let [mut sweeper, mut watcher] = [(); 2].map(|()| climbing(climber(60)));
    let (mut swept, mut watched) = (ready(&mut sweeper), ready(&mut watcher));
    for _ in 1..=5 {
        watched.apply(Action::Start).unwrap();
        while watched.is_running() {
            watched.step();
            watcher.keep(&mut watched, false);
        }
        let settlement = watcher.settle(&mut watched).unwrap();
        assert_eq!(sweeper.sweep(&mut swept, &noon()), Swept::Cleared(settlement));
        watched = watcher.begin(BattleKind::Floor, &noon()).unwrap();
        assert_eq!((swept.hash(), sweeper.profile()), (watched.hash(), watcher.profile()));
    }
    assert_eq!(sweeper.sweep(&mut swept, &noon()), Swept::Stopped);
    assert_eq!((swept.view().snapshot().stage, swept.view().has_started()), (6, false));
    assert_eq!((swept.hash(), sweeper.profile()), (watched.hash(), watcher.profile()));
    choose_any(&mut swept);
    assert!(matches!(sweeper.sweep(&mut swept, &noon()), Swept::Cleared(_)));
}

#[test]
fn a_sweep_stops_and_saves_at_the_very_tick_at_which_our_castle_is_first_hit() {
    let disk = TestDisk::holding(&climber(1));
    let mut career = disk.launch();
    career.enter_tower(&noon()).unwrap();
    let mut swept = career.begin(BattleKind::Floor, &noon()).unwrap();
    let mut watched = Recording::new(swept.view().snapshot().clone());
    choose_any(&mut swept);
    choose_any(&mut watched);
    watched.apply(Action::Start).unwrap();
    while watched.is_running() && watched.view().castle(Side::Ours).left() == 600.0 {
        watched.step();
    }
    assert_eq!(career.sweep(&mut swept, &noon()), Swept::Stopped);
    assert!(swept.is_running());
    assert_eq!(swept.to_replay(), watched.to_replay());
    assert_eq!(disk.launch().resume().unwrap().hash(), watched.hash());
}

#[test]
fn a_floor_lost_in_a_sweep_is_left_for_the_player_to_see() {
    let mut career = climbing(climber(1));
    let mut battle = career.begin(BattleKind::Floor, &noon()).unwrap();
    choose_any(&mut battle);
    while !battle.is_over() {
        assert_eq!(career.sweep(&mut battle, &noon()), Swept::Stopped);
    }
    assert_eq!(floor_of(&career), Some(1));
    assert_eq!(career.settle(&mut battle).unwrap().gold, 0);
    assert_eq!(floor_of(&career), None);
}

#[test]
fn a_floor_swept_after_04_00_counts_for_the_new_day() {
    let mut career = climbing(climber(60));
    let mut battle = ready(&mut career);
    assert!(matches!(career.sweep(&mut battle, &after(DAY)), Swept::Cleared(_)));
    assert_eq!((entries(&career), &career.profile().day.floors_cleared), (1, &[1].into()));
}

#[test]
fn a_level_163_army_climbs_until_it_loses_with_every_number_finite() {
    let lineup = Lineup { levels: [163; 4], generals: [(ZHAO_YUN, 5)].into() };
    let (run, mut carry) = (FrozenTowerRun::freeze(tables(), &lineup, 0, 1), None);
    let lost_on = (1..1000).find(|&floor| {
        let mut battle = Battle::new(run.floor(floor, carry.as_ref()));
        let mut player = Player::normal(tables());
        while !battle.is_over() {
            // Planning is slow, so he builds only now and then.
            if floor <= 10 || floor % 25 == 0 {
                while let Some(action) = player.act(&battle) {
                    battle.apply(action).unwrap();
                }
            } else if !battle.view().has_started() {
                choose_any(&mut battle);
                battle.apply(Action::Start).unwrap();
            }
            for event in battle.step() {
                if let Event::Hit { damage, victim, .. } = event {
                    assert!(damage.is_finite() && *damage > 0.0, "floor {floor}: {victim:?}");
                }
            }
        }
        let (view, outcome) = (battle.view(), battle.outcome().unwrap());
        let healths = view.soldiers().map(|soldier| soldier.health);
        let mut healths = healths.chain(Side::BOTH.map(|side| view.castle(side)));
        assert!(healths.all(|health| health.left().is_finite() && health.share_left() <= 1.0));
        assert!(outcome.roads.iter().all(|road| road.damage.is_finite()));
        carry = outcome.carry.clone().map(|carry| run.rest(carry));
        !outcome.won()
    });
    assert!(lost_on > Some(100), "{lost_on:?}");
}
