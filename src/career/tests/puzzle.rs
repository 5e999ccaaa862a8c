//! The daily puzzle.

use jiff::{ToSpan, Zoned};

use super::support::*;
use crate::{
    battle::{Battle, Recording},
    bundled::tables,
    career::{Career, freeze_puzzle},
    players::{Player, PlayerLevel},
    profile::{BattleKind, Denied},
};

fn begin(career: &mut Career, now: &Zoned) -> Recording {
    career.observe(now);
    career.begin(BattleKind::Puzzle(career.profile().day.today()), now).unwrap()
}

#[test]
fn everyone_has_the_same_battle_until_the_day_turns_at_four() {
    let snapshot = |stage, time| begin(&mut career_at(stage), &at(time)).view().snapshot().clone();
    assert_eq!(snapshot(21, "2026-10-27T04:00"), snapshot(150, "2026-10-28T03:59"));
    assert_ne!(snapshot(21, "2026-10-27T04:00").seed, snapshot(21, "2026-10-28T04:00").seed);
}

#[test]
fn it_opens_after_the_lessons_and_costs_and_pays_nothing() {
    let kind = BattleKind::Puzzle(noon().date());
    assert_eq!(career_at(20).begin(kind, &noon()).err(), Some(Denied::Locked { wins: 20 }));
    let mut career = career_at(30);
    let before = assets(&career);
    for end in [won, |battle: &Recording| lost_after(battle, 90)] {
        let mut battle = end(&begin(&mut career, &noon()));
        career.settle(&mut battle).unwrap();
        assert_eq!(assets(&career), before);
    }
}

#[test]
fn the_best_time_is_the_quickest_win_of_the_day() {
    let mut career = career_at(30);
    let mut loss = lost_after(&begin(&mut career, &noon()), 1);
    career.settle(&mut loss);
    assert_eq!(career.profile().day.puzzle_best, None);
    let mut win = won(&begin(&mut career, &noon()));
    career.settle(&mut win);
    assert_eq!(career.profile().day.puzzle_best, Some(win.view().tick()));

    let mut day = career.profile().day.clone();
    [9000, 3, 40].into_iter().for_each(|ticks| day.solve_puzzle(noon().date(), ticks));
    assert_eq!(day.puzzle_best, Some(3));
}

#[test]
fn yesterdays_puzzle_sets_no_time_for_todays() {
    let mut career = career_at(30);
    let mut win = won(&begin(&mut career, &at("2026-10-28T03:59")));
    career.observe(&at("2026-10-28T04:01"));
    career.settle(&mut win).unwrap();
    assert_eq!(career.profile().day.puzzle_best, None);
}

#[test]
fn the_expert_model_wins_most_days_at_the_first_try() {
    let days = noon().date().series(1.day()).take(20);
    let wins = days.filter(|&day| {
        Player::new(tables(), PlayerLevel::Expert)
            .play(&mut Battle::new(freeze_puzzle(tables(), day)))
            .won()
    });
    assert!(wins.count() >= 16);
}
