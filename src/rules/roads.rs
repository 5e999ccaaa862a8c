//! How flow runs from the camp, and the roads that it makes.

use std::cmp::Reverse;

use serde::Serialize;

use super::build::Build;
use crate::tables::{
    battle_rules::BoardRules,
    content::Content,
    glyph::Glyph,
    grid::{Cell, Direction, Gate, MOST_CELLS},
    map::{Map, Terrain, Tiles},
};

/// A tile as a soldier meets it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct RoadStep {
    pub cell: Cell,
    pub glyph: Glyph,
    pub layers: u16,
}

/// One way from camp to gate. It delivers one soldier a wave.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Road {
    pub steps: Vec<RoadStep>,
    pub gate: Gate,
    /// What traits add on the way, in order.
    pub gains: Vec<Gain>,
    /// The factor on a walker's speed.
    pub pace: f64,
    /// The soldier at its end, who follows from the rest.
    #[serde(skip)]
    pub build: Build,
}

/// Layers that a soldier gets once he has passed so many tiles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Gain {
    pub after: usize,
    pub glyph: Glyph,
    pub layers: u16,
}

impl Road {
    pub fn build_after(&self, content: &Content, tiles: usize) -> Build {
        let mut build = Build::default();
        for passed in 0..=tiles.min(self.steps.len()) {
            let step =
                passed.checked_sub(1).map(|last| (self.steps[last].glyph, self.steps[last].layers));
            let gains = self.gains.iter().filter(|gain| gain.after == passed);
            for (glyph, layers) in
                step.into_iter().chain(gains.map(|gain| (gain.glyph, gain.layers)))
            {
                build.collect(content, glyph, layers);
            }
        }
        build
    }

    /// From camp to gate.
    pub fn ticks(&self, rules: &BoardRules) -> u32 {
        ((f64::from(self.steps.len() as u32 * rules.cell_time.0) / self.pace).round() as u32).max(1)
    }
}

/// Each connected cell's shortest distance from the camp.
pub(crate) struct Flow<'a> {
    map: &'a Map,
    tiles: &'a Tiles,
    distance: [Option<u8>; MOST_CELLS],
}

impl<'a> Flow<'a> {
    pub fn new(map: &'a Map, tiles: &'a Tiles) -> Self {
        let mut flow = Self { map, tiles, distance: [None; MOST_CELLS] };
        flow.distance[map.camp.index()] = Some(0);
        let (mut queue, mut queued, mut done) = ([(map.camp, 0); MOST_CELLS], 1, 0);
        while done < queued {
            let (cell, distance) = queue[done];
            done += 1;
            for direction in Direction::ALL {
                if let Some(next) = flow.joined(cell, direction).filter(|&next| !flow.reaches(next))
                {
                    flow.distance[next.index()] = Some(distance + 1);
                    queue[queued] = (next, distance + 1);
                    queued += 1;
                }
            }
        }
        flow
    }

    /// The flow over `tiles`, if they only add a dead end at `cell` to this flow, and so make the same roads.
    pub fn with_dead_end<'b>(&self, tiles: &'b Tiles, cell: Cell) -> Option<Flow<'b>>
    where
        'a: 'b,
    {
        let mut flow = Flow { map: self.map, tiles, distance: self.distance };
        let mut source = None;
        for way in flow.openings(cell) {
            if self.map.gate(cell, way).is_some()
                || flow.joined(cell, way).is_some_and(|next| source.replace(next).is_some())
            {
                return None;
            }
        }
        flow.distance[cell.index()] = Some(self.distance[source?.index()]? + 1);
        Some(flow)
    }

    pub fn tiles(&self) -> &'a Tiles {
        self.tiles
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.distance[cell.index()].is_some()
    }

    /// How many tiles are connected to the camp.
    pub fn extent(&self) -> usize {
        self.distance.iter().flatten().count() - 1
    }

    /// For each cell, the sides from which flow would enter it, were it open there.
    pub fn inlets(&self) -> [[bool; 4]; MOST_CELLS] {
        let mut inlets = [[false; 4]; MOST_CELLS];
        for (source, there) in
            self.map.grid.cells().filter_map(|cell| Some((cell, self.distance[cell.index()]?)))
        {
            for way in self.openings(source) {
                if let Some(cell) = self.map.grid.neighbour(source, way) {
                    inlets[cell.index()][way.opposite() as usize] =
                        self.distance[cell.index()].is_none_or(|here| there < here);
                }
            }
        }
        inlets
    }

    /// Whether the flow leaves `cell` on that side, to a tile or a gate.
    pub fn leaves(&self, cell: Cell, direction: Direction) -> bool {
        self.onward(cell, direction).is_some()
            || self.reaches(cell) && self.exit(cell, direction).is_some()
    }

    #[inline]
    fn openings(&self, cell: Cell) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.opens(cell, direction))
    }

    #[inline]
    fn opens(&self, cell: Cell, direction: Direction) -> bool {
        match self.tiles[cell.index()] {
            Some(tile) => tile.shape.opens(direction),
            None => cell == self.map.camp && direction == Direction::North,
        }
    }

    #[inline]
    fn joined(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        if !self.opens(cell, direction) {
            return None;
        }
        self.map
            .grid
            .neighbour(cell, direction)
            .filter(|&next| self.opens(next, direction.opposite()))
    }

    #[inline]
    fn onward(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let further = self.distance[cell.index()]? + 1;
        self.joined(cell, direction).filter(|next| self.distance[next.index()] == Some(further))
    }

    fn exit(&self, cell: Cell, direction: Direction) -> Option<Gate> {
        self.map.gate(cell, direction).filter(|_| self.opens(cell, direction))
    }

    /// The roads that deliver, in gate order. Past the limit, the longest are kept.
    pub fn roads(&self, rules: &BoardRules, content: &Content) -> Vec<Road> {
        let mut roads = Vec::new();
        self.walk(rules, self.map.camp, &mut Vec::new(), &mut roads);
        if roads.len() > rules.max_roads as usize {
            roads.sort_by_key(|road| (Reverse(road.steps.len()), road.gate.order()));
            roads.truncate(rules.max_roads as usize);
        }
        roads.sort_by_key(|road| road.gate.order());
        roads.iter_mut().for_each(|road| road.build = road.build_after(content, road.steps.len()));
        roads
    }

    /// The soldier of every road, past the limit too, with no allocation: the models call it for each plan.
    pub fn each_build(&self, rules: &BoardRules, content: &Content, mut visit: impl FnMut(&Build)) {
        self.carry(rules, content, self.map.camp, &Build::default(), &mut visit);
    }

    fn carry(
        &self,
        rules: &BoardRules,
        content: &Content,
        cell: Cell,
        build: &Build,
        visit: &mut impl FnMut(&Build),
    ) {
        for direction in self.openings(cell) {
            if self.map.gate(cell, direction).is_some() {
                visit(build);
            } else if let Some(step) = self.step(rules, cell, direction) {
                let mut build = *build;
                build.collect(content, step.glyph, step.layers);
                self.carry(rules, content, step.cell, &build, visit);
            }
        }
    }

    #[inline]
    fn step(&self, rules: &BoardRules, from: Cell, direction: Direction) -> Option<RoadStep> {
        let cell = self.onward(from, direction)?;
        let (tile, drilled) = (self.tiles[cell.index()]?, self.map.terrain(cell) == Terrain::Drill);
        Some(RoadStep {
            cell,
            glyph: tile.glyph,
            layers: u16::from(tile.tier) + if drilled { rules.drill_layers as u16 } else { 0 },
        })
    }

    fn walk(
        &self,
        rules: &BoardRules,
        cell: Cell,
        steps: &mut Vec<RoadStep>,
        roads: &mut Vec<Road>,
    ) {
        for direction in Direction::ALL {
            if let Some(gate) = self.exit(cell, direction) {
                roads.push(Road {
                    steps: steps.clone(),
                    gate,
                    gains: Vec::new(),
                    pace: 1.0,
                    build: Build::default(),
                });
            }
            let Some(step) = self.step(rules, cell, direction) else { continue };
            steps.push(step);
            self.walk(rules, step.cell, steps, roads);
            steps.pop();
        }
    }
}
