//! Entering and leaving the tower.

use super::{climbs::*, support::*};
use crate::{
    battle::Playable,
    career::Career,
    profile::{Aid, BattleKind, Denied, Reward},
    record::{Action, Side},
};

#[test]
fn the_tower_opens_at_a_best_score_of_200_whatever_the_present_score() {
    for (score, best, expected) in
        [(199, 199, Err(Denied::NeedsScore { score: 200 })), (0, 200, Ok(()))]
    {
        let mut profile = climber(1);
        (profile.score, profile.best_score) = (score, best);
        assert_eq!(career_of(profile).enter_tower(&noon()), expected);
    }
}

#[test]
fn a_day_has_one_free_entry_and_one_by_video_and_they_renew_at_04_00() {
    let mut career = career_of(climber(1));
    let run =
        |career: &mut Career, now| career.enter_tower(&at(now)).and_then(|()| career.retire());
    for (first, last) in
        [("2026-10-27T12:00", "2026-10-28T03:59:59"), ("2026-10-28T04:00", "2026-10-28T23:00")]
    {
        assert_eq!(run(&mut career, first), Ok(()));
        assert_eq!(run(&mut career, first), Err(Denied::DailyLimit));
        watch(&mut career, Reward::TowerEntry, &at(first)).unwrap();
        assert_eq!(run(&mut career, first), Ok(()));
        assert_eq!(watch(&mut career, Reward::TowerEntry, &at(last)), Err(Denied::DailyLimit));
        assert_eq!(run(&mut career, last), Err(Denied::DailyLimit));
    }
}

#[test]
fn unused_entries_do_not_add_up() {
    let mut career = career_of(climber(1));
    watch(&mut career, Reward::TowerEntry, &noon()).unwrap();
    assert_eq!(entries(&career), 2);
    career.observe(&after(3 * DAY));
    assert_eq!(entries(&career), 1);
}

#[test]
fn a_run_starts_on_floor_1_with_150_points_a_castle_of_600_and_the_clock_stopped() {
    let battle = climbing(climber(40)).begin(BattleKind::Floor, &noon()).unwrap();
    let view = battle.view();
    assert_eq!((view.snapshot().stage, view.points()), (1, 150));
    assert_eq!((view.castle(Side::Ours).left(), view.has_started()), (600.0, false));
    assert!(view.tiles().iter().all(Option::is_none));
}

#[test]
fn there_is_no_floor_without_a_run_and_no_second_run_during_one() {
    let mut career = career_of(climber(1));
    assert_eq!(career.begin(BattleKind::Floor, &noon()).err(), Some(Denied::NoRun));
    assert_eq!(career.retire(), Err(Denied::NoRun));
    career.enter_tower(&noon()).unwrap();
    assert_eq!(career.enter_tower(&after(DAY)), Err(Denied::BattleUnderWay));
    assert_eq!(entries(&career), 1);
}

#[test]
fn retiring_keeps_what_was_paid_and_the_next_run_starts_afresh() {
    let mut career = climbing(climber(1));
    clear(&mut career, 2, &noon());
    let battle = career.begin(BattleKind::Floor, &noon()).unwrap();
    assert_eq!(career.retire(), Err(Denied::BattleUnderWay));
    career.settle(&mut cleared(&battle)).unwrap();
    career.retire().unwrap();
    assert_eq!((floor_of(&career), entries(&career)), (None, 0));
    assert_eq!((career.profile().gold, career.profile().tower.best_floor), (12 + 14 + 16, 3));
    career.enter_tower(&after(DAY)).unwrap();
    let fresh = career.begin(BattleKind::Floor, &after(DAY)).unwrap();
    assert_eq!((fresh.view().snapshot().stage, fresh.view().points()), (1, 150));
    assert!(fresh.view().tactics_held().is_empty());
}

#[test]
fn a_floor_lost_or_given_up_ends_the_run_and_neither_pays_nor_costs() {
    for gives_up in [false, true] {
        let mut career = climbing(climber(1));
        let before = assets(&career);
        let mut battle = career.begin(BattleKind::Floor, &noon()).unwrap();
        choose_any(&mut battle);
        battle.apply(if gives_up { Action::GiveUp } else { Action::Start }).unwrap();
        run_out(&mut battle);
        assert_eq!(career.settle(&mut battle).unwrap().gold, 0);
        assert_eq!((assets(&career), floor_of(&career), entries(&career)), (before, None, 0));
        assert_eq!(career.profile().tower.best_floor, 0);
    }
}

#[test]
fn a_floor_needs_no_stamina_and_changes_no_wins_or_score() {
    for stamina in [0, 30] {
        let mut profile = climber(1);
        profile.stamina.points = stamina;
        let mut career = climbing(profile);
        clear(&mut career, 2, &noon());
        assert_eq!(assets(&career), (12 + 14, 29, 0, 200, stamina));
        assert_eq!(career.profile().best_score, 200);
    }
}

#[test]
fn a_ranked_battle_between_floors_leaves_the_run_as_it_was() {
    let mut career = climbing(climber(1));
    clear(&mut career, 1, &noon());
    let before = career.profile().tower.clone();
    win(&mut career, &noon());
    give_up(&mut career, &noon());
    assert_eq!(career.profile().tower, before);
    assert_eq!(clear(&mut career, 1, &noon())[0].gold, 14);
}

#[test]
fn the_tower_allows_three_videos_in_battle_a_day_even_past_stage_20() {
    let mut career = climbing(climber(1));
    let mut battle = career.begin(BattleKind::Floor, &noon()).unwrap();
    for aid in [Aid::Points, Aid::Reroll, Aid::Points] {
        watch(&mut career, Reward::Aid(aid), &noon()).unwrap();
        career.keep(&mut battle, false);
    }
    assert_eq!((battle.view().points(), battle.view().reroll_price()), (150 + 2 * 60, 12));
    assert_eq!(watch(&mut career, Reward::Aid(Aid::Points), &noon()), Err(Denied::DailyLimit));
}
