//! Whom a soldier aims at, how fast he walks and where he stops.

use super::arena::Arena;
use crate::{
    battle::{
        BlowKind::{Arrow, Melee},
        Point, Serial, Victim,
    },
    record::Side::{self, Ours, Theirs},
    tables::tests::support::assert_close,
};

#[track_caller]
fn assert_stops_at(spelling: &str, distance: f64) {
    let mut arena = Arena::new();
    let soldier = arena.enlist(Ours, spelling, (0.0, 10.0));
    arena.toughen(soldier);
    arena.dummy((500.0, 200.0));
    arena.run_to(260);
    assert_close(arena.soldier(soldier).position.distance(Point { x: 500.0, y: 200.0 }), distance);
    let weapon = if distance > 50.0 { Arrow } else { Melee };
    assert!(!arena.hits(soldier, weapon).is_empty(), "{spelling} stopped out of his own range");
}

/// Our soldier is number 0, so the enemies are numbered from 1.
fn first_victim(spelling: &str, x: f64, enemies: &[(f64, f64)]) -> Victim {
    let mut arena = Arena::new();
    let soldier = arena.post(Ours, spelling, (x, 100.0));
    enemies.iter().for_each(|&at| _ = arena.dummy(at));
    arena.run_to(1);
    arena.victims(soldier, Arrow)[0]
}

fn enemy(number: u32) -> Victim {
    Victim::Soldier(Serial(number))
}

#[test]
fn soldiers_march_at_46_75_a_second_and_18_percent_more_a_horse_layer() {
    for (side, spelling, x) in [(Ours, "", 446.75), (Theirs, "骑骑", 400.0 - 46.75 * 1.36)] {
        let mut arena = Arena::new();
        let soldier = arena.enlist(side, spelling, (400.0, 100.0));
        arena.run_to(20);
        assert_close(arena.soldier(soldier).position.x, x);
        assert_close(arena.soldier(soldier).position.y, 100.0);
    }
}

#[test]
fn shieldmen_zhang_fei_and_guan_yu_close_to_melee_whatever_their_bows() {
    ["刀盾弓弓", "张飞弓弓", "关羽弓弓", "骑弓关羽"]
        .iter()
        .for_each(|who| assert_stops_at(who, 50.0));
}

#[test]
fn huang_zhong_holds_at_bow_range_whatever_his_blades() {
    assert_stops_at("黄忠刀刀", 350.0);
    assert_stops_at("刀盾黄忠", 350.0);
}

#[test]
fn the_others_close_with_no_bow_or_as_much_blade_as_bow() {
    ["", "盾", "刀弓", "赵云", "赵云刀弓"].iter().for_each(|who| assert_stops_at(who, 50.0));
}

#[test]
fn the_others_hold_with_more_bow_than_blade() {
    ["弓", "刀弓弓", "赵云弓"].iter().for_each(|who| assert_stops_at(who, 220.0));
    assert_stops_at("骑弓赵云", 320.0);
}

#[test]
fn an_archer_does_not_back_away_and_uses_both_weapons_up_close() {
    let mut arena = Arena::new();
    let archer = arena.enlist(Ours, "骑弓", (400.0, 100.0));
    arena.dummy((430.0, 100.0));
    arena.run_to(20);
    assert_eq!(arena.soldier(archer).position, Point { x: 400.0, y: 100.0 });
    assert_eq!([Melee, Arrow].map(|kind| arena.hit_ticks(archer, kind)), [[1], [1]]);
}

#[test]
fn the_target_is_the_nearest_enemy_in_any_direction() {
    assert_eq!(first_victim("弓", 400.0, &[(500.0, 100.0), (410.0, 220.0)]), enemy(1));
    assert_eq!(first_victim("弓", 400.0, &[(500.0, 100.0), (310.0, 100.0)]), enemy(2));
}

#[test]
fn a_tie_goes_to_the_earlier_soldier() {
    let (a, b) = ((460.0, 180.0), (500.0, 100.0));
    assert_eq!([[a, b], [b, a]].map(|pair| first_victim("弓", 400.0, &pair)), [enemy(1); 2]);
}

#[test]
fn rounding_noise_does_not_break_a_tie() {
    let (a, b) = ((400.1 + 70.3, 100.0), (400.1, 100.0 - 70.3));
    assert_eq!([[a, b], [b, a]].map(|pair| first_victim("弓", 400.1, &pair)), [enemy(1); 2]);
}

#[test]
fn the_wall_is_the_target_when_nearer_and_no_enemy_is_within_stopping_distance() {
    assert_eq!(first_victim("弓", 700.0, &[(479.0, 100.0)]), Victim::Castle(Theirs));
    assert_eq!(first_victim("刀弓", 760.0, &[(709.0, 100.0)]), Victim::Castle(Theirs));
}

#[test]
fn an_enemy_within_stopping_distance_comes_before_a_nearer_wall() {
    assert_eq!(first_victim("弓", 700.0, &[(480.0, 100.0)]), enemy(1));
    assert_eq!(first_victim("刀弓", 760.0, &[(710.0, 100.0)]), enemy(1));
}

#[test]
fn an_enemy_no_further_than_the_wall_comes_before_it() {
    assert_eq!(first_victim("刀弓", 700.0, &[(600.0, 100.0)]), enemy(1));
}

#[test]
fn soldiers_do_not_block_each_other() {
    let mut arena = Arena::new();
    arena.post(Ours, "", (110.0, 100.0));
    let walker = arena.enlist(Ours, "", (100.0, 100.0));
    arena.run_to(20);
    assert_close(arena.soldier(walker).position.x, 146.75);
}

#[test]
fn the_walls_are_800_apart_and_do_not_strike_back() {
    for (side, from, stop) in [(Ours, 0.0, 750.0), (Theirs, 800.0, 50.0)] {
        let mut arena = Arena::new();
        let soldier = arena.enlist(side, "刀", (from, 100.0));
        arena.run_to(340);
        assert_close(arena.soldier(soldier).position.x, stop);
        assert_eq!(arena.soldier(soldier).health.share_left(), 1.0);
        // 750 ÷ 46.75 is 320.9 ticks of walking.
        assert_eq!(arena.hit_ticks(soldier, Melee), [322]);
        assert_eq!(arena.victims(soldier, Melee), [Victim::Castle(Side::other(side))]);
    }
}
