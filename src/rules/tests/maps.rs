//! Maps that come from the seed.

use std::collections::BTreeSet;

use crate::{
    bundled::tables,
    career::freeze,
    profile::Lineup,
    tables::{
        Tables,
        glyph::General,
        grid::{Cell, Direction},
        map::{Map, Terrain},
        regions::Region,
        tests::{names::GENERALS, support::grid},
    },
};

fn maps(region: &Region) -> impl Iterator<Item = Map> {
    (0..150).map(|seed| map_with(region.first_stage, &[], seed))
}

fn map_with(stage: u32, generals: &[General], seed: u64) -> Map {
    let lineup = Lineup { levels: [1; 4], generals: Default::default() }.bringing(generals);
    freeze(tables(), stage, &lineup, seed).map
}

fn every_map() -> impl Iterator<Item = (&'static Region, Map)> {
    tables().regions.rows().iter().flat_map(|region| maps(region).map(move |map| (region, map)))
}

/// Whether `tiles` more, on empty cells from this one on, can reach an open gate.
fn reaches_gate(map: &Map, cell: Cell, tiles: u32) -> bool {
    let empty = map.terrain(cell).takes_tile() && map.laid[cell.index()].is_none();
    let onward = |side| match map.grid.neighbour(cell, side) {
        Some(next) => reaches_gate(map, next, tiles - 1),
        None => map.gate(cell, side).is_some(),
    };
    tiles > 0 && empty && Direction::ALL.into_iter().any(onward)
}

#[test]
fn every_generated_map_allows_a_road_of_at_most_four_tiles() {
    for (region, map) in every_map() {
        let first = map.grid.neighbour(map.camp, Direction::North).unwrap();
        assert!(reaches_gate(&map, first, 4), "{}: {map:?}", region.name_en);
    }
}

#[test]
fn a_generated_map_has_its_regions_terrain() {
    for (region, map) in every_map() {
        let count = |kind| map.terrain.iter().filter(|&&found| found == kind).count() as u32;
        let walls: BTreeSet<_> = map.walls.iter().map(|wall| wall.order()).collect();
        // A river walls the three rows of side gates on its near bank.
        let near_bank = if count(Terrain::River) > 0 { 6 } else { 0 };
        assert_eq!(
            [count(Terrain::Rock), count(Terrain::Drill), count(Terrain::Camp), walls.len() as u32],
            [region.rocks, region.drills, 1, region.walls + near_bank],
            "{}",
            region.name_en
        );
    }
}

#[test]
fn a_generated_map_starts_with_one_of_its_regions_sets_of_tiles() {
    let sorted = |mut shapes: Vec<_>| {
        shapes.sort();
        shapes
    };
    for (region, map) in every_map() {
        let laid = sorted(map.laid.iter().flatten().map(|tile| tile.shape).collect());
        let known = region.laid.iter().any(|set| sorted(set.clone()) == laid);
        assert!(known || (region.laid.is_empty() && laid.is_empty()), "{}", region.name_en);
        assert!(
            grid().cells().all(|at| map.laid[at.index()].is_none() || map.terrain(at).takes_tile())
        );
    }
}

#[test]
fn the_camp_takes_every_bottom_cell_that_its_region_allows() {
    for region in tables().regions.rows() {
        let camps: BTreeSet<_> = maps(region).map(|map| map.camp.index() as u32).collect();
        let middle = if region.board.grid.columns == 3 { 10 } else { 17 };
        let allowed = (middle - region.camp_shift..=middle + region.camp_shift).collect();
        assert_eq!(camps, allowed, "{}", region.name_en);
    }
}

#[test]
fn the_seed_decides_the_map() {
    let region = tables().regions.rows().last().unwrap();
    assert!(maps(region).eq(maps(region)));
    let first = maps(region).next().unwrap();
    assert!(maps(region).any(|map| map != first));
}

#[test]
fn each_ten_stages_from_21_have_a_region_of_their_own() {
    for stage in 21..=163 {
        assert_eq!(tables().regions.of(stage).first_stage, (stage - 1) / 10 * 10 + 1);
    }
}

#[test]
fn with_the_banner_a_brought_generals_surname_is_one_added_fork_and_shortens_the_shortest_road() {
    let shortest = |map: &Map| map.routes(4).iter().map(|route| route.missing.len()).min().unwrap();
    let mut tables = Tables::bundled().unwrap();
    tables.ranked.banner = true;
    for (stage, seed) in (21..=163).zip(0..) {
        let lineup =
            |generals| Lineup { levels: [1; 4], generals: Default::default() }.bringing(generals);
        let [bare, led] = [&[][..], &GENERALS[2..]]
            .map(|generals| freeze(&tables, stage, &lineup(generals), seed).map);
        let added: Vec<_> =
            grid().cells().map(Cell::index).filter(|&at| led.laid[at] != bare.laid[at]).collect();
        let [at] = added[..] else { panic!("stage {stage}: {led:?}") };
        let tile = led.laid[at].unwrap();
        assert!(
            bare.laid[at].is_none()
                && tile.tier == 1
                && tile.shape.is_fork()
                && "张关".contains(char::from(tile.glyph))
        );
        assert_eq!(shortest(&led), shortest(&bare) - 1, "stage {stage}");
        assert_eq!((led.terrain, led.walls), (bare.terrain, bare.walls));
    }
}

#[test]
fn an_authored_map_has_no_banner() {
    for stage in 1..=20 {
        assert_eq!(map_with(stage, &GENERALS, 0), tables().lessons.get(stage).unwrap().map);
    }
}
