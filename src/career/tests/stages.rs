//! The shipped stages, in what the specification fixes about them.

use crate::{
    bundled::tables,
    career::{freeze, throwaway_battle},
    profile::Lineup,
    record::{Enemy, Snapshot},
    tables::{
        tests::names::{GUAN_YU, ZHAO_YUN},
        ticks::Ticks,
    },
};

fn stage(number: u32) -> Snapshot {
    throwaway_battle(tables(), number, 1)
}

#[test]
fn stage_4_is_still_scripted_and_stage_5_uses_the_budget() {
    for number in 1..=163 {
        assert_eq!(matches!(stage(number).enemy, Enemy::Script(_)), number <= 4, "stage {number}");
    }
}

#[test]
fn starting_points_go_by_stage() {
    let points: Vec<_> = (1..=23).map(|number| stage(number).points).collect();
    assert_eq!(points[..4], [125, 150, 195, 250]);
    assert_eq!(points[4..10], [100, 105, 110, 115, 120, 125]);
    assert_eq!(points[10..20], [125; 10]);
    assert_eq!(points[20..], [180; 3]);
    assert_eq!(stage(500).points, 180);
}

#[test]
fn maps_are_authored_up_to_stage_20_and_come_from_the_seed_after() {
    for number in 1..=22 {
        let fixed =
            (2..12).all(|seed| throwaway_battle(tables(), number, seed).map == stage(number).map);
        assert_eq!(fixed, number <= 20, "stage {number}");
    }
}

#[test]
fn every_stage_lasts_300_s() {
    assert!((1..=164).all(|number| stage(number).time_limit == Ticks(6000)));
}

#[test]
fn a_loss_pays_nothing_in_the_tutorial_and_in_full_at_180_s_after_it() {
    for number in 1..=21 {
        assert_eq!(stage(number).full_loss_reward_at, (number > 4).then_some(Ticks(3600)));
    }
}

#[test]
fn a_stage_takes_the_reward_and_ai_group_of_its_row() {
    for (number, row) in (1..).zip(tables().difficulty.rows()).skip(4) {
        let snapshot = stage(number);
        assert_eq!(snapshot.reward, row.reward);
        assert_eq!(snapshot.enemy, Enemy::Budget(*tables().ai.group(row.ai_group).unwrap()));
    }
}

#[test]
fn stages_past_163_reuse_its_row_with_their_own_seed() {
    let last = stage(163);
    for number in [164, 1000, u32::MAX] {
        let later = throwaway_battle(tables(), number, 9);
        assert_eq!((later.stage, later.seed), (number, 9));
        assert_eq!((&later.theirs, &later.enemy), (&last.theirs, &last.enemy));
        assert_eq!(later.reward, last.reward);
    }
}

#[test]
fn the_last_castle_is_as_wide_as_its_numbers() {
    let row = tables().difficulty.row(163);
    let expected = tables().training.row(row.level).stats[2] * row.castle_factor;
    assert_eq!(stage(163).theirs.castle, expected);
}

#[test]
fn our_generals_and_stars_are_frozen_and_the_enemy_has_none() {
    let lineup = Lineup { levels: [1; 4], generals: [(GUAN_YU, 4)].into() };
    let snapshot = freeze(tables(), 60, &lineup, 0);
    assert_eq!(snapshot.ours.generals, lineup.generals);
    assert!(snapshot.theirs.generals.is_empty());
}

#[test]
fn a_throwaway_army_has_zhao_yun_after_50_wins() {
    assert!(stage(50).ours.generals.is_empty());
    assert_eq!(stage(51).ours.generals, [(ZHAO_YUN, 1)].into());
}
