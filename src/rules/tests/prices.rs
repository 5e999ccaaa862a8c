//! What cards and rerolls cost.

use crate::{
    bundled::tables,
    rules::prices::{Purchases, grown},
    tables::map::{Face, Tile},
};

fn price(card: &str, bought: &[&str]) -> u32 {
    let mut purchases = Purchases::default();
    for tile in bought.iter().map(|text| text.parse::<Tile>().unwrap()) {
        purchases.count_card(tile.glyph, tile.shape);
    }
    purchases.price(
        &tables().battle.shop,
        &tables().content,
        Face::try_from(card.to_owned()).unwrap(),
    )
}

#[test]
fn openings_cost_10_or_30_and_characters_15_or_30() {
    assert_eq!(
        ["刀│", "骑┌", "刀┬", "赵│", "羽┤"].map(|card| price(card, &[])),
        [25, 25, 45, 40, 60]
    );
}

#[test]
fn each_part_is_floored_so_both_counts_at_two_cost_35() {
    assert_eq!(price("刀│", &["刀│", "刀│"]), 14 + 21);
}

#[test]
fn shapes_and_characters_are_counted_apart() {
    assert_eq!(price("刀│", &["弓│"]), 12 + 15);
    assert_eq!(price("刀│", &["刀─"]), 10 + 18);
    assert_eq!(price("云┌", &["赵┐", "刀└"]), 10 + 30);
}

#[test]
fn growth_is_exact() {
    for (base, times) in [10, 15, 30, 125].into_iter().flat_map(|b| (0..=40).map(move |n| (b, n))) {
        let exact = u128::from(base) * 6u128.pow(times) / 5u128.pow(times);
        assert_eq!(u128::from(grown(base, 120, times)), exact, "{base} × 1.2^{times}");
    }
}

#[test]
fn a_price_saturates_and_never_wraps() {
    assert_eq!(price("刀│", &["刀│"; 500]), u32::MAX);
}

#[test]
fn a_reroll_costs_10_and_2_more_each_time_up_to_30() {
    let mut purchases = Purchases::default();
    for expected in [10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 30, 30] {
        assert_eq!(purchases.reroll_price(&tables().battle.shop), expected);
        purchases.count_reroll();
    }
}
