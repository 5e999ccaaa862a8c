//! What stamina pays for, and how it returns.

use super::{disks::TestDisk, support::*};
use crate::{
    bundled::tables,
    career::Career,
    profile::{BattleKind, Denied, Reward},
};

fn points_after(career: &mut Career, seconds: i64) -> u32 {
    career.observe(&after(seconds));
    career.profile().stamina.points
}

#[test]
fn a_battle_costs_5_when_it_begins() {
    let mut career = career_at(5);
    career.begin(BattleKind::Ranked, &noon()).unwrap();
    assert_eq!(career.profile().stamina.points, 25);
}

#[test]
fn a_tutorial_stage_is_free_until_it_is_won() {
    let mut career = career_at(1);
    career.profile.stamina.points = 0;
    for _ in 1..=4 {
        give_up(&mut career, &noon());
        lose(&mut career, &noon(), 1);
        win(&mut career, &noon());
    }
    assert_eq!(career.begin(BattleKind::Ranked, &noon()).err(), Some(Denied::NoStamina));
}

#[test]
fn six_battles_use_it_all_and_the_seventh_waits_25_minutes() {
    let mut career = career_at(5);
    (0..6).for_each(|_| _ = give_up(&mut career, &noon()));
    let early = after(25 * MINUTE - 1);
    assert_eq!(career.begin(BattleKind::Ranked, &early).err(), Some(Denied::NoStamina));
    let stamina = &career.profile().stamina;
    assert_eq!(stamina.points, 4);
    assert_eq!(stamina.wait_for(&tables().career.stamina, 5, early.timestamp()), 1);
    career.begin(BattleKind::Ranked, &after(25 * MINUTE)).unwrap();
    assert_eq!(career.profile().stamina.points, 0);
}

#[test]
fn a_point_returns_every_5_minutes_up_to_30() {
    let mut career = career_at(5);
    give_up(&mut career, &noon());
    let points = [299, 300, 599, 750, 900, 1499, 1500, DAY].map(|at| points_after(&mut career, at));
    assert_eq!(points, [25, 26, 26, 27, 28, 29, 30, 30]);
}

#[test]
fn time_spent_full_is_not_banked() {
    let mut career = career_at(5);
    career.observe(&noon());
    give_up(&mut career, &after(HOUR + 200));
    assert_eq!([499, 500].map(|at| points_after(&mut career, HOUR + at)), [25, 26]);
}

#[test]
fn a_second_battle_does_not_restart_the_point_that_is_returning() {
    let mut career = career_at(5);
    give_up(&mut career, &noon());
    give_up(&mut career, &after(200));
    assert_eq!([299, 300].map(|at| points_after(&mut career, at)), [20, 21]);
}

#[test]
fn stamina_returns_while_the_game_is_closed() {
    let disk = TestDisk::holding(&profile_at(5));
    give_up(&mut disk.launch(), &noon());
    assert_eq!(points_after(&mut disk.launch(), 17 * MINUTE), 28);
    assert_eq!(points_after(&mut disk.launch(), 20 * MINUTE), 29);
}

#[test]
fn a_video_gives_10_even_past_30_and_none_returns_until_it_is_below_30() {
    let mut career = career_at(5);
    give_up(&mut career, &noon());
    watch(&mut career, Reward::Stamina, &after(100)).unwrap();
    give_up(&mut career, &after(HOUR));
    assert_eq!(points_after(&mut career, 2 * HOUR), 30);
    give_up(&mut career, &after(2 * HOUR));
    assert_eq!([299, 300].map(|at| points_after(&mut career, 2 * HOUR + at)), [25, 26]);
}
