//! The constants, maps and scripts that are not tables.

use super::support::{Folder, cell, grid, map};
use crate::tables::{
    grid::Gate,
    map::{Drawing, Map, Terrain},
};

#[test]
fn a_bad_constant_is_refused_with_its_line() {
    let edits = [
        ("cell_time: 0.85", "cell_time: 0.86", "steps of 0.05"),
        ("max_tier: 5", "max_tier: 0", "found 0"),
        ("melee_range: 50.0", "melee_range: NaN", "NaN"),
        ("grain: 30", "grian: 30", "grian"),
    ];
    for (old, new, words) in edits {
        let folder = Folder::small().replacing("battle.ron", old, new);
        let row = folder.text("battle.ron").lines().position(|line| line.contains(new)).unwrap();
        let problem = folder.only_problem();
        assert_eq!((&*problem.file, problem.line), ("battle.ron", Some(row as u64 + 1)));
        assert!(problem.message.contains(words), "{problem}");
    }
}

#[test]
fn waves_so_frequent_that_they_would_stall_the_game_are_refused() {
    let folder = Folder::small().replacing("battle.ron", "wave_every: 9.0", "wave_every: 0.05");
    let problems = folder.problems();
    let mut files: Vec<_> = problems.iter().map(|problem| &*problem.file).collect();
    files.sort();
    // Each mode has a time limit of its own.
    assert_eq!(files, ["ranked.ron", "siege.ron", "skirmish.ron", "tower.ron", "trials.ron"]);
    assert!(problems.iter().all(|problem| problem.message.contains("limit of 4000 soldiers")));
}

#[test]
fn a_lesson_whose_points_pay_for_no_road_is_refused() {
    let problem =
        Folder::small().replacing("lessons.ron", "points: 125", "points: 24").only_problem();
    assert!(problem.message.starts_with("stage 1: no road"), "{problem}");
}

#[test]
fn a_drawn_map_gives_its_terrain_and_tiles_and_is_written_back_the_same() {
    let rows = ["山 . . . .", ". 校 . . .", ". . 校刀┬3 . .", ". 营 . . 弓│"];
    let drawn = map(rows);
    let terrain = [(0, 0), (1, 1), (2, 2), (4, 3)].map(|(x, y)| drawn.terrain(cell(x, y)));
    assert_eq!(terrain, [Terrain::Rock, Terrain::Drill, Terrain::Drill, Terrain::Open]);
    assert_eq!(drawn.camp, cell(1, 3));
    assert_eq!(drawn.laid[cell(2, 2).index()].unwrap().tier, 3);
    assert_eq!(Drawing::from(drawn).rows, rows);
}

#[test]
fn a_map_is_a_rectangle_within_the_limits_with_one_camp_in_its_bottom_row() {
    let (open, camp) = (". . . . .", ". . 营 . .");
    let drawings = [
        vec![camp],
        vec![open, open, open, open, open, open, camp],
        vec![". . . . . . . .", ". . 营 . . . . ."],
        vec![open, open, ". . . .", camp],
        vec![open, open, open, open],
        vec![open, open, camp, open],
        vec![open, open, open, "营 . 营 . ."],
        vec![open, open, "山刀│ . . . .", camp],
    ];
    for rows in drawings {
        let drawing = Drawing { rows: rows.iter().map(|&row| row.into()).collect(), walls: vec![] };
        assert!(Map::try_from(drawing).is_err(), "{rows:?}");
    }
}

#[test]
fn the_thirteen_gates_are_on_the_left_top_and_right_edges() {
    use Gate::*;
    #[rustfmt::skip]
    let clockwise = [
        Left(4), Left(3), Left(2), Left(1), Top(1), Top(2), Top(3), Top(4), Top(5),
        Right(1), Right(2), Right(3), Right(4),
    ];
    assert_eq!(grid().gates().collect::<Vec<_>>(), clockwise);
}

#[test]
fn an_unknown_character_is_found_however_its_field_is_laid_out() {
    let spelled = [
        "soldiers: [\"枪\"]",
        "soldiers: [\"山\"]",
        "soldiers : [\"刀\", /* was: 弓 */ \"枪\"]",
        "soldiers // was: none\n: [\"刀\", // was: 弓\n\"枪\"]",
    ];
    for new in spelled {
        let folder = Folder::small().replacing("lessons.ron", "soldiers: [\"\"]", new);
        let problem = folder.only_problem();
        assert!(problem.message.contains("expected one of 刀弓盾骑"), "{problem}");
    }
}
