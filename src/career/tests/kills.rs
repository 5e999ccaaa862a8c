//! A kill or a full disk at each write.

use std::io;

use super::{
    disks::{BACKUP, PROFILE, TestDisk},
    support::*,
};
use crate::{
    battle::{Playable, Recording},
    career::Career,
    profile::{BattleKind, Course, Profile, Reward},
};

/// Runs `attempt` with 0, 1, 2… writes allowed, until one is not cut off.
pub fn at_each_write(profile: &Profile, mut attempt: impl FnMut(&TestDisk, u32) -> bool) {
    let needed = (0..).find(|&writes| !attempt(&TestDisk::holding(profile), writes));
    assert!(needed > Some(0), "nothing was written");
}

/// Stage 5, whose win pays a token, won but with its last tick not yet in the log.
fn just_won(career: &mut Career) -> Recording {
    career.profile.levels = [60; 4];
    let mut battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    play_to(career, &mut battle, 1);
    loop {
        career.keep(&mut battle, false);
        battle.step();
        if let Some(outcome) = battle.outcome() {
            assert!(outcome.won());
            return battle;
        }
    }
}

#[test]
fn a_kill_at_each_step_of_a_begin_leaves_no_charge_or_the_battle_paid_for() {
    at_each_write(&profile_at(5), |disk, writes| {
        let mut career = disk.launch();
        disk.stop_after(writes);
        let battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
        let was_cut_off = disk.has_failed();
        let mut career = disk.launch();
        let resumed = career.resume().map(|resumed| resumed.hash());
        let expected = if was_cut_off { (None, 30) } else { (Some(battle.hash()), 25) };
        assert_eq!((resumed, career.profile().stamina.points), expected, "{writes} writes");
        assert_eq!(career.notices, []);
        was_cut_off
    });
}

#[test]
fn a_kill_at_each_step_of_a_settlement_leaves_all_old_or_all_new_and_it_pays_once() {
    let (old, new) = ((0, 4, 0, 0, 25), (reward_of(5), 5, 1, 25, 25));
    at_each_write(&profile_at(5), |disk, writes| {
        let mut career = disk.launch();
        let mut battle = just_won(&mut career);
        disk.stop_after(writes);
        career.settle(&mut battle).unwrap();
        let was_cut_off = disk.has_failed();
        assert_eq!(assets(&disk.launch()), if was_cut_off { old } else { new }, "{writes} writes");
        for _ in 0..2 {
            let mut career = disk.launch();
            if let Some(mut battle) = career.resume() {
                run_out(&mut battle);
                career.settle(&mut battle).unwrap();
            }
            assert_eq!((assets(&career), career.notices), (new, vec![]), "{writes} writes");
        }
        was_cut_off
    });
}

#[test]
fn a_kill_at_each_step_of_a_purchase_leaves_the_price_or_the_goods() {
    let purchases: [fn(&mut Career); 2] =
        [|career| career.train(Course::Track(0)).unwrap(), |career| drop(career.draw(10).unwrap())];
    let mut old = profile_at(51);
    (old.gold, old.tokens) = (1 << 40, 10);
    for buy in purchases {
        at_each_write(&old, |disk, writes| {
            let mut career = disk.launch();
            disk.stop_after(writes);
            buy(&mut career);
            let was_cut_off = disk.has_failed();
            assert_eq!(disk.launch().profile(), if was_cut_off { &old } else { career.profile() });
            was_cut_off
        });
    }
}

#[test]
fn a_kill_at_each_step_of_a_doubling_still_makes_exactly_double() {
    at_each_write(&profile_at(9), |disk, writes| {
        let mut career = disk.launch();
        win(&mut career, &noon());
        let ticket = career.request_video(Reward::Double, &noon()).unwrap();
        disk.stop_after(writes);
        career.redeem(ticket, &noon()).unwrap();
        let was_cut_off = disk.has_failed();
        let mut career = disk.launch();
        career.redeem(ticket, &noon());
        assert_eq!(career.profile().gold, 2 * reward_of(9), "{writes} writes");
        was_cut_off
    });
}

#[test]
fn a_kill_at_each_step_of_a_recovery_keeps_the_backup_and_the_damaged_file() {
    at_each_write(&profile_at(9), |disk, writes| {
        let disk = disk.clone().with(BACKUP, &disk.text(PROFILE)).with(PROFILE, "(format: 1, go");
        disk.stop_after(writes);
        drop(disk.open());
        let was_cut_off = disk.has_failed();
        assert_eq!(disk.launch().profile(), &profile_at(9), "{writes} writes");
        assert_eq!(disk.text("profile.damaged-1.ron"), "(format: 1, go");
        was_cut_off
    });
}

#[test]
fn a_full_disk_keeps_the_old_save_and_tells_the_player_until_a_retry_works() {
    let disk = TestDisk::holding(&profile_at(5));
    let mut career = disk.launch();
    win(&mut career, &noon());
    let files = disk.files();
    disk.stop_after(0);
    win(&mut career, &noon());
    career.retry_writes();
    assert_eq!(career.write_failure().map(|error| error.kind()), Some(io::ErrorKind::StorageFull));
    assert_eq!(disk.files(), files);
    disk.mend();
    career.retry_writes();
    assert!(career.write_failure().is_none());
    assert_eq!(assets(&disk.launch()), (reward_of(5) + reward_of(6), 6, 1, 50, 20));
}

#[test]
fn whichever_one_write_of_a_begin_fails_a_retry_saves_the_battle() {
    at_each_write(&profile_at(5), |disk, write| {
        let mut career = disk.launch();
        career.observe(&noon());
        disk.fail(write..write + 1);
        let battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
        let has_failed = disk.has_failed();
        assert_eq!(career.write_failure().is_some(), has_failed, "write {write}");
        career.retry_writes();
        assert!(career.write_failure().is_none());
        let mut career = disk.launch();
        assert_eq!(career.resume().unwrap().hash(), battle.hash());
        assert_eq!(career.profile().stamina.points, 25);
        has_failed
    });
}
