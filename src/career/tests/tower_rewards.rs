//! What floors pay.

use super::{climbs::*, support::*};
use crate::{
    career::Career,
    profile::{BattleKind, Reward},
};

fn gold(career: &mut Career, floors: u32, now: &str) -> Vec<u64> {
    clear(career, floors, &at(now)).iter().map(|settlement| settlement.gold).collect()
}

#[test]
fn a_floor_pays_10_gold_and_2_a_floor_up_to_70_and_floors_5_to_30_a_token_each_fifth() {
    let mut career = climbing(climber(1));
    let mut total = 0;
    for (floor, paid) in (1..).zip(clear(&mut career, 36, &noon())) {
        let token = [5, 10, 15, 20, 25, 30].contains(&floor);
        assert_eq!((paid.gold, paid.tokens), (u64::min(70, 10 + 2 * floor), token.into()));
        total += paid.gold;
    }
    assert_eq!(assets(&career), (total, 29, 6, 200, 30));
    assert_eq!(career.profile().tower.best_floor, 36);
}

#[test]
fn a_second_run_of_the_day_pays_only_for_floors_that_the_first_did_not_clear() {
    let mut career = climbing(climber(1));
    assert_eq!(gold(&mut career, 2, "2026-10-27T12:00"), [12, 14]);
    career.retire().unwrap();
    watch(&mut career, Reward::TowerEntry, &noon()).unwrap();
    career.enter_tower(&noon()).unwrap();
    assert_eq!(gold(&mut career, 3, "2026-10-28T03:59"), [0, 0, 16]);
    assert_eq!(career.profile().gold, 12 + 14 + 16);
}

#[test]
fn on_another_day_the_gold_is_paid_again_but_the_token_never() {
    let mut career = climbing(climber(1));
    clear(&mut career, 6, &noon());
    career.retire().unwrap();
    career.enter_tower(&after(DAY)).unwrap();
    let fifth = &clear(&mut career, 5, &after(DAY))[4];
    assert_eq!((fifth.gold, fifth.tokens), (20, 0));
    assert_eq!((career.profile().tokens, career.profile().tower.best_floor), (1, 6));
}

#[test]
fn a_run_goes_on_across_04_00_and_a_floor_counts_for_the_day_it_is_cleared() {
    let (before, turned) = ("2026-10-28T03:59", "2026-10-28T04:00");
    let mut career = climbing(climber(1));
    assert_eq!(gold(&mut career, 1, before), [12]);
    let second = career.begin(BattleKind::Floor, &at(before)).unwrap();
    career.observe(&at(turned));
    assert_eq!(career.settle(&mut cleared(&second)).unwrap().gold, 14);
    assert_eq!(gold(&mut career, 1, turned), [16]);
    career.retire().unwrap();
    career.enter_tower(&at(turned)).unwrap();
    assert_eq!(gold(&mut career, 4, turned), [12, 0, 0, 18]);
}

#[test]
fn a_floor_is_settled_once_even_after_the_next_has_begun() {
    let mut career = climbing(climber(1));
    let mut first = cleared(&career.begin(BattleKind::Floor, &noon()).unwrap());
    career.settle(&mut first).unwrap();
    assert_eq!(career.settle(&mut first), None);
    career.begin(BattleKind::Floor, &noon()).unwrap();
    assert_eq!(career.settle(&mut first), None);
    assert_eq!((career.profile().gold, floor_of(&career)), (12, Some(2)));
}
