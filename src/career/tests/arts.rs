//! Arts on the profile: their cost, their rolls, and their way into battle.

use super::{disks::TestDisk, support::*};
use crate::{
    battle::{BlowKind, Event, Playable},
    bundled::tables,
    career::{Career, freeze},
    forge::{Locks, Split},
    players::Player,
    profile::{BattleKind, Denied, Profile, Skirmish},
    record::Side,
    tables::forge::Weapon,
};

fn forge_sword(career: &mut Career) -> Result<(), Denied> {
    career.tend_arts(|arts, tables| arts.create(tables, Weapon::Sword, Split([2, 6, 10, 2])))
}

fn insight(career: &Career) -> u32 {
    career.profile().arts.insight(tables())
}

#[test]
fn a_new_profile_can_pay_for_one_art_and_all_its_improvements_even_with_every_lock() {
    let mut career = career_at(15);
    let before = assets(&career);
    forge_sword(&mut career).unwrap();
    career.improve_art(0).unwrap();
    assert_eq!(insight(&career), 110 - 10 - 2);
    career
        .tend_arts(|arts, _| arts.lock(0, Locks { style: true, reach: true, effect: true }))
        .unwrap();
    (0..19).for_each(|_| career.improve_art(0).unwrap());
    assert_eq!((insight(&career), assets(&career)), (3, before));
    assert_eq!(
        [career.improve_art(0), career.improve_art(1), forge_sword(&mut career)],
        [Denied::TopLevel, Denied::NoSuchArt, Denied::NoInsight].map(Err)
    );
}

#[test]
fn a_restart_does_not_change_the_next_roll_and_another_profile_rolls_otherwise() {
    let (disk, mut steady) = (TestDisk::holding(&profile_at(15)), career_at(15));
    let mut other = career_of(Profile::new(tables(), 99));
    [&mut disk.launch(), &mut steady, &mut other]
        .into_iter()
        .for_each(|career| forge_sword(career).unwrap());
    for _ in 0..5 {
        [&mut disk.launch(), &mut steady, &mut other]
            .into_iter()
            .for_each(|career| career.improve_art(0).unwrap());
    }
    assert_eq!(disk.launch().profile().arts, steady.profile().arts);
    assert_ne!(other.profile().arts, steady.profile().arts);
}

#[test]
fn the_shelf_holds_twelve_and_an_officer_carries_one() {
    let mut profile = profile_at(15);
    profile.arts.earn(1000);
    let mut career = career_of(profile);
    (0..12).for_each(|_| forge_sword(&mut career).unwrap());
    assert_eq!(forge_sword(&mut career), Err(Denied::ShelfFull));
    (0..2).for_each(|place| {
        career.tend_arts(|arts, _| arts.give(place, Some("关羽".into()))).unwrap()
    });
    let holders: Vec<_> =
        career.profile().arts.shelf[..2].iter().map(|shelved| shelved.holder.as_deref()).collect();
    assert_eq!(holders, [None, Some("关羽")]);
    career.tend_arts(|arts, _| arts.discard(0)).unwrap();
    forge_sword(&mut career).unwrap();
}

#[test]
fn its_holder_strikes_with_it_in_a_skirmish_which_pays_insight_and_ranked_battles_ignore_it() {
    let mut career = career_at(30);
    forge_sword(&mut career).unwrap();
    career.tend_arts(|arts, _| arts.give(0, Some("关羽".into()))).unwrap();
    let mut battle =
        career.begin(BattleKind::Skirmish(Skirmish::first(tables())), &noon()).unwrap();
    let officer =
        battle.view().snapshot().engagement().unwrap().force(Side::Ours).officer.clone().unwrap();
    assert_eq!(officer.strike, career.profile().arts.shelf[0].art.strike(&tables().forge));

    let (mut player, mut struck) = (Player::normal(tables()), false);
    while !battle.is_over() {
        match player.act(&battle) {
            Some(action) => battle.apply(action).unwrap(),
            None => {
                struck |= battle
                    .step()
                    .iter()
                    .any(|event| matches!(event, Event::Hit { kind: BlowKind::Art, .. }))
            }
        }
    }
    let pay = if battle.outcome().unwrap().won() { 12 } else { 4 };
    assert_eq!(
        (struck, career.settle(&mut battle).unwrap().insight, insight(&career)),
        (true, pay, 100 + pay)
    );

    let ranked = career.begin_seeded(BattleKind::Ranked, &noon(), Some(1)).unwrap();
    assert!(*ranked.view().snapshot() == freeze(tables(), 30, &profile_at(30).lineup(), 1));
}
