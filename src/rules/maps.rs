//! Maps that come from the seed.

use super::random::{Purpose, Stream};
use crate::tables::{
    board_outline::Outline,
    glyph::{General, Glyph},
    grid::Cell,
    grounds::{GroundEffect, GroundRule},
    map::{Map, Terrain, Tile},
    regions::Region,
    tile_shape::Shape,
};

/// How much of each kind of terrain a map has.
pub(crate) struct MapRecipe<'a> {
    pub board: &'a Outline,
    pub rocks: u32,
    pub drills: u32,
    pub walls: u32,
    pub camp_shift: u32,
    pub laid: &'a [Vec<Shape>],
    pub ground: &'a [GroundRule],
}

impl<'a> From<&'a Region> for MapRecipe<'a> {
    fn from(
        &Region { ref board, rocks, drills, walls, camp_shift, ref laid, ref ground, .. }: &'a Region,
    ) -> Self {
        Self { board, rocks, drills, walls, camp_shift, laid, ground }
    }
}

/// Chooses a road of at most `road_tiles` first, and scatters the terrain round it.
pub(crate) fn generate<'a>(recipe: impl Into<MapRecipe<'a>>, road_tiles: usize, seed: u64) -> Map {
    let recipe = recipe.into();
    let mut stream = Stream::new(seed, Purpose::Map);
    let camp =
        stream.draw(&mut recipe.board.camps(recipe.camp_shift)).expect("a board has a middle");
    let mut map = recipe.board.bare_map(camp, recipe.ground);
    let kept = stream
        .draw(&mut Outline::lasting_routes(&map, recipe.ground, road_tiles))
        .expect("the tables were checked for a road");
    let open = |map: &Map, cell: Cell| {
        map.terrain(cell) == Terrain::Open && map.laid[cell.index()].is_none()
    };

    let mut aside: Vec<_> = map
        .grid
        .cells()
        .filter(|&cell| open(&map, cell) && kept.missing.iter().all(|&(used, _)| used != cell))
        .collect();
    for cell in (0..recipe.rocks).filter_map(|_| stream.draw(&mut aside)) {
        map.terrain[cell.index()] = Terrain::Rock;
    }
    for &shape in stream.pick(recipe.laid).into_iter().flatten() {
        if let Some(cell) = stream.draw(&mut aside) {
            map.laid[cell.index()] =
                Some(Tile { glyph: stream.one_of(Glyph::BASICS), shape, tier: 1 });
        }
    }
    let mut empty: Vec<_> = map.grid.cells().filter(|&cell| open(&map, cell)).collect();
    for cell in (0..recipe.drills).filter_map(|_| stream.draw(&mut empty)) {
        map.terrain[cell.index()] = Terrain::Drill;
    }
    for rule in recipe.ground {
        let GroundEffect::Workshop(glyph) = rule.effect else { continue };
        // One stands on the chosen road, within reach, and one wherever it falls.
        let mut on_road: Vec<_> = kept.missing.iter().map(|&(cell, _)| cell).collect();
        on_road.retain(|cell| empty.contains(cell));
        let first = stream.draw(&mut on_road);
        empty.retain(|&cell| Some(cell) != first);
        for cell in first.into_iter().chain(stream.draw(&mut empty)) {
            map.terrain[cell.index()] = Terrain::Workshop(glyph);
        }
    }
    let is_spare = |gate: &_| *gate != kept.gate && !map.walls.contains(gate);
    let mut gates: Vec<_> = map.grid.gates().filter(is_spare).collect();
    map.walls.extend((0..recipe.walls).filter_map(|_| stream.draw(&mut gates)));
    map
}

/// Lays one general's surname, his banner (将旗), as a fork at the start of a shortest road.
pub(crate) fn plant_banner(map: &mut Map, generals: &[General], road_tiles: usize, seed: u64) {
    let (mut stream, mut routes) = (Stream::new(seed, Purpose::Banner), map.routes(road_tiles));
    let shortest = routes.iter().map(|route| route.missing.len()).min();
    routes.retain(|route| Some(route.missing.len()) == shortest);
    let Some(&(cell, way)) = stream.pick(&routes).and_then(|route| route.missing.first()) else {
        return;
    };
    let mut forks = Shape::all()
        .filter(|&shape| shape.is_fork() && shape.covers(way) && map.terrain(cell).takes(shape))
        .collect();
    if let Some((shape, general)) = stream.draw(&mut forks).zip(stream.pick(generals)) {
        map.laid[cell.index()] = Some(Tile { glyph: general.halves()[0], shape, tier: 1 });
    }
}
