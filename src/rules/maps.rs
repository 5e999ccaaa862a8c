//! Maps that come from the seed.

use super::random::{Purpose, Stream};
use crate::tables::{
    glyph::Glyph,
    grid::{COLUMNS, Cell, Gate, ROWS},
    map::{Map, Terrain, Tile},
    regions::Region,
};

/// Chooses a road of at most `road_tiles` first, and scatters the region's terrain round it.
pub(crate) fn generate(region: &Region, road_tiles: usize, seed: u64) -> Map {
    let mut stream = Stream::new(seed, Purpose::Map);
    let column =
        u32::from(COLUMNS / 2) - region.camp_shift + stream.below(2 * region.camp_shift + 1);
    let mut map =
        Map::bare(Cell::at(column as u8, ROWS - 1).expect("camp_shift keeps it on the board"));
    let kept =
        stream.draw(&mut map.routes(road_tiles)).expect("a bare map has a road of three tiles");
    let open = |map: &Map, cell: Cell| {
        map.terrain(cell) == Terrain::Open && map.laid[cell.index()].is_none()
    };

    let mut aside: Vec<_> = Cell::all()
        .filter(|&cell| open(&map, cell) && kept.missing.iter().all(|&(used, _)| used != cell))
        .collect();
    for cell in (0..region.rocks).filter_map(|_| stream.draw(&mut aside)) {
        map.terrain[cell.index()] = Terrain::Rock;
    }
    for &shape in stream.pick(&region.laid).into_iter().flatten() {
        if let Some(cell) = stream.draw(&mut aside) {
            map.laid[cell.index()] =
                Some(Tile { glyph: stream.one_of(Glyph::BASICS), shape, tier: 1 });
        }
    }
    let mut empty: Vec<_> = Cell::all().filter(|&cell| open(&map, cell)).collect();
    for cell in (0..region.drills).filter_map(|_| stream.draw(&mut empty)) {
        map.terrain[cell.index()] = Terrain::Drill;
    }
    let mut gates: Vec<_> = Gate::all().filter(|&gate| gate != kept.gate).collect();
    map.walls = (0..region.walls).filter_map(|_| stream.draw(&mut gates)).collect();
    map
}
