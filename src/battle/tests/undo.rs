//! Merging placed tiles, and taking one change back.

use super::arena::dealt;
use crate::{
    battle::Battle,
    record::{Action, Refusal},
    tables::grid::Cell,
};

const ROWS: [&str; 4] = ["刀─2 刀┌4 刀│ . .", ". . 盾│ . .", ". . 刀│ . .", ". . 营 . ."];

fn battle() -> Battle {
    Battle::new(dealt(ROWS, "弓│ 骑│ 粮 盾│ 刀│ 骑┌ 弓┐"))
}

fn cell(index: u8) -> Cell {
    index.try_into().unwrap()
}

fn merge(from: u8, to: u8) -> Action {
    Action::Merge { from: cell(from), to: cell(to) }
}

fn buy(slot: u8, at: u8) -> Action {
    Action::Place { slot, cell: cell(at) }
}

#[test]
fn merged_tiles_add_their_tiers_and_keep_the_shape_of_the_one_below() {
    let mut battle = battle();
    let refusals = [(0, 1), (0, 7), (0, 3), (3, 0), (0, 0)]
        .map(|(from, to)| battle.apply(merge(from, to)).unwrap_err());
    assert_eq!(
        refusals,
        [Refusal::TopTier, Refusal::NotAlike, Refusal::NoTile, Refusal::NoTile, Refusal::NoTile]
    );
    battle.apply(merge(0, 12)).unwrap();
    let view = battle.view();
    assert_eq!(
        (view.tiles()[0], view.tiles()[12].unwrap().to_string(), view.points()),
        (None, "刀│3".into(), 1000)
    );
}

#[test]
fn undo_takes_back_the_last_change_and_no_more() {
    let moved = Action::Move { from: cell(0), to: cell(4) };
    for last in [moved, merge(0, 12), Action::Discard { cell: cell(0) }, buy(1, 4)] {
        let mut battle = battle();
        battle.apply(buy(0, 3)).unwrap();
        let seen = |battle: &Battle| {
            (*battle.view().tiles(), *battle.view().hand(), battle.view().points())
        };
        let before = seen(&battle);
        battle.apply(last).unwrap();
        battle.apply(Action::Undo).unwrap();
        assert_eq!(seen(&battle), before, "{last:?}");
        assert_eq!(battle.apply(Action::Undo), Err(Refusal::NothingToUndo));
    }
}

#[test]
fn the_card_that_a_purchase_deals_is_face_down_for_as_long_as_it_can_be_undone() {
    let next = [Action::TurnCard, Action::Harvest { slot: 2 }, Action::Reroll, Action::Start];
    for action in next {
        let mut battle = battle();
        assert_eq!(battle.apply(Action::TurnCard), Err(Refusal::WrongCard));
        battle.apply(buy(0, 3)).unwrap();
        assert_eq!((battle.view().face_down(), battle.view().can_undo()), (Some(0), true));
        battle.apply(action).unwrap();
        assert_eq!(
            (battle.view().face_down(), battle.view().can_undo()),
            (None, false),
            "{action:?}"
        );
    }
}

#[test]
fn a_purchase_that_was_undone_is_not_counted_nor_is_its_card_taken_for_dealt() {
    let mut battle = Battle::new(dealt(ROWS, "弓│ 弓│ 弓│ 弓│ 弓│ 骑├ 弓│"));
    for action in [buy(0, 3), Action::Undo, Action::GiveUp] {
        battle.apply(action).unwrap();
    }
    let chronicle = battle.outcome().unwrap().chronicle;
    assert_eq!(
        (chronicle.purchases, chronicle.dealt.len(), chronicle.dealt_fork),
        ([0, 0], 1, false)
    );
}
