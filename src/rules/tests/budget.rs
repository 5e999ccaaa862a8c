//! How the budget AI turns fractions into whole soldiers.

use super::assert_odds;
use crate::{
    bundled::tables,
    rules::waves::{Balance, BudgetAi},
    tables::ai::Budget,
};

fn budget(soldiers: f64, basics: f64, names: f64) -> Budget {
    let [soldiers, basics, names] = [soldiers, basics, names].map(|n| (n * 1e6).round() as u32);
    Budget { soldiers, basics, names }
}

fn waves(seed: u64, budgets: impl IntoIterator<Item = Budget>) -> Vec<Vec<String>> {
    let mut ai = BudgetAi::new(seed);
    let mut wave =
        |budget| ai.wave(&tables().content, budget).into_iter().map(String::from).collect();
    budgets.into_iter().map(&mut wave).collect()
}

fn crowd(basics: f64, names: f64) -> Vec<String> {
    waves(7, [budget(50.0, basics, names); 200]).concat()
}

fn layers(soldiers: &[String]) -> usize {
    soldiers.iter().map(|soldier| soldier.chars().count()).sum()
}

#[test]
fn bands_begin_at_10_20_30_50_80_and_120_seconds() {
    let rules = &tables().battle.waves;
    for (band, start) in (1..).zip([10, 20, 30, 50, 80, 120]) {
        assert_eq!([rules.band_at(start * 20 - 1), rules.band_at(start * 20)], [band - 1, band]);
    }
    assert_eq!(rules.band_at(300 * 20), 6);
}

#[test]
fn a_balance_pays_out_the_whole_part_and_keeps_the_rest() {
    let mut balance = Balance(300_000);
    assert_eq!([1_500_000, 199_999, 1, 0].map(|budget| balance.spend(budget)), [1, 0, 1, 0]);
    assert_eq!(balance.0, 0);
}

#[test]
fn ten_waves_of_a_tenth_send_exactly_one_soldier() {
    for seed in 0..50 {
        assert_eq!(waves(seed, [budget(0.1, 0.0, 0.0); 10]).concat().len(), 1);
    }
}

#[test]
fn remainders_carry_from_one_budget_to_the_next() {
    for seed in 0..50 {
        let sizes = [0.3, 1.45, 0.0, 2.25].map(|soldiers| budget(soldiers, 0.0, 0.0));
        assert_eq!(waves(seed, sizes).concat().len(), 4);
        let kits = [budget(1.0, 0.3, 1.9), budget(1.0, 2.7, 0.1)];
        assert_eq!(layers(&waves(seed, kits).concat()), 3 + 2);
    }
}

#[test]
fn a_whole_budget_is_never_sampled() {
    for wave in (0..50).flat_map(|seed| waves(seed, [budget(2.0, 3.0, 1.0); 5])) {
        assert_eq!(wave.iter().map(|soldier| soldier.chars().count()).collect::<Vec<_>>(), [4, 4]);
    }
}

#[test]
fn character_budgets_are_spent_a_soldier_and_not_a_wave() {
    for seed in 0..50 {
        assert_eq!(layers(&waves(seed, [budget(4.0, 0.25, 0.5)]).concat()), 1 + 2);
    }
}

#[test]
fn a_wave_of_nobody_spends_no_characters() {
    let (one, nobody) = (budget(1.0, 1.5, 0.5), budget(0.0, 0.37, 0.61));
    for seed in 0..50 {
        let interrupted = waves(seed, [one, nobody, one, nobody, one]);
        assert_eq!(interrupted.concat(), waves(seed, [one; 3]).concat());
    }
}

#[test]
fn the_three_balances_start_evenly_and_independently_below_one() {
    let first = |seed, budget| waves(seed, [budget]).concat();
    let starts: Vec<_> = (0..2000)
        .map(|seed| {
            [
                first(seed, budget(0.5, 0.0, 0.0)).len(),
                layers(&first(seed, budget(1.0, 0.5, 0.0))),
                layers(&first(seed, budget(1.0, 0.0, 0.5))),
            ]
        })
        .collect();
    for corner in 0..8 {
        assert_odds(&starts, 0.125, |&start| start == [corner & 1, (corner >> 1) & 1, corner >> 2]);
    }
}

#[test]
fn the_seed_decides_the_waves() {
    let run = |seed| waves(seed, [budget(1.5, 3.3, 1.2); 20]);
    assert_eq!(run(1), run(1));
    assert_ne!(run(1), run(2));
}

#[test]
fn two_basics_are_blade_shield_or_horse_archer_half_the_time_each() {
    let soldiers = crowd(2.0, 0.0);
    assert!(soldiers.iter().all(|soldier| ["刀盾", "骑弓"].contains(&&**soldier)));
    assert_odds(&soldiers, 0.5, |soldier| soldier == "刀盾");
}

#[test]
fn one_basic_is_either_half_of_either_combination() {
    let soldiers = crowd(1.0, 0.0);
    for basic in ["刀", "盾", "弓", "骑"] {
        assert_odds(&soldiers, 0.25, |soldier| soldier == basic);
    }
}

#[test]
fn basics_past_the_combination_are_a_quarter_each() {
    let soldiers = crowd(3.0, 0.0);
    for (pair, basic) in
        ["刀盾", "骑弓"].iter().flat_map(|p| "刀盾弓骑".chars().map(move |b| (p, b)))
    {
        let expected = format!("{pair}{basic}");
        assert_odds(&soldiers, 0.5 * 0.25, |soldier| *soldier == expected);
    }
}

#[test]
fn one_name_character_is_any_half_of_any_name() {
    let soldiers = crowd(0.0, 1.0);
    for half in ["赵", "云", "黄", "忠", "张", "飞", "关", "羽"] {
        assert_odds(&soldiers, 0.125, |soldier| soldier == half);
    }
}

#[test]
fn a_whole_name_follows_the_basics_and_the_rest_turn_into_command() {
    let soldiers = crowd(2.0, 4.0);
    for tail in ["赵云将将", "黄忠将将", "张飞将将", "关羽将将"] {
        assert_odds(&soldiers, 0.25, |soldier| soldier.chars().skip(2).eq(tail.chars()));
    }
}
