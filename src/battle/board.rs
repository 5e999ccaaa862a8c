//! The board: its tiles and roads, the camp, and the soldiers who are still walking.

use bevy::prelude::*;
use serde::Serialize;

use super::{Frozen, Phase, Tick, clock::Clock, combat::Recruiter, frozen, hash::HashedState};
use crate::{
    record::{Refusal, Side, Snapshot},
    rules::{
        board::with_move,
        roads::{Flow, Road},
    },
    tables::{grid::Cell, map::Tiles},
};

pub(super) fn plugin(app: &mut App) {
    let snapshot = frozen(app.world());
    app.insert_hashed(Board::new(&snapshot, snapshot.map.laid))
        .insert_hashed(Camp { due: snapshot.rules.board.first_wave.0, walkers: Vec::new() })
        .add_systems(
            Tick,
            (raise_wave, pass_gates.run_if(anyone_arrives)).chain().in_set(Phase::Board),
        );
}

#[derive(Resource, Clone, Serialize)]
pub(super) struct Board {
    pub tiles: Tiles,
    pub roads: Vec<Road>,
}

impl Board {
    pub fn new(snapshot: &Snapshot, tiles: Tiles) -> Self {
        Self { tiles, roads: Flow::new(&snapshot.map, &tiles).roads(&snapshot.rules.board) }
    }
}

#[derive(Resource, Serialize)]
pub(super) struct Camp {
    /// The tick from which the next wave may leave.
    pub due: u32,
    pub walkers: Vec<Walker>,
}

/// A soldier on his road as it stood when he left. Those of one wave walk as one until a fork.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Walker {
    pub road: Road,
    pub left: u32,
    pub arrives: u32,
}

fn raise_wave(frozen: Res<Frozen>, clock: Res<Clock>, board: Res<Board>, mut camp: ResMut<Camp>) {
    if clock.tick < camp.due || board.roads.is_empty() {
        return;
    }
    let rules = &frozen.rules.board;
    camp.due = clock.tick + rules.wave_every.0;
    camp.walkers.extend(board.roads.iter().map(|road| Walker {
        road: road.clone(),
        left: clock.tick,
        arrives: clock.tick + road.steps.len() as u32 * rules.cell_time.0,
    }));
}

/// Spares most ticks the cost of fetching a `Recruiter`.
fn anyone_arrives(clock: Res<Clock>, camp: Res<Camp>) -> bool {
    camp.walkers.iter().any(|walker| walker.arrives <= clock.tick)
}

fn pass_gates(clock: Res<Clock>, mut camp: ResMut<Camp>, mut recruiter: Recruiter) {
    for walker in camp.walkers.extract_if(.., |walker| walker.arrives <= clock.tick) {
        if recruiter.draw_reserve(Side::Ours) {
            recruiter.enlist_in(Side::Ours, walker.road.build(), walker.left);
        }
    }
}

pub(super) fn move_tile(world: &mut World, from: Cell, to: Cell) -> Result<(), Refusal> {
    let snapshot = frozen(world);
    let mut board = world.resource_mut::<Board>();
    *board = Board::new(&snapshot, with_move(&snapshot.map, board.tiles, from, to)?);
    Ok(())
}

pub(super) fn discard(world: &mut World, cell: Cell) -> Result<(), Refusal> {
    let snapshot = frozen(world);
    let mut board = world.resource_mut::<Board>();
    board.tiles[cell.index()].take().ok_or(Refusal::NoTile)?;
    *board = Board::new(&snapshot, board.tiles);
    Ok(())
}
