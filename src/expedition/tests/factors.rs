//! The source's last word: temper, equipment, officers and morale together beat any one of them.

use super::*;
use crate::{
    battle::Battle,
    career::freeze_clash,
    players::{self, delegate},
    profile::Arts,
};

/// Makes an army that is strong or weak in each of temper, equipment, officers and morale.
fn army(campaign: &mut Campaign, power: usize, at: &str, strong: [bool; 4]) -> Arm {
    let [temper, equipment, officers, morale] = strong;
    let mut men =
        Troops::recruits(rules(), if temper { Temper::Fierce } else { Temper::Gentle }, 5000);
    men.drill(rules(), 100.0);
    men.morale = if morale { 100.0 } else { 60.0 };
    campaign.at(at).garrison = men;
    campaign.powers[power].store[Good::Armour] = if equipment { 5000 } else { 0 };
    campaign.powers[power].store[Good::Horses] = 0;
    for officer in
        campaign.officers.iter_mut().filter(|each| each.power as usize == power && !officers)
    {
        (officer.command, officer.strategy, officer.prowess, officer.experience) = (40, 40, 40, 40);
        officer.skills.clear();
    }
    if equipment { Arm::Heavy } else { Arm::Standard }
}

/// Counts the attackers' wins in six battles between two computers, on a plain with no walls.
fn wins(attackers: [bool; 4], defenders: [bool; 4]) -> usize {
    let mut campaign = calm();
    let arm = army(&mut campaign, WU, "庐江", attackers);
    army(&mut campaign, WEI, "寿春", defenders);
    campaign.at("寿春").walls = 0;
    let march = campaign.march_of("庐江", "寿春", 5000, arm);
    campaign.order(tables(), WU, Order::March(march)).unwrap();
    let is_won = |&seed: &u64| {
        let clash = Clash { seed, ..campaign.clash(tables(), &campaign.armies[0]) };
        let battle = Battle::new(freeze_clash(tables(), clash, &Arts::default()));
        delegate(tables(), players::PlayerLevel::Normal, battle).won()
    };
    (0..6).filter(is_won).count()
}

#[test]
fn all_four_together_beat_any_one_in_attack_and_in_defence() {
    for strength in 0..4 {
        let one = std::array::from_fn(|each| each == strength);
        assert_eq!([wins([true; 4], one), wins(one, [true; 4])], [6, 0], "{one:?}");
    }
}
