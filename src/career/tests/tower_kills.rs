//! A run that a kill cut off.

use super::{
    climbs::*,
    disks::{LOG, TestDisk},
    kills::at_each_write,
    support::*,
};
use crate::{
    battle::Playable,
    career::{Career, Notice},
    profile::BattleKind,
};

/// After two floors that were really fought.
fn on_floor_3() -> (TestDisk, Career) {
    let disk = TestDisk::holding(&climber(40));
    let mut career = disk.launch();
    career.enter_tower(&noon()).unwrap();
    (0..2).for_each(|_| _ = fight_floor(&mut career));
    assert_eq!(floor_of(&career), Some(3));
    (disk, career)
}

#[test]
fn a_run_survives_a_kill_between_floors_with_no_second_entry() {
    let (disk, mut career) = on_floor_3();
    let mut relaunched = disk.launch();
    assert!(relaunched.resume().is_none());
    assert_eq!((entries(&relaunched), &relaunched.notices), (0, &vec![]));
    assert_eq!(fight_floor(&mut relaunched).hash(), fight_floor(&mut career).hash());
    assert_eq!(relaunched.profile(), career.profile());
}

#[test]
fn a_run_survives_a_kill_in_a_floor_with_the_same_hash_and_no_second_entry() {
    let (disk, mut career) = on_floor_3();
    let mut battle = career.begin(BattleKind::Floor, &noon()).unwrap();
    play_to(&mut career, &mut battle, 250);
    let mut relaunched = disk.launch();
    let mut resumed = relaunched.resume().unwrap();
    assert_eq!(resumed.log(), battle.log());
    assert!(resumed.view().tick() >= 250 - 100);
    (resumed.view().tick()..250).for_each(|_| _ = resumed.step());
    assert_eq!(resumed.hash(), battle.hash());
    for (career, battle) in [(&mut career, &mut battle), (&mut relaunched, &mut resumed)] {
        run_out(battle);
        career.settle(battle).unwrap();
    }
    assert_eq!(relaunched.profile(), career.profile());
    assert_eq!((floor_of(&relaunched), entries(&relaunched)), (Some(4), 0));
}

#[test]
fn a_floor_whose_log_is_lost_starts_again_from_its_carry_over() {
    let (disk, mut career) = on_floor_3();
    let mut battle = career.begin(BattleKind::Floor, &noon()).unwrap();
    let opening = battle.hash();
    play_to(&mut career, &mut battle, 100);
    let mut career = disk.without(LOG).launch();
    assert!(career.resume().is_none());
    assert_eq!(career.notices, [Notice::BattleLost { refund: 0 }]);
    assert_eq!(career.begin(BattleKind::Floor, &noon()).unwrap().hash(), opening);
}

#[test]
fn a_kill_at_each_step_of_entering_leaves_the_entry_or_the_run() {
    at_each_write(&climber(1), |disk, writes| {
        // An earlier run has left its file behind.
        let mut career = disk.launch();
        career.enter_tower(&noon()).unwrap();
        clear(&mut career, 1, &noon());
        career.retire().unwrap();
        career.observe(&after(DAY));
        disk.stop_after(writes);
        career.enter_tower(&after(DAY)).unwrap();
        let was_cut_off = disk.has_failed();
        let relaunched = disk.launch();
        let expected = if was_cut_off { (1, None) } else { (0, career.next_floor()) };
        assert_eq!((entries(&relaunched), relaunched.next_floor()), expected, "{writes} writes");
        assert_eq!(relaunched.notices, []);
        was_cut_off
    });
}

#[test]
fn whichever_one_write_of_entering_fails_a_retry_saves_the_run() {
    at_each_write(&climber(1), |disk, write| {
        let mut career = disk.launch();
        career.observe(&noon());
        disk.fail(write..write + 1);
        career.enter_tower(&noon()).unwrap();
        let has_failed = disk.has_failed();
        assert_eq!(career.write_failure().is_some(), has_failed, "write {write}");
        career.retry_writes();
        assert_eq!(disk.launch().next_floor(), Some(career.next_floor().unwrap()));
        has_failed
    });
}

#[test]
fn a_kill_at_each_step_of_a_floors_settlement_leaves_all_old_or_all_new_and_it_pays_once() {
    let state = |career: &Career| {
        let profile = career.profile();
        (profile.gold, profile.tokens, profile.tower.best_floor, floor_of(career))
    };
    let (old, new) = ((60, 0, 4, Some(5)), (80, 1, 5, Some(6)));
    at_each_write(&climber(1), |disk, writes| {
        let mut career = disk.launch();
        career.enter_tower(&noon()).unwrap();
        clear(&mut career, 4, &noon());
        let mut battle = cleared(&career.begin(BattleKind::Floor, &noon()).unwrap());
        disk.stop_after(writes);
        career.settle(&mut battle).unwrap();
        let was_cut_off = disk.has_failed();
        assert_eq!(state(&disk.launch()), if was_cut_off { old } else { new }, "{writes} writes");
        for _ in 0..2 {
            let mut relaunched = disk.launch();
            if let Some(resumed) = relaunched.resume() {
                let mut ended = if resumed.is_over() { resumed } else { cleared(&resumed) };
                relaunched.settle(&mut ended).unwrap();
            }
            assert_eq!(relaunched.profile(), career.profile(), "{writes} writes");
            assert_eq!(relaunched.notices, []);
        }
        was_cut_off
    });
}
