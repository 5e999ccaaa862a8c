//! Roads on arbitrary boards, against a slow search written from the rule's own words.

use std::{cell::Cell as Counter, cmp::Reverse, collections::BTreeSet};

use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    bundled::tables,
    rules::roads::{Flow, Road},
    tables::{
        glyph::Glyph,
        grid::{Cell, Direction, Gate},
        map::{Map, Tile},
        tests::support::{cell, for_all, grid, map},
        tile_shape::Shape,
    },
};

/// A board of forks that makes more than 16 ways.
const MAZE: [&str; 4] =
    ["刀┬ 刀┴ 刀┴ 刀┤ 刀├", "刀├ 刀┬ 刀┤ 刀├ 刀┴", "刀┴ 刀┴ 刀┤ 刀├ 刀┬", "刀┤ 刀┤ 营 刀┴ 刀┴"];

/// The maze with some tiles changed, since wholly random boards seldom connect.
fn boards() -> impl Strategy<Value = Map> {
    let shapes: Vec<_> = Shape::all().collect();
    let change = (select(grid().cells().collect::<Vec<_>>()), select(shapes));
    let walls = vec(select(grid().gates().collect::<Vec<_>>()), 0..3);
    (vec(change, 0..16), walls).prop_map(|(changes, walls)| {
        let mut board = Map { walls, ..map(MAZE) };
        for (at, shape) in changes.into_iter().filter(|&(at, _)| at != map(MAZE).camp) {
            board.laid[at.index()] = Some(Tile { glyph: Glyph::BOW, shape, tier: 1 });
        }
        board
    })
}

fn roads(map: &Map) -> Vec<Road> {
    Flow::new(map, &map.laid).roads(&tables().battle.board, &tables().content)
}

fn opens(map: &Map, at: Cell, side: Direction) -> bool {
    map.laid[at.index()].is_some_and(|tile| tile.shape.opens(side))
}

/// Every connected way from the camp that visits no cell twice.
fn trails(map: &Map) -> Vec<Vec<Cell>> {
    let first = cell(grid().column(map.camp), 2);
    let mut trails = Vec::from_iter(opens(map, first, Direction::South).then(|| vec![first]));
    let mut done = 0;
    while let Some(trail) = trails.get(done).cloned() {
        let here = *trail.last().unwrap();
        for side in Direction::ALL.into_iter().filter(|&side| opens(map, here, side)) {
            let next =
                grid().neighbour(here, side).filter(|&next| opens(map, next, side.opposite()));
            let fresh = next.filter(|next| !trail.contains(next));
            trails.extend(fresh.map(|next| [&trail[..], &[next]].concat()));
        }
        done += 1;
    }
    trails
}

/// The trails that are a shortest way to their last tile, with each gate that it opens onto.
fn ways(map: &Map) -> Vec<(Vec<Cell>, Gate)> {
    let trails = trails(map);
    let mut ways = Vec::new();
    for trail in &trails {
        let end = *trail.last().unwrap();
        if trails.iter().all(|other| other.last() != Some(&end) || other.len() >= trail.len()) {
            let sides = Direction::ALL.into_iter().filter(|&side| opens(map, end, side));
            ways.extend(sides.filter_map(|side| Some((trail.clone(), map.gate(end, side)?))));
        }
    }
    ways
}

#[test]
fn at_most_sixteen_roads_deliver() {
    assert!(ways(&map(MAZE)).len() > 16);
    assert_eq!(roads(&map(MAZE)).len(), 16);
}

#[test]
fn a_dead_end_leaves_the_roads_alone_and_its_quick_flow_is_the_full_one() {
    let seen = Counter::new(0);
    let removed = vec(select(grid().cells().collect::<Vec<_>>()), 1..5);
    for_all(500, (boards(), removed), |(mut map, removed)| {
        removed.iter().for_each(|at| map.laid[at.index()] = None);
        let (before, at) = (Flow::new(&map, &map.laid), removed[0]);
        let spares = grid().cells().filter(|&from| !before.reaches(from));
        let moves = spares.filter_map(|from| Some((map.laid[from.index()]?.shape, Some(from))));
        let choices = Shape::all().map(|shape| (shape, None)).chain(moves);
        for (shape, vacated) in choices.filter(|_| at != map.camp) {
            let Some(source) = before.dead_end_source(at, shape, vacated) else { continue };
            let mut tiles = map.laid;
            vacated.into_iter().for_each(|from| tiles[from.index()] = None);
            tiles[at.index()] = Some(Tile { glyph: Glyph::BOW, shape, tier: 1 });
            let after = Flow::new(&map, &tiles);
            assert_eq!(before.with_dead_end(&tiles, at, source), after);
            assert_eq!(after.roads(&tables().battle.board, &tables().content), roads(&map));
            seen.set(seen.get() + 1);
        }
    });
    assert!(seen.get() > 50, "too few dead ends to show anything");
}

#[test]
fn roads_never_loop() {
    let seen = Counter::new(0);
    for_all(500, boards(), |map| {
        for road in roads(&map) {
            let cells: BTreeSet<_> = road.steps.iter().map(|step| step.cell).collect();
            assert_eq!(cells.len(), road.steps.len());
            assert!(!cells.contains(&map.camp));
            seen.set(seen.get() + 1);
        }
    });
    assert!(seen.get() > 500, "the boards are too sparse to show anything");
}

#[test]
fn the_roads_are_the_sixteen_longest_of_the_shortest_ways_to_a_gate() {
    for_all(500, boards(), |map| {
        let (ways, roads) = (ways(&map), roads(&map));
        for road in &roads {
            assert!(ways.contains(&(road.steps.iter().map(|step| step.cell).collect(), road.gate)));
        }
        let rank = |length: usize, gate: Gate| (Reverse(length), gate.order());
        let mut expected: Vec<_> = ways.iter().map(|(way, gate)| rank(way.len(), *gate)).collect();
        let mut found: Vec<_> =
            roads.iter().map(|road| rank(road.steps.len(), road.gate)).collect();
        expected.sort();
        expected.truncate(16);
        found.sort();
        assert_eq!(found, expected);
    });
}
