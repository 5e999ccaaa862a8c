//! Buying levels.

use super::{disks::TestDisk, support::*};
use crate::{
    bundled::tables,
    career::Career,
    profile::{BattleKind, Course, Denied},
    tables::tests::names::ZHAO_YUN,
};

fn trainee(level: u32, gold: u64) -> Career {
    let mut career = career_at(2);
    (career.profile.levels, career.profile.gold) = ([level; 4], gold);
    career
}

#[test]
fn training_opens_with_the_first_win() {
    let mut career = career_at(1);
    career.profile.gold = 100;
    lose(&mut career, &noon(), 10);
    assert_eq!(career.train(Course::Track(0)), Err(Denied::Locked { wins: 1 }));
    win(&mut career, &noon());
    assert_eq!(career.train(Course::Track(0)), Ok(()));
}

#[test]
fn a_level_costs_the_price_of_the_level_left_and_raises_one_track() {
    for (level, cost) in [(1, 10), (10, 352), (11, 150), (20, 1424), (21, 720)] {
        for track in 0..4 {
            let (mut career, mut levels) = (trainee(level, 2000), [level; 4]);
            career.train(Course::Track(track)).unwrap();
            levels[track] += 1;
            assert_eq!((career.profile().levels, career.profile().gold), (levels, 2000 - cost));
        }
    }
}

#[test]
fn training_can_take_the_last_coin_but_not_one_more() {
    let mut career = trainee(10, 351);
    assert_eq!(career.train(Course::Track(2)), Err(Denied::NoGold));
    assert_eq!((career.profile().levels, career.profile().gold), ([10; 4], 351));
    career.profile.gold = 352;
    assert_eq!((career.train(Course::Track(2)), career.profile().gold), (Ok(()), 0));
}

#[test]
fn level_163_is_the_top_and_takes_no_gold() {
    let mut career = trainee(162, u64::MAX);
    career.train(Course::Track(3)).unwrap();
    let left = u64::MAX - tables().training.row(162).costs[3].unwrap();
    assert_eq!(career.train(Course::Track(3)), Err(Denied::TopLevel));
    assert_eq!((career.profile().levels[3], career.profile().gold), (163, left));
}

#[test]
fn all_four_cost_the_sum_of_their_prices_or_none_is_trained() {
    let price = 10 + 352 + 150;
    let mut career = trainee(1, price - 1);
    career.profile.levels = [1, 10, 163, 11];
    assert_eq!(career.train(Course::AllFour), Err(Denied::NoGold));
    assert_eq!((career.profile().levels, career.profile().gold), ([1, 10, 163, 11], price - 1));
    career.profile.gold = price;
    career.train(Course::AllFour).unwrap();
    assert_eq!((career.profile().levels, career.profile().gold), ([2, 11, 163, 12], 0));
}

#[test]
fn as_far_as_gold_allows_raises_the_lowest_first_and_stops_at_one_that_is_too_dear() {
    let mut career = trainee(1, 2 * 352 + 2 * 150 + 149);
    career.profile.levels = [11, 10, 11, 10];
    career.train(Course::AsFarAsGoldAllows).unwrap();
    assert_eq!((career.profile().levels, career.profile().gold), ([12, 12, 11, 11], 149));
    assert_eq!(career.train(Course::AsFarAsGoldAllows), Err(Denied::NoGold));
}

#[test]
fn one_press_reaches_the_top_for_the_price_of_every_level() {
    let mut career = trainee(1, u64::MAX);
    career.train(Course::AsFarAsGoldAllows).unwrap();
    let price: u64 = (1..163).flat_map(|level| tables().training.row(level).costs).flatten().sum();
    assert_eq!((career.profile().levels, career.profile().gold), ([163; 4], u64::MAX - price));
    for course in [Course::AllFour, Course::AsFarAsGoldAllows] {
        assert_eq!(career.train(course), Err(Denied::TopLevel));
    }
}

#[test]
fn a_battle_keeps_the_training_and_stars_that_it_began_with() {
    let mut profile = profile_at(51);
    (profile.levels, profile.gold) = ([1; 4], 40);
    profile.roster.generals.get_mut(&ZHAO_YUN).unwrap().shards = 10;
    let disk = TestDisk::holding(&profile);
    let mut career = disk.launch();
    career.begin(BattleKind::Ranked, &noon()).unwrap();
    (0..4).for_each(|track| career.train(Course::Track(track)).unwrap());
    career.promote(ZHAO_YUN).unwrap();

    let mut career = disk.launch();
    let battle = career.resume().unwrap();
    let ours = &battle.view().snapshot().ours;
    assert_eq!((ours.levels, ours.training.blade, ours.generals[&ZHAO_YUN]), ([1; 4], 15.0, 1));
    career.settle(&mut won(&battle)).unwrap();
    let next = career.begin(BattleKind::Ranked, &noon()).unwrap();
    let ours = &next.view().snapshot().ours;
    assert_eq!((ours.levels, ours.generals[&ZHAO_YUN]), ([2; 4], 2));
}
