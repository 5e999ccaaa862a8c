//! How the flow spreads from the camp through the tiles.

use super::directions::Directions;
use crate::tables::{
    grid::{Cell, Direction, Gate, MOST_CELLS},
    map::{Map, Tiles},
    tile_shape::Shape,
};

/// The distance of a cell that the flow does not reach. It is greater than any real one.
const UNREACHED: u8 = u8::MAX;

/// Each connected cell's shortest distance from the camp.
#[derive(Debug, PartialEq)]
pub(crate) struct Flow<'a> {
    pub(super) map: &'a Map,
    tiles: &'a Tiles,
    distance: [u8; MOST_CELLS],
    inlets: [Directions; MOST_CELLS],
}

impl<'a> Flow<'a> {
    pub fn new(map: &'a Map, tiles: &'a Tiles) -> Self {
        let (distance, inlets) = ([UNREACHED; MOST_CELLS], [Directions::default(); MOST_CELLS]);
        let mut flow = Self { map, tiles, distance, inlets };
        flow.distance[map.camp.index()] = 0;
        let (mut queue, mut queued, mut done) = ([map.camp; MOST_CELLS], 1, 0);
        while done < queued {
            flow.spread(queue[done], |reached| {
                queue[queued] = reached;
                queued += 1;
            });
            done += 1;
        }
        flow
    }

    /// Carries the flow one step on from `cell`, and reports each tile that it newly reaches.
    #[inline]
    fn spread(&mut self, cell: Cell, mut on_reached: impl FnMut(Cell)) {
        let distance = self.distance[cell.index()];
        for side in self.openings(cell).iter() {
            let Some(next) = self.map.grid.neighbour(cell, side) else { continue };
            if distance < self.distance[next.index()] {
                self.inlets[next.index()] = self.inlets(next).with(side.opposite());
                if !self.reaches(next) && self.openings(next).contains(side.opposite()) {
                    self.distance[next.index()] = distance + 1;
                    on_reached(next);
                }
            }
        }
    }

    /// If a tile of `shape` on the empty `cell` would be a dead end, gives the cell that would feed it.
    /// A tile that is moved there leaves the cell `vacated`, which the flow must not reach.
    #[inline(always)]
    pub fn dead_end_source(&self, cell: Cell, shape: Shape, vacated: Option<Cell>) -> Option<Cell> {
        let mut source = None;
        for side in Directions::of(shape).iter() {
            let leads_on = match self.map.grid.neighbour(cell, side) {
                None => self.gate(cell, side).is_some(),
                Some(next) => {
                    Some(next) != vacated
                        && self.openings(next).contains(side.opposite())
                        && source.replace(next).is_some()
                }
            };
            if leads_on {
                return None;
            }
        }
        source.filter(|&source| self.reaches(source))
    }

    /// The flow over `tiles`, which only add a dead end at `cell` to this flow, and so make the same roads.
    #[inline]
    pub fn with_dead_end<'b>(&self, tiles: &'b Tiles, cell: Cell, source: Cell) -> Flow<'b>
    where
        'a: 'b,
    {
        let mut flow = Flow { map: self.map, tiles, distance: self.distance, inlets: self.inlets };
        let distance = self.distance[source.index()] + 1;
        let is_nearer = |&side: &Direction| {
            let next = self.map.grid.neighbour(cell, side);
            next.is_some_and(|next| self.distance[next.index()] < distance)
        };
        flow.distance[cell.index()] = distance;
        flow.inlets[cell.index()] = self
            .inlets(cell)
            .iter()
            .filter(is_nearer)
            .fold(Directions::default(), Directions::with);
        flow.spread(cell, |_| {});
        flow
    }

    #[inline]
    pub fn tiles(&self) -> &'a Tiles {
        self.tiles
    }

    #[inline]
    pub fn reaches(&self, cell: Cell) -> bool {
        self.distance[cell.index()] != UNREACHED
    }

    /// How many tiles are connected to the camp.
    pub fn extent(&self) -> usize {
        self.distance.iter().filter(|&&distance| distance != UNREACHED).count() - 1
    }

    /// The sides from which the flow would enter `cell`, if the cell were open there.
    #[inline]
    pub fn inlets(&self, cell: Cell) -> Directions {
        self.inlets[cell.index()]
    }

    /// Whether the flow leaves `cell` on that side, to a tile or a gate.
    pub fn leaves(&self, cell: Cell, side: Direction) -> bool {
        self.reaches(cell)
            && self.openings(cell).contains(side)
            && (self.onward(cell, side).is_some() || self.gate(cell, side).is_some())
    }

    #[inline]
    pub(super) fn openings(&self, cell: Cell) -> Directions {
        match self.tiles[cell.index()] {
            Some(tile) => Directions::of(tile.shape),
            None if cell == self.map.camp => Directions::default().with(Direction::North),
            None => Directions::default(),
        }
    }

    /// The tile on that side of `cell`, if the flow goes on into it.
    #[inline]
    pub(super) fn onward(&self, cell: Cell, side: Direction) -> Option<Cell> {
        let (next, back) = (self.map.grid.neighbour(cell, side)?, side.opposite());
        (self.inlets(next).contains(back) && self.openings(next).contains(back)).then_some(next)
    }

    /// Most cells are not on the edge, and this spares them a call.
    #[inline]
    pub(super) fn gate(&self, cell: Cell, side: Direction) -> Option<Gate> {
        self.map.grid.is_on_edge(cell, side).then(|| self.map.gate(cell, side))?
    }
}
