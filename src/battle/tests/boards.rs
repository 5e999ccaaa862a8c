//! Boards of other sizes and shapes.

use super::arena::{build, quiet};
use crate::{
    battle::{Battle, Recording},
    career::freeze,
    players::{Player, PlayerLevel},
    profile::Lineup,
    record::{Action, Refusal, Replay, Snapshot, stored},
    tables::{
        grid::{Cell, Gate},
        map::Terrain,
        tests::support::{Folder, map},
    },
};

#[test]
fn roads_run_to_the_gates_of_the_largest_board_and_do_not_wrap_round_its_edge() {
    let rows = [
        ". . . . . 盾│ .",
        "_ . . . . 盾│ .",
        "_ . . . . 盾│ .",
        ". . . . . 刀├ 弓─",
        "骑─ . . . . 刀│ .",
        ". . . . . 营 .",
    ];
    let battle = Battle::new(Snapshot { map: map(rows), ..quiet() });
    let roads: Vec<_> = battle.view().roads().iter().map(|road| (road.gate, road.build)).collect();
    assert_eq!(roads, [(Gate::Top(6), build("刀刀盾盾盾")), (Gate::Right(4), build("刀刀弓"))]);
}

#[test]
fn a_gap_and_a_cell_past_the_board_take_no_tile() {
    let mut battle = Battle::new(Snapshot { map: map(["_ 刀│ .", ". 营 ."]), ..quiet() });
    let from = Cell::try_from(1).unwrap();
    for to in [0, 6, 41].map(|index| Cell::try_from(index).unwrap()) {
        assert_eq!(battle.apply(Action::Move { from, to }), Err(Refusal::Blocked));
        assert_eq!(battle.apply(Action::Discard { cell: to }), Err(Refusal::NoTile));
    }
}

fn with_board(outline: &str) -> Folder {
    let regions = format!(
        "first_stage,name_zh,name_en,rocks,drills,walls,camp_shift,laid,backdrop,board\n1,甲,A,3,2,4,1,┬,0,{outline}"
    );
    Folder::small().with("regions.csv", regions)
}

#[test]
fn a_regions_board_is_generated_played_by_each_model_and_replayed() {
    let tables = with_board("_....._ ....... ....... ....... ....... __...__").read().unwrap();
    for (seed, skill) in (0..).zip([PlayerLevel::Novice, PlayerLevel::Normal, PlayerLevel::Expert])
    {
        let mut snapshot = freeze(&tables, 30, &Lineup::even_with(&tables, 30), seed);
        snapshot.time_limit.0 = 600;
        let count = |kind| {
            snapshot.map.grid.cells().filter(|&cell| snapshot.map.terrain(cell) == kind).count()
        };
        assert_eq!(
            [Terrain::Gap, Terrain::Rock, Terrain::Drill, Terrain::Open].map(count),
            [6, 3, 2, 42 - 12]
        );
        let mut battle = Recording::new(snapshot);
        assert!(!Player::new(&tables, skill).play(&mut battle).roads.is_empty());
        let replay = Replay::parse(&stored::to_text(&battle.to_replay()).unwrap()).unwrap();
        assert_eq!(Recording::replay_of(&replay).unwrap().hash(), battle.hash());
    }
}

#[test]
fn a_board_that_is_malformed_or_leaves_a_camp_no_road_is_refused() {
    let faults = [
        ("..... ....", "rows of one length"),
        ("........ ........", "at most 7 columns"),
        ("..... .._..", "a camp in column 3 has no cell"),
        ("_____ _..._ .....", "a camp in column 2 has no cell, or no road"),
    ];
    for (outline, words) in faults {
        let problem = with_board(outline).only_problem();
        assert!(problem.file == "regions.csv" && problem.message.contains(words), "{problem}");
    }
}
