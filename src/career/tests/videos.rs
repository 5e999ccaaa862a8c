//! Rewarded videos: what they pay, how often, and that a receipt pays once.

use std::time::Duration;

use super::{disks::TestDisk, support::*};
use crate::{
    bundled::tables,
    career::{TacticsLessons, VideoProvider},
    profile::{Aid, BattleKind, Denied, Placement, Reward, Ticket},
};

#[test]
fn the_result_video_doubles_the_gold_once_and_not_the_score_or_tokens() {
    let mut career = career_at(5);
    win(&mut career, &noon());
    assert_eq!(career.profile().gold, reward_of(5));
    watch(&mut career, Reward::Double, &noon()).unwrap();
    assert_eq!(watch(&mut career, Reward::Double, &noon()), Err(Denied::NoVideoHere));
    assert_eq!(assets(&career), (2 * reward_of(5), 5, 1, 25, 25));
}

#[test]
fn the_result_video_doubles_what_a_loss_paid() {
    let mut career = career_at(9);
    lose(&mut career, &noon(), 90);
    watch(&mut career, Reward::Double, &noon()).unwrap();
    assert_eq!(career.profile().gold, reward_of(9) / 2 * 2);
}

#[test]
fn a_win_cannot_be_doubled_once_the_next_battle_has_begun() {
    let mut career = career_at(9);
    win(&mut career, &noon());
    give_up(&mut career, &noon());
    assert_eq!(watch(&mut career, Reward::Double, &noon()), Err(Denied::NoVideoHere));
}

#[test]
fn a_receipt_that_comes_late_twice_and_after_a_restart_makes_exactly_double() {
    let disk = TestDisk::holding(&profile_at(9));
    let mut career = disk.launch();
    win(&mut career, &noon());
    let ticket = career.request_video(Reward::Double, &noon()).unwrap();
    give_up(&mut career, &noon());
    assert_eq!(career.profile().gold, reward_of(9));
    assert_eq!([(); 2].map(|()| career.redeem(ticket, &noon())), [Some(Reward::Double), None]);
    let mut career = disk.launch();
    assert_eq!(career.redeem(ticket, &noon()), None);
    assert_eq!(career.profile().gold, 2 * reward_of(9));
    assert_eq!(career.profile().videos_left(tables(), Placement::Double), 5);
}

#[test]
fn a_receipt_that_first_comes_after_a_restart_pays_for_its_own_battle() {
    let disk = TestDisk::holding(&profile_at(9));
    let mut career = disk.launch();
    lose(&mut career, &noon(), 90);
    let ticket = career.request_video(Reward::Double, &noon()).unwrap();
    let mut career = disk.launch();
    win(&mut career, &noon());
    career.redeem(ticket, &noon()).unwrap();
    assert_eq!(career.profile().gold, reward_of(9) / 2 * 2 + reward_of(9));
    watch(&mut career, Reward::Double, &noon()).unwrap();
    assert_eq!(career.profile().gold, reward_of(9) / 2 * 2 + reward_of(9) * 2);
}

#[test]
fn two_tries_at_one_video_pay_once_and_an_unknown_receipt_pays_nothing() {
    let mut career = career_at(9);
    win(&mut career, &noon());
    let tries = [(); 2].map(|()| career.request_video(Reward::Double, &noon()).unwrap());
    assert_eq!(career.redeem(Ticket(12_345), &noon()), None);
    assert_eq!(tries.map(|ticket| career.redeem(ticket, &noon())), [Some(Reward::Double), None]);
    assert_eq!(career.profile().gold, 2 * reward_of(9));
}

#[test]
fn a_day_allows_6_doublings_2_for_stamina_1_tower_entry_and_3_in_battle() {
    let mut career = career_at(5);
    for day in [0, DAY] {
        let mut paid = [0; 4];
        for hour in 0..7 {
            let now = after(day + hour * HOUR);
            let battle = career.begin(BattleKind::Ranked, &now).unwrap();
            let aid =
                watch(&mut career, Reward::Aid([Aid::Points, Aid::Reroll][paid[3] % 2]), &now);
            career.settle(&mut won(&battle)).unwrap();
            let [double, stamina, tower] = [Reward::Double, Reward::Stamina, Reward::TowerEntry]
                .map(|reward| watch(&mut career, reward, &now));
            for (paid, result) in paid.iter_mut().zip([double, stamina, tower, aid]) {
                match result {
                    Ok(()) => *paid += 1,
                    Err(denied) => assert_eq!(denied, Denied::DailyLimit),
                }
            }
        }
        assert_eq!(paid, [6, 2, 1, 3]);
    }
}

#[test]
fn the_next_video_waits_45_s_in_the_foreground_whatever_the_clock_says() {
    let disk = TestDisk::holding(&profile_at(5));
    watch(&mut disk.launch(), Reward::Stamina, &noon()).unwrap();
    let (mut career, now) = (disk.launch(), after(DAY));
    for (milliseconds, seconds) in [(0, 45), (20_000, 25), (24_999, 1)] {
        career.pass_foreground(Duration::from_millis(milliseconds));
        let refusal = career.request_video(Reward::TowerEntry, &now);
        assert_eq!(refusal, Err(Denied::VideoTooSoon { seconds }));
    }
    career.pass_foreground(Duration::from_millis(1));
    assert!(career.request_video(Reward::TowerEntry, &now).is_ok());
}

#[test]
fn the_wait_is_45_s_at_any_frame_rate() {
    for rate in [30, 60, 144, 360, 2000] {
        let mut career = career_at(5);
        watch(&mut career, Reward::Stamina, &noon()).unwrap();
        let mut open_after = |frames| {
            (0..frames).for_each(|_| career.pass_foreground(Duration::from_secs(1) / rate));
            career.request_video(Reward::Stamina, &noon()).is_ok()
        };
        assert_eq!([45 * rate - 1, 2].map(&mut open_after), [false, true], "{rate} a second");
    }
}

#[test]
fn a_video_that_did_not_pay_uses_no_allowance_and_starts_no_wait() {
    let mut career = career_at(5);
    for _ in 0..5 {
        career.request_video(Reward::Stamina, &noon()).unwrap();
    }
    assert_eq!(career.profile().videos_left(tables(), Placement::Stamina), 2);
    assert_eq!(career.profile().stamina.points, 30);
}

#[test]
fn a_tactics_lesson_pays_at_once_and_plays_on_for_15_s() {
    let mut lessons = TacticsLessons::new(tables());
    lessons.play(Ticket(3));
    assert_eq!(lessons.poll(Duration::ZERO), [Ticket(3)]);
    assert_eq!(lessons.poll(Duration::from_millis(14_999)), []);
    assert_eq!(lessons.remaining(), Some(Duration::from_millis(1)));
    assert_eq!((lessons.poll(Duration::from_millis(1)), lessons.remaining()), (vec![], None));
}

#[test]
fn a_tactics_lesson_closed_before_its_first_frame_still_pays() {
    let mut lessons = TacticsLessons::new(tables());
    lessons.play(Ticket(3));
    lessons.close();
    assert_eq!((lessons.remaining(), lessons.poll(Duration::ZERO)), (None, vec![Ticket(3)]));
}
