//! Ranks, the next token and the computer's display score.

use crate::{
    bundled::tables,
    profile::{Profile, Rank, next_token_win},
};

/// The title from 0 and the step from 1.
fn rank(score: u32) -> (u32, u32) {
    let Rank { title, step } = Rank::of(&tables().career.score, score);
    (title, step)
}

/// The least and the greatest display score of many accounts.
fn rival_range(score: u32, best_score: u32) -> (u32, u32) {
    let shown: Vec<_> = (0..2000)
        .map(|seed| Profile { score, best_score, ..Profile::new(tables(), seed) })
        .map(|profile| profile.rival_score(tables()))
        .collect();
    (*shown.iter().min().unwrap(), *shown.iter().max().unwrap())
}

#[test]
fn ten_ranks_of_500_have_five_steps_of_100() {
    for (title, step) in (0..10).flat_map(|title| (1..=5).map(move |step| (title, step))) {
        let lowest = 500 * title + 100 * (step - 1);
        assert_eq!([lowest, lowest + 99].map(rank), [(title, step); 2]);
    }
}

#[test]
fn the_top_rank_begins_at_5000_and_gains_a_step_every_100_without_end() {
    let steps = [4999, 5000, 5099, 5100, 5500, 105_000, u32::MAX].map(rank);
    assert_eq!(steps, [(9, 5), (10, 1), (10, 1), (10, 2), (10, 6), (10, 1001), (10, 42_949_623)]);
}

#[test]
fn the_next_token_is_at_5_10_15_20_and_then_every_third_win() {
    let next = |wins| next_token_win(&tables().career.tokens, wins);
    assert_eq!([0, 4, 5, 14, 19, 20, 22, 23, 163].map(next), [5, 5, 10, 15, 20, 23, 23, 26, 164]);
}

#[test]
fn the_display_score_is_within_100_of_the_score_or_of_the_best_less_300() {
    assert_eq!(rival_range(1000, 1299), (900, 1100));
    assert_eq!(rival_range(1000, 2000), (1600, 1800));
}

#[test]
fn the_display_score_is_never_below_0() {
    assert_eq!(rival_range(30, 30), (0, 130));
}
