//! Videos watched during a battle.

use super::{disks::TestDisk, support::*};
use crate::{
    battle::Playable,
    profile::{Aid, BattleKind, Denied, Reward},
    record::Action,
    tables::tests::support::cell,
};

const POINTS: Reward = Reward::Aid(Aid::Points);
const REROLL: Reward = Reward::Aid(Aid::Reroll);

#[test]
fn a_video_in_battle_gives_60_points_once() {
    let mut career = career_at(20);
    let mut battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    watch(&mut career, POINTS, &noon()).unwrap();
    (0..3).for_each(|_| career.keep(&mut battle, false));
    assert_eq!(battle.view().points(), 125 + 60);
}

#[test]
fn a_free_reroll_deals_a_new_hand_for_nothing_and_raises_the_next_price() {
    let mut career = career_at(20);
    let mut battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    let hand = *battle.view().hand();
    watch(&mut career, REROLL, &noon()).unwrap();
    career.keep(&mut battle, false);
    assert_ne!(battle.view().hand(), &hand);
    assert_eq!(battle.view().points(), 125);
    battle.apply(Action::Reroll).unwrap();
    assert_eq!(battle.view().points(), 125 - 12);
}

#[test]
fn an_undo_neither_takes_back_the_points_of_a_video_nor_gives_them_again() {
    let mut career = career_at(1);
    let mut battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    battle.apply(Action::Place { slot: 0, cell: cell(2, 2) }).unwrap();
    watch(&mut career, POINTS, &noon()).unwrap();
    career.keep(&mut battle, false);
    assert_eq!(battle.view().points(), 125 - 25 + 60);
    battle.apply(Action::Undo).unwrap();
    career.keep(&mut battle, false);
    assert_eq!(battle.view().points(), 125 + 60);
}

#[test]
fn there_is_no_video_in_battle_from_stage_21_in_practice_or_with_no_battle() {
    for (stage, kind) in
        [(21, Some(BattleKind::Ranked)), (21, Some(BattleKind::Practice(3))), (20, None)]
    {
        let mut career = career_at(stage);
        if let Some(kind) = kind {
            career.begin(kind, &noon()).unwrap();
        }
        for aid in [POINTS, REROLL] {
            assert_eq!(career.request_video(aid, &noon()), Err(Denied::NoVideoHere), "{kind:?}");
        }
    }
}

#[test]
fn a_late_receipt_gives_nothing_to_the_next_battle() {
    let mut career = career_at(20);
    let battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    let ticket = career.request_video(POINTS, &noon()).unwrap();
    career.settle(&mut won(&battle)).unwrap();
    let mut next = career.begin(BattleKind::Ranked, &noon()).unwrap();
    assert_eq!(career.redeem(ticket, &noon()), None);
    career.keep(&mut next, false);
    assert_eq!(next.view().points(), 180);
}

#[test]
fn an_aid_is_given_exactly_once_wherever_a_kill_falls() {
    for (aid, expected) in [(POINTS, (185, 10)), (REROLL, (125, 12))] {
        for writes in 0.. {
            let disk = TestDisk::holding(&profile_at(20));
            let mut career = disk.launch();
            let mut battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
            let ticket = career.request_video(aid, &noon()).unwrap();
            disk.stop_after(writes);
            career.redeem(ticket, &noon()).unwrap();
            career.keep(&mut battle, false);
            let was_cut_off = disk.has_failed();
            // The provider repeats its receipt at each launch.
            for _ in 0..2 {
                let mut career = disk.launch();
                career.redeem(ticket, &noon());
                let battle = career.resume().unwrap();
                let found = (battle.view().points(), battle.view().reroll_price());
                assert_eq!(found, expected, "killed after {writes} writes");
            }
            if !was_cut_off {
                break;
            }
        }
    }
}
