//! A floor's limits, and what it hands to the next.

use super::{
    arena::{Arena, STRAIGHT, face},
    floors::*,
};
use crate::{
    battle::{Battle, Event, Victim},
    bundled::tables,
    career::freeze_trial,
    players::Player,
    record::{Action, Ending, Enemy, Side::*, Snapshot},
    rules::prices::Purchases,
    tables::{
        map::Face,
        tests::{
            names::ZHAO_YUN,
            support::{BARE, assert_close, cell, map},
        },
    },
};

#[test]
fn time_running_out_is_a_loss_even_when_ahead_at_180_s_in_the_tower_and_90_s_in_a_trial() {
    let trial = freeze_trial(tables(), ZHAO_YUN, 0).unwrap();
    for (base, seconds) in [(plain_run().floor(1, None), 180), (trial, 90)] {
        let mut snapshot =
            Snapshot { map: map(STRAIGHT), enemy: Enemy::Script(Vec::new()), ..base };
        snapshot.theirs.castle = 1e6;
        let mut arena = Arena::of(snapshot.clone());
        arena.run_to(u32::MAX);
        let outcome = arena.battle.outcome().unwrap();
        assert!(outcome.castles_left[0] == 1.0 && outcome.castles_left[1] < 1.0);
        assert_eq!((outcome.ending, outcome.ticks), (Ending::OutOfTime, seconds * 20));
        assert_eq!((outcome.won(), outcome.reward(&snapshot)), (false, 0));
    }
}

#[test]
fn the_next_floor_keeps_the_board_and_hand_adds_50_points_and_has_no_soldiers_or_running_timers() {
    let mut run = plain_run();
    run.rules.floors[0].castle = 1.0;
    run.rules.anchors[0].health = 0.001;
    let mut first = Battle::new(run.floor(1, None));
    let outcome = Player::normal(tables()).play(&mut first);
    assert!(outcome.won());
    let mut next = Battle::new(run.floor(2, Some(&run.rest(outcome.carry.unwrap()))));
    let (before, after) = (first.view(), next.view());
    assert!(before.soldiers().count() > 0 && !before.roads().is_empty());
    assert_eq!((after.tiles(), after.hand()), (before.tiles(), before.hand()));
    assert_eq!(
        (after.points(), after.reroll_price()),
        (before.points() + 50, before.reroll_price())
    );
    assert_eq!(carry_of(&next).kept.purchases, carry_of(&first).kept.purchases);
    assert_eq!(carry_of(&next).map, carry_of(&first).map);
    assert_eq!((after.soldiers().count(), after.walkers().len()), (0, 0));
    assert_eq!((after.has_started(), after.tick(), after.ticks_to_wave()), (false, 0, 5));
    assert!(!after.can_undo());

    let points = after.points();
    next.apply(Action::Start).unwrap();
    (0..119).for_each(|_| _ = next.step());
    assert_eq!(next.view().points(), points);
    next.step();
    assert_eq!(next.view().points(), points + 5);
}

#[test]
fn the_castle_keeps_its_damage_less_a_repair_of_60_and_never_passes_600() {
    let run = plain_run();
    for least_damage in [1.0, 200.0] {
        let mut arena = Arena::of(run.floor(1, None));
        arena.post(Theirs, "刀", (10.0, 100.0));
        let mut lost = 0.0;
        while lost < least_damage {
            for event in arena.battle.step() {
                if let Event::Hit { victim: Victim::Castle(Ours), damage, .. } = event {
                    lost += damage;
                }
            }
            assert!(arena.battle.is_running());
        }
        let next = Battle::new(run.floor(2, Some(&run.rest(carry_of(&arena.battle)))));
        let expected = f64::min(600.0, 600.0 - lost + 60.0);
        assert_close(next.view().castle(Ours).left(), expected);
        assert_close(next.view().castle(Ours).share_left(), expected / 600.0);
    }
}

#[test]
fn a_prices_exponents_stop_at_5_while_the_true_counts_grow_across_floors() {
    let (run, card) = (plain_run(), face("刀│"));
    let Face::Tile(glyph, shape) = card else { panic!("not a tile") };
    let (mut carry, mut prices, mut bought) = (None, Vec::new(), Purchases::default());
    for floor in 1..=2 {
        let base = run.floor(floor, carry.as_ref());
        let mut battle =
            Battle::new(Snapshot { map: map(BARE), points: 1000, cards: vec![card; 20], ..base });
        for column in 0..4 {
            battle.apply(Action::Place { slot: 0, cell: cell(column, 0) }).unwrap();
            prices.push(battle.view().hand()[0].price);
            bought.count_card(glyph, shape);
        }
        assert_eq!(carry_of(&battle).kept.purchases, bought);
        carry = Some(run.rest(carry_of(&battle)));
    }
    assert_eq!(prices, [12 + 18, 14 + 21, 17 + 25, 20 + 31, 24 + 37, 61, 61, 61]);
}

#[test]
fn each_exponent_has_its_own_cap() {
    let Face::Tile(glyph, shape) = face("刀│") else { panic!("not a tile") };
    let mut bought = Purchases::default();
    (0..9).for_each(|_| bought.count_card(glyph, shape));
    let shop = &plain_run().floor(1, None).rules.shop;
    assert_eq!(
        ["弓│", "刀─"].map(|card| bought.price(shop, &tables().content, face(card))),
        [24 + 15, 10 + 37]
    );
    // Outside the tower there is none.
    assert_eq!(bought.price(&tables().battle.shop, &tables().content, face("刀│")), 51 + 77);
}

#[test]
fn every_runs_opening_hand_lets_the_model_build_a_road_and_choose_a_tactic() {
    for seed in 0..30 {
        let mut battle = Battle::new(run_on(tables(), seed).floor(1, None));
        let mut player = Player::normal(tables());
        while !battle.view().has_started() {
            battle.apply(player.act(&battle).unwrap()).unwrap();
        }
        assert!(!battle.view().roads().is_empty(), "seed {seed}");
        assert_eq!(battle.view().tactics_held().len(), 1);
    }
}
