//! What the campaign hands to a battle, and what it makes of the outcome.

use super::*;
use crate::tables::tests::support::assert_close;

/// 10,000 against 4,000, both with plain arms, ready to be settled.
fn storming(from: &str, to: &str) -> Campaign {
    let mut campaign = calm();
    let defender = campaign.at(to).owner;
    campaign.at(to).garrison = troops(4000);
    Good::GEAR[1..].iter().for_each(|&good| campaign.powers[defender].store[good] = 0);
    campaign.attack(from, to, 10_000, Arm::Standard).unwrap();
    campaign.stage = Stage::Battles;
    campaign
}

#[test]
fn a_win_takes_the_town_with_the_survivors_and_a_share_of_the_fallens_arms() {
    let mut campaign = storming("武都", "天水");
    campaign.settle(tables(), &outcome(Ending::EnemyCastleFell, [7000, 1000]));
    let town = campaign.at("天水");
    assert_eq!((town.owner, town.garrison.men(), town.garrison.experience), (PLAYER, 7000, 3.0));
    let arms = [Cause::Battle, Cause::Conquest].map(|cause| campaign.booked(Good::Arms, cause));
    assert_eq!(arms, [-3000, (3000 + 3000) * 4 / 10]);
    assert_eq!((campaign.month, campaign.battles, campaign.armies.len()), (1, 1, 0));
    assert_eq!(campaign.booked(Good::Grain, Cause::Transport), -5 * 130);
}

#[test]
fn the_beaten_go_home_and_of_a_routed_army_some_scatter() {
    for (ending, home) in [(Ending::CastleFell, 5000), (Ending::Routed, 3500)] {
        let mut campaign = storming("武都", "天水");
        campaign.settle(tables(), &outcome(ending, [5000, 3000]));
        assert_eq!((campaign.at("天水").owner, campaign.at("武都").garrison.men()), (WEI, home));
    }
}

#[test]
fn an_undecided_battle_goes_on_next_month_and_can_be_reinforced_or_left() {
    let mut campaign = storming("武都", "天水");
    let castles = campaign.next_clash(tables()).unwrap().castles;
    campaign.settle(tables(), &outcome(Ending::Undecided, [6000, 2000]));
    assert_eq!((campaign.month, campaign.stage), (1, Stage::Orders));

    let mut left = campaign.clone();
    left.give(Order::Withdraw(place("天水"))).unwrap();
    assert_eq!((left.armies.len(), left.at("武都").garrison.men()), (0, 6000));

    assert_eq!(campaign.attack("武都", "天水", 3000, Arm::Heavy), Err(OrderError::OtherType));
    campaign.attack("武都", "天水", 3000, Arm::Standard).unwrap();
    campaign.stage = Stage::Battles;
    let again = campaign.next_clash(tables()).unwrap();
    assert_eq!(again.parties.map(|party| party.troops.men()), [9000, 2000]);
    assert_eq!(again.castles[0], castles[0] / 2.0);
    assert_eq!(campaign.at("天水").repair, 0.5);
}

#[test]
fn a_power_falls_with_its_capital_and_the_last_to_fall_wins_the_campaign() {
    let mut campaign = calm();
    campaign.powers[PLAYER].allied_until = [0; 4];
    for (from, to, power) in [("邛都", "建宁", SOUTH), ("长安", "洛阳", WEI), ("庐江", "建业", WU)]
    {
        assert_eq!(campaign.stage, Stage::Orders);
        campaign.at(from).owner = PLAYER;
        campaign.attack(from, to, 10_000, Arm::Standard).unwrap();
        campaign.stage = Stage::Battles;
        campaign.settle(tables(), &outcome(Ending::EnemyDestroyed, [5000, 0]));
        assert!(campaign.last_news().contains(&News::Fell { power, to: PLAYER }));
        assert_eq!((campaign.held_by(power).count(), campaign.officers_of(power).count()), (0, 0));
    }
    assert_eq!((campaign.stage, campaign.held_by(PLAYER).count()), (Stage::Won, 36));
    assert_eq!(campaign.give(Order::BuyGrain), Err(OrderError::NotNow));
}

#[test]
fn the_campaign_is_lost_with_our_capital() {
    let mut campaign = calm();
    campaign.at("梓潼").owner = WEI;
    campaign.attack("梓潼", "成都", 10_000, Arm::Standard).unwrap();
    campaign.stage = Stage::Battles;
    assert!(campaign.next_clash(tables()).unwrap().parties[0].defends);
    campaign.settle(tables(), &outcome(Ending::CastleFell, [0, 5000]));
    assert_eq!(campaign.stage, Stage::Lost);
}

/// A soldier's attack and health, and the castle, of a side whose staff knows just these.
fn might(to: &str, side: usize, skills: &[Skill]) -> [f64; 3] {
    let mut campaign = calm();
    campaign.powers[PLAYER].allied_until = [0; 4];
    campaign.attack("永安", to, 1000, Arm::Standard).unwrap();
    campaign.teach([PLAYER, WU][side], skills);
    let clash = campaign.clash(tables(), &campaign.armies[0]);
    let host = &clash.engagement.siege.unwrap().hosts[side];
    [host.attack, host.health, clash.castles[side]]
}

#[test]
fn skills_and_combinations_of_water_and_walls_work_only_there() {
    use Skill::*;
    let (by_river, by_land, attackers, defenders) = ("江陵", "武陵", 0, 1);
    let gatekeeper = [Inspire, Steady, Builder, Missiles];
    let table: [(_, _, &[Skill], _); 7] = [
        (by_river, attackers, &[Naval], [1.2, 1.0, 1.0]),
        (by_river, attackers, &[Naval, Flood, Swift], [1.2 * 1.25, 1.25, 1.0]),
        (by_land, attackers, &[Naval, Flood, Swift], [1.0; 3]),
        (by_land, attackers, &[Builder], [1.0, 1.0, 1.2]),
        (by_land, attackers, &gatekeeper, [1.0, 1.0, 1.2]),
        (by_land, defenders, &gatekeeper, [1.0, 1.25, 1.2 * 1.25]),
        (by_land, defenders, &gatekeeper[1..], [1.0, 1.0, 1.2]),
    ];
    for (to, side, skills, factors) in table {
        let (with, without) = (might(to, side, skills), might(to, side, &[]));
        (0..3).for_each(|each| assert_close(with[each] / without[each], factors[each]));
    }
}

#[test]
fn a_soldier_of_four_times_the_men_has_twice_the_attack_and_health() {
    let [few, many] = [4000, 16_000].map(|men| {
        let mut campaign = calm();
        campaign.attack("武都", "天水", men, Arm::Standard).unwrap();
        campaign.clash(tables(), &campaign.armies[0]).engagement.siege.unwrap().hosts[0].clone()
    });
    assert_close(many.attack / few.attack, 2.0);
    assert_close(many.health / few.health, 2.0);
}
