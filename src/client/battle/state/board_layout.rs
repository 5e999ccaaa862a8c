//! Where the cells of a board are, within its place on the screen.

use bevy::prelude::*;

use crate::tables::grid::{Cell, Direction, Grid};

/// The wall round the board, in which its gates are.
pub(crate) const RIM: f32 = 11.0;

/// Where the cells of one board are.
pub(crate) struct BoardLayout {
    /// With its rim.
    pub board: Rect,
    pub cell: f32,
    grid: Grid,
}

impl BoardLayout {
    pub fn within(place: Rect, grid: Grid) -> Self {
        let cells = Vec2::new(grid.columns.into(), grid.rows.into());
        let cell = ((place.size() - 2.0 * RIM) / cells).min_element().max(0.0);
        Self { board: Rect::from_center_size(place.center(), cells * cell + 2.0 * RIM), cell, grid }
    }

    pub fn cell_centre(&self, cell: Cell) -> Vec2 {
        let place = Vec2::new(self.grid.column(cell).into(), self.grid.row(cell).into());
        self.board.min + RIM + (place + 0.5) * self.cell
    }
}

pub(crate) fn heading(direction: Direction) -> Vec2 {
    let (across, down) = direction.offset();
    Vec2::new(across.into(), down.into())
}
