//! The ways in which a map's first road could be laid.

use super::{
    grid::{Cell, Direction, Gate},
    map::Map,
    tile_shape::Shape,
};

/// A way from camp to gate.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    /// The tiles still to lay, as the plainest shape that does the job.
    pub missing: Vec<(Cell, Shape)>,
    pub gate: Gate,
}

impl Map {
    /// Every route that needs at most `most` new tiles and moves none that is laid.
    pub(crate) fn routes(&self, most: usize) -> Vec<Route> {
        let mut search = RouteSearch {
            map: self,
            most,
            visited: Vec::new(),
            missing: Vec::new(),
            found: Vec::new(),
        };
        search.leave(self.camp, Direction::North);
        search.found
    }
}

struct RouteSearch<'a> {
    map: &'a Map,
    most: usize,
    visited: Vec<Cell>,
    missing: Vec<(Cell, Shape)>,
    found: Vec<Route>,
}

impl RouteSearch<'_> {
    fn leave(&mut self, from: Cell, heading: Direction) {
        if let Some(gate) = self.map.gate(from, heading) {
            self.found.push(Route { missing: self.missing.clone(), gate });
        }
        let Some(cell) = self.map.grid.neighbour(from, heading) else { return };
        if !self.map.terrain(cell).takes_tile() || self.visited.contains(&cell) {
            return;
        }
        self.visited.push(cell);
        for exit in Direction::ALL {
            let Some(shape) = Shape::joining(heading.opposite(), exit) else { continue };
            match self.map.laid[cell.index()] {
                Some(tile) if tile.shape.covers(shape) => self.leave(cell, exit),
                None if self.missing.len() < self.most && self.map.terrain(cell).takes(shape) => {
                    self.missing.push((cell, shape));
                    self.leave(cell, exit);
                    self.missing.pop();
                }
                _ => {}
            }
        }
        self.visited.pop();
    }
}
