//! Grain: the harvest, upkeep, the market and transport.

use super::*;
use crate::expedition::economy::Granary;

/// The player's only men are 10,000 in the capital, who eat 2,000 a month.
fn one_garrison(grain: u64) -> Campaign {
    let mut campaign = calm();
    campaign.commanderies.iter_mut().for_each(|each| each.garrison = troops(0));
    campaign.at("成都").garrison = troops(10_000);
    campaign.powers[PLAYER].store[Good::Grain] = grain;
    campaign
}

#[test]
fn the_granary_sets_aside_what_is_eaten_before_the_harvest() {
    // It is the third month, and the harvest is in the eighth.
    for (total, surplus) in [(25_000, 15_000), (4000, -6000)] {
        let granary = one_garrison(total).granary(tables(), PLAYER);
        assert_eq!(granary, Granary { total, upkeep: 10_000, surplus });
    }
}

#[test]
fn grain_comes_once_a_year_in_autumn() {
    let mut campaign = one_garrison(25_000);
    for month in (3..=12).chain(1..=2) {
        assert_eq!(campaign.date(tables(), campaign.month).1, month);
        campaign.pass(1);
        assert_eq!(campaign.booked(Good::Grain, Cause::Taxes) > 0, month == 8);
        assert_eq!(campaign.booked(Good::Grain, Cause::Upkeep), -2000);
    }
}

#[test]
fn hungry_men_lose_heart_and_desert() {
    let mut campaign = one_garrison(1999);
    campaign.pass(1);
    let garrison = campaign.at("成都").garrison;
    assert_eq!((garrison.men(), garrison.morale), (9000, 50.0));
    assert!(campaign.last_news().contains(&News::Famine { power: PLAYER }));
}

#[test]
fn the_price_of_grain_moves_with_each_lot_so_that_selling_back_loses() {
    let mut campaign = calm();
    // 5,000 at 0.25 × 1.08, and × 1.08 again.
    let orders = [Order::BuyGrain, Order::BuyGrain, Order::SellGrain, Order::SellGrain];
    assert_eq!(orders.map(|order| campaign.change(Good::Coin, order)), [-1350, -1458, 1350, 1250]);
}

#[test]
fn transport_costs_by_the_distance_and_terrain_from_the_capital() {
    let mut campaign = calm();
    let daily =
        |campaign: &Campaign, to| campaign.daily_transport(tables(), PLAYER, place(to), 10_000);
    // A pass is 0.005 a man, and a hill 0.004.
    assert_eq!(["梓潼", "武都", "天水"].map(|to| daily(&campaign, to)), [50, 90, 130].map(Some));
    campaign.at("武都").owner = WEI;
    assert_eq!(daily(&campaign, "天水"), None);
}

#[test]
fn an_army_carries_ten_days_and_is_resupplied_while_the_surplus_lasts() {
    let days = |grain| one_garrison(grain).supply_days(tables(), PLAYER, place("天水"), 10_000);
    assert_eq!([0, 10_000, 10_000 + 7 * 130, 1_000_000].map(days), [10, 10, 17, 40]);
}
