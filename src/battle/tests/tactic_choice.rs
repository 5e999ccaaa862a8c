//! When a tactic is offered, and which choices are allowed.

use std::collections::BTreeSet;

use super::{arena::quiet, floors::*};
use crate::{
    battle::Battle,
    bundled::tables,
    record::{Action, Refusal, Side},
    tables::tests::support::assert_close,
};

fn choice(take: Option<u8>, replace: Option<u8>) -> Action {
    Action::Tactic { take, replace }
}

fn floor_with(floor: u32, held: &[u8], seed: u64) -> Battle {
    let run = run_on(tables(), seed);
    let mut carry = carry_of(&Battle::new(run.floor(1, None)));
    carry.kept.held = held.into();
    Battle::new(run.floor(floor, Some(&carry)))
}

#[track_caller]
fn assert_refused(battle: &mut Battle, action: Action) {
    let before = battle.hash();
    assert_eq!(battle.apply(action), Err(Refusal::NoSuchTactic), "{action:?}");
    assert_eq!(battle.hash(), before);
}

#[test]
fn a_tactic_is_due_at_the_start_and_after_every_fifth_floor() {
    let is_due = |&floor: &u32| !floor_with(floor, &[], 0).view().tactics_offered().is_empty();
    assert_eq!((1..=41).filter(is_due).collect::<Vec<_>>(), [1, 6, 11, 16, 21, 26, 31, 36, 41]);
}

#[test]
fn an_offer_is_three_different_tactics_not_yet_held_and_any_of_those_may_come() {
    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let offer = floor_with(11, &[0, 1], seed).view().tactics_offered().to_vec();
        assert_eq!((offer.len(), BTreeSet::from_iter(&offer).len()), (3, 3));
        seen.extend(offer);
    }
    assert!(tables().tactics.len() >= 9);
    assert_eq!(seen, (2..tables().tactics.len() as u8).collect());
}

#[test]
fn the_start_is_refused_until_one_tactic_is_chosen() {
    let mut battle = Battle::new(run_on(tables(), 0).floor(1, None));
    let offer = battle.view().tactics_offered().to_vec();
    assert_eq!(battle.apply(Action::Start), Err(Refusal::TacticDue));
    battle.apply(choice(Some(2), None)).unwrap();
    assert_eq!(battle.view().tactics_held(), [offer[2]]);
    assert_refused(&mut battle, choice(Some(0), None));
    assert_eq!(battle.apply(Action::Start), Ok(()));
}

#[test]
fn with_a_free_slot_a_tactic_is_neither_passed_nor_replaced() {
    let mut battle = floor_with(11, &[0, 1], 0);
    for (take, replace) in [(None, None), (Some(0), Some(0)), (None, Some(0)), (Some(3), None)] {
        assert_refused(&mut battle, choice(take, replace));
    }
    let offered = battle.view().tactics_offered()[0];
    battle.apply(choice(Some(0), None)).unwrap();
    assert_eq!(battle.view().tactics_held(), [0, 1, offered]);
}

#[test]
fn with_three_held_the_player_replaces_one_or_passes() {
    let full = || floor_with(16, &[0, 1, 2], 0);
    for (take, replace) in [(Some(0), None), (Some(0), Some(3)), (None, Some(0))] {
        assert_refused(&mut full(), choice(take, replace));
    }
    let offered = full().view().tactics_offered()[2];
    for (action, held) in
        [(choice(Some(2), Some(1)), [0, offered, 2]), (choice(None, None), [0, 1, 2])]
    {
        let mut battle = full();
        assert_eq!(battle.apply(Action::Start), Err(Refusal::TacticDue));
        battle.apply(action).unwrap();
        assert_eq!(battle.view().tactics_held(), held);
        assert_eq!(battle.apply(Action::Start), Ok(()));
    }
}

#[test]
fn a_replaced_tactic_loses_its_effect_and_the_new_one_has_its_own_at_once() {
    let mut run = plain_run();
    run.tactics = ["屯田", "巧匠", "修缮", "锐刃"].map(tactic).into();
    let mut carry = carry_of(&Battle::new(run.floor(1, None)));
    carry.kept.held = vec![0, 1, 2];
    let mut battle = Battle::new(run.floor(16, Some(&carry)));
    assert!(battle.view().income() > 5);
    battle.apply(choice(Some(0), Some(0))).unwrap();
    assert_eq!(battle.view().income(), 5);
    assert_close(battle.view().stat_sources(Side::Ours).boost.melee, 1.0 + value_of("锐刃"));
}

#[test]
fn no_tactic_is_chosen_when_none_is_due_or_outside_the_tower() {
    for mut battle in [floor_with(2, &[0], 0), floor_with(17, &[0, 1, 2], 0), Battle::new(quiet())]
    {
        for (take, replace) in [(None, None), (Some(0), None), (Some(0), Some(0))] {
            assert_refused(&mut battle, choice(take, replace));
        }
    }
}
