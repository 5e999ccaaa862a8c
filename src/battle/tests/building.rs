//! Dropping cards, moving tiles and taking a purchase back.

use super::arena::{STRAIGHT, dealt};
use crate::{
    battle::Battle,
    record::{Action, Refusal},
    tables::tests::support::{cell, map},
};

const CAMP: &str = ". . 营 . .";

fn battle(rows: [&str; 4], cards: &str) -> Battle {
    Battle::new(dealt(rows, cards))
}

fn drop_first(battle: &mut Battle, column: u8, row: u8) -> Result<(), Refusal> {
    battle.apply(Action::Place { slot: 0, cell: cell(column, row) })
}

#[track_caller]
fn assert_board(battle: &Battle, rows: [&str; 4]) {
    assert_eq!(*battle.view().tiles(), map(rows).laid);
}

#[test]
fn a_card_on_an_empty_cell_is_bought_and_placed() {
    let mut battle = battle(STRAIGHT, "弓┌");
    drop_first(&mut battle, 0, 1).unwrap();
    assert_board(&battle, [". . 刀│ . .", "弓┌ . 盾│ . .", ". . 刀│ . .", CAMP]);
    assert_eq!(battle.view().points(), 975);
}

#[test]
fn a_card_on_its_own_character_raises_the_tier_and_the_tile_keeps_its_shape() {
    let mut battle = battle(STRAIGHT, "盾┬");
    drop_first(&mut battle, 2, 1).unwrap();
    assert_board(&battle, [". . 刀│ . .", ". . 盾│2 . .", ". . 刀│ . .", CAMP]);
    assert_eq!(battle.view().points(), 955);
}

#[test]
fn a_tile_rises_to_tier_five_and_no_further() {
    let mut battle = battle([". . 刀│4 . .", STRAIGHT[1], STRAIGHT[2], CAMP], "刀│ 刀─");
    drop_first(&mut battle, 2, 0).unwrap();
    assert_eq!(battle.apply(Action::Place { slot: 1, cell: cell(2, 0) }), Err(Refusal::TopTier));
    assert_board(&battle, [". . 刀│5 . .", STRAIGHT[1], STRAIGHT[2], CAMP]);
}

#[test]
fn a_card_on_another_tile_slides_it_to_the_nearest_empty_cell() {
    let mut battle = battle([". 山 刀│ 山 .", ". 山 盾│3 山 山", "山 山 刀│ 山 山", CAMP], "弓│");
    drop_first(&mut battle, 2, 1).unwrap();
    assert_board(&battle, [". . 刀│ . .", "盾│3 . 弓│ . .", ". . 刀│ . .", CAMP]);
}

#[test]
fn with_no_empty_cell_a_card_can_merge_but_not_displace() {
    let row = "山 山 刀│ 山 山";
    let mut battle = battle([row, row, row, "山 山 营 山 山"], "弓│ 刀│");
    assert_eq!(drop_first(&mut battle, 2, 1), Err(Refusal::NoRoom));
    assert_eq!(battle.apply(Action::Place { slot: 1, cell: cell(2, 1) }), Ok(()));
}

#[test]
fn rock_and_the_camp_take_no_tile() {
    let mut battle = battle(["山 . 刀│ . .", STRAIGHT[1], STRAIGHT[2], CAMP], "弓│");
    for to in [cell(0, 0), cell(2, 3)] {
        assert_eq!(battle.apply(Action::Place { slot: 0, cell: to }), Err(Refusal::Blocked));
        assert_eq!(battle.apply(Action::Move { from: cell(2, 1), to }), Err(Refusal::Blocked));
    }
}

#[test]
fn tiles_move_and_swap_for_free_and_never_merge() {
    let mut battle = battle([". . 刀├2 . .", STRAIGHT[1], STRAIGHT[2], CAMP], "");
    battle.apply(Action::Move { from: cell(2, 0), to: cell(2, 2) }).unwrap();
    battle.apply(Action::Move { from: cell(2, 1), to: cell(4, 3) }).unwrap();
    assert_board(&battle, [". . 刀│ . .", ". . . . .", ". . 刀├2 . .", ". . 营 . 盾│"]);
    assert_eq!((battle.view().points(), battle.view().roads().len()), (1000, 0));
}

#[test]
fn an_empty_cell_has_nothing_to_move_or_discard() {
    let mut battle = battle(STRAIGHT, "");
    let empty = cell(0, 0);
    for action in [Action::Move { from: empty, to: cell(2, 0) }, Action::Discard { cell: empty }] {
        assert_eq!(battle.apply(action), Err(Refusal::NoTile));
    }
}

#[test]
fn the_bin_refunds_nothing() {
    let mut battle = battle(STRAIGHT, "弓│");
    drop_first(&mut battle, 0, 0).unwrap();
    battle.apply(Action::Discard { cell: cell(0, 0) }).unwrap();
    assert_board(&battle, STRAIGHT);
    assert_eq!(battle.view().points(), 975);
}

#[test]
fn an_undo_takes_back_a_placement_a_merge_or_a_slide_without_a_trace() {
    for (column, row) in [(0, 0), (2, 0), (2, 1)] {
        let mut battle = battle(STRAIGHT, "刀┌");
        let before = battle.hash();
        drop_first(&mut battle, column, row).unwrap();
        assert!(battle.view().can_undo());
        battle.apply(Action::Undo).unwrap();
        assert_eq!(battle.hash(), before);
    }
}

#[test]
fn only_the_last_purchase_can_be_undone() {
    let mut battle = battle(STRAIGHT, "弓┌ 骑─");
    assert_eq!(battle.apply(Action::Undo), Err(Refusal::NothingToUndo));
    drop_first(&mut battle, 0, 0).unwrap();
    battle.apply(Action::Place { slot: 1, cell: cell(1, 0) }).unwrap();
    battle.apply(Action::Undo).unwrap();
    assert_eq!(battle.apply(Action::Undo), Err(Refusal::NothingToUndo));
    assert_board(&battle, ["弓┌ . 刀│ . .", STRAIGHT[1], STRAIGHT[2], CAMP]);
}

#[test]
fn nothing_can_be_undone_after_a_reroll_or_the_start() {
    for (action, refusal) in
        [(Action::Reroll, Refusal::NothingToUndo), (Action::Start, Refusal::Started)]
    {
        let mut battle = battle(STRAIGHT, "弓┌");
        drop_first(&mut battle, 0, 0).unwrap();
        battle.apply(action).unwrap();
        assert!(!battle.view().can_undo());
        assert_eq!(battle.apply(Action::Undo), Err(refusal));
    }
}
