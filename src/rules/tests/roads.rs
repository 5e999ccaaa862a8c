//! Which roads a board makes, and what they deliver.

use crate::{
    bundled::tables,
    rules::roads::Flow,
    tables::{
        battle_rules::BoardRules,
        grid::Gate::{self, Left, Right, Top},
        map::Map,
        tests::support::{BARE, map},
    },
};

const OPEN: &str = ". . . . .";
const CAMP: &str = ". . 营 . .";
const CROSSROADS: [&str; 4] = [OPEN, OPEN, "弓─ 盾─ 刀┬ 骑─ 骑─", CAMP];

/// Each road's layers in the order collected, with its gate.
#[track_caller]
fn assert_delivers(map: &Map, rules: &BoardRules, expected: &[(&str, Gate)]) {
    let roads = Flow::new(map, &map.laid).roads(rules, &tables().content);
    let spelt = roads.iter().map(|road| {
        let layers =
            road.steps.iter().map(|step| step.glyph.to_string().repeat(step.layers.into()));
        (layers.collect::<String>(), road.gate)
    });
    let expected: Vec<_> = expected.iter().map(|&(text, gate)| (text.to_owned(), gate)).collect();
    assert_eq!(spelt.collect::<Vec<_>>(), expected);
}

#[track_caller]
fn assert_roads(rows: [&str; 4], expected: &[(&str, Gate)]) {
    assert_delivers(&map(rows), &tables().battle.board, expected);
}

#[test]
fn a_road_runs_from_camp_to_gate_in_order() {
    assert_roads([". . 骑│ . .", ". . 盾│ . .", ". . 刀│ . .", CAMP], &[("刀盾骑", Top(3))]);
}

#[test]
fn a_way_that_reaches_no_gate_is_no_road() {
    assert_roads(BARE, &[]);
    assert_roads([OPEN, ". . 盾│ . .", ". . 刀│ . .", CAMP], &[]);
}

#[test]
fn neighbours_connect_only_when_both_openings_face() {
    assert_roads([". . 骑│ . .", ". . 盾┴ . .", ". . 刀│ . .", CAMP], &[]);
    assert_roads([". . 骑│ . .", ". . 盾│ . .", ". . 刀┬ . .", CAMP], &[]);
}

#[test]
fn the_camp_opens_only_north() {
    assert_roads([OPEN, OPEN, OPEN, "刀─ 刀─ 营 刀─ 刀─"], &[]);
}

#[test]
fn the_bottom_edge_has_no_gate() {
    assert_roads([OPEN, OPEN, ". . 刀┌ 盾┐ .", ". . 营 弓│ ."], &[]);
    assert_roads([OPEN, OPEN, ". . 刀┌ 盾┐ .", ". . 营 弓└ 骑─"], &[("刀盾弓骑", Right(4))]);
}

#[test]
fn a_fork_copies_the_soldier_with_all_he_carries() {
    assert_roads(CROSSROADS, &[("刀盾弓", Left(3)), ("刀骑骑", Right(3))]);
}

#[test]
fn one_corner_tile_can_feed_two_gates() {
    let rows = ["骑┤ . . . .", "盾│ . . . .", "刀│ . . . .", "营 . . . ."];
    assert_roads(rows, &[("刀盾骑", Left(1)), ("刀盾骑", Top(1))]);
}

#[test]
fn a_walled_gate_lets_nobody_out() {
    let walled = Map { walls: vec![Left(3)], ..map(CROSSROADS) };
    assert_delivers(&walled, &tables().battle.board, &[("刀骑骑", Right(3))]);
}

#[test]
fn branches_of_equal_length_rejoin_and_each_delivers() {
    let rows = [". . . 骑│ .", ". . 弓┌ 盾┤ .", ". . 刀├ 刀┘ .", CAMP];
    assert_roads(rows, &[("刀弓盾骑", Top(4)), ("刀刀盾骑", Top(4))]);
}

#[test]
fn the_longer_of_two_unequal_branches_does_not_rejoin() {
    let rows = [". . 骑│ . .", ". . 弓├ 盾┐ .", ". . 刀├ 盾┘ .", CAMP];
    assert_roads(rows, &[("刀弓骑", Top(3))]);
}

#[test]
fn a_tile_gives_as_many_layers_as_its_tier() {
    assert_roads([OPEN, OPEN, ". . 刀┌3 盾─ 弓─2", CAMP], &[("刀刀刀盾弓弓", Right(3))]);
}

#[test]
fn a_drill_ground_gives_one_more_layer_even_at_the_top_tier() {
    let rows = [OPEN, ". . 校 . .", ". . 校刀┌ 盾─ 校弓─5", CAMP];
    assert_roads(rows, &[("刀刀盾弓弓弓弓弓弓", Right(3))]);
}

#[test]
fn past_the_limit_the_longest_roads_are_kept_and_ties_go_by_gate_order() {
    let board = map([OPEN, ". . . 盾┌ 盾─", "弓─ 弓─ 刀┬ 骑┴ 骑─", CAMP]);
    let limit = |max_roads| BoardRules { max_roads, ..tables().battle.board.clone() };
    let (left, long, right) = (("刀弓弓", Left(3)), ("刀骑盾盾", Right(2)), ("刀骑骑", Right(3)));
    assert_delivers(&board, &limit(3), &[left, long, right]);
    assert_delivers(&board, &limit(2), &[left, long]);
    assert_delivers(&board, &limit(1), &[long]);
}
