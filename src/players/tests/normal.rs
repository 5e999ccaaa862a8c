//! The `normal` player.

use crate::{
    battle::Battle,
    bundled::tables,
    career::{freeze, throwaway_battle},
    players::Player,
    profile::Lineup,
    record::{Action, Snapshot},
    tables::{
        tests::support::{cell, map},
        ticks::Ticks,
    },
};

fn played(snapshot: Snapshot) -> Battle {
    let mut battle = Battle::new(snapshot);
    Player::normal(tables()).play(&mut battle);
    battle
}

fn wins(stage: u32, levels: [u32; 4]) -> bool {
    let lineup = Lineup { levels, generals: [].into() };
    (0..3).all(|seed| played(freeze(tables(), stage, &lineup, seed)).outcome().unwrap().won())
}

/// His first action on a finished road, with these cards and enough points for one.
fn first_action(cards: [&str; 5]) -> Action {
    let snapshot = Snapshot {
        map: map([". . 刀│ . .", ". . 弓│ . .", ". . 盾│ . .", ". . 营 . ."]),
        cards: cards.map(|card| card.to_owned().try_into().unwrap()).into(),
        points: 25,
        ..throwaway_battle(tables(), 5, 0)
    };
    Player::normal(tables()).act(&Battle::new(snapshot)).unwrap()
}

#[test]
fn he_wins_the_first_three_stages_untrained() {
    assert_eq!([1, 2, 3].map(|stage| wins(stage, [1; 4])), [true; 3]);
}

#[test]
fn he_wins_stage_4_with_bow_and_horse_at_level_2() {
    assert!(wins(4, [1, 2, 1, 2]));
}

#[test]
fn he_lays_a_road_before_he_starts() {
    for stage in (1..=20).chain((21..=163).step_by(10)) {
        let mut battle = Battle::new(throwaway_battle(tables(), stage, 3));
        let mut player = Player::normal(tables());
        while !battle.view().has_started() {
            battle.apply(player.act(&battle).expect("he is never idle before the start")).unwrap();
        }
        assert!(!battle.view().roads().is_empty(), "stage {stage}");
    }
}

#[test]
fn once_the_clock_runs_he_waits_his_delay_between_actions() {
    let mut gaps = Vec::new();
    for seed in 0..6 {
        let mut battle = Battle::new(throwaway_battle(tables(), 30, seed));
        let mut player = Player::normal(tables());
        player.model.delay = Ticks(37);
        player.play(&mut battle);
        let running = battle.log().iter().skip_while(|(_, action)| *action != Action::Start);
        let ticks: Vec<_> = running.map(|&(tick, _)| tick).collect();
        gaps.extend(ticks.windows(2).map(|pair| pair[1] - pair[0]));
    }
    assert_eq!(gaps.iter().min(), Some(&37));
}

#[test]
fn he_plays_the_same_battle_the_same_way() {
    let [first, second] = [(); 2].map(|()| played(throwaway_battle(tables(), 52, 4)));
    assert_eq!((first.log(), first.hash()), (second.log(), second.hash()));
}

#[test]
fn he_takes_grain_first() {
    assert_eq!(first_action(["盾─", "盾─", "粮", "盾─", "盾─"]), Action::Harvest { slot: 2 });
}

#[test]
fn he_merges_a_card_whose_shape_does_not_fit() {
    let action = first_action(["盾─"; 5]);
    assert_eq!(action, Action::Place { slot: 0, cell: cell(2, 2) });
}
