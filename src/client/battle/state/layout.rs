//! Where each part of the battle screen is, in design units.

use bevy::prelude::*;

use super::drag::Spot;
use crate::{
    client::ui::{Canvas, TOUCH_TARGET, rect},
    tables::{
        grid::{Cell, Direction, Grid},
        map::{Map, Terrain},
        shop_rules::HAND,
    },
};

/// The board's wooden rim.
pub(crate) const RIM: f32 = 7.0;
pub(crate) const PANEL_GAP: f32 = 4.0;
const MARGIN: f32 = 8.0;
/// The board's place has room for so many cells of full size. Those of a larger board shrink to fit.
const FULL_CELLS: Vec2 = Vec2::new(5.0, 4.0);

pub(crate) struct Layout {
    pub field: Rect,
    pub wave: Rect,
    pub board: Rect,
    pub hint: Rect,
    pub hand: Rect,
    pub controls: Rect,
    pub menu: Rect,
    /// Skipping the guide, or aid for a video.
    pub help: Rect,
}

impl Layout {
    pub fn of(canvas: &Canvas) -> Self {
        if canvas.is_portrait() {
            Self::portrait(canvas.size)
        } else {
            Self::landscape(canvas.size)
        }
    }

    /// Stacked up from the bottom; the field takes what is left.
    fn portrait(size: Vec2) -> Self {
        let width = (size.x - 2.0 * MARGIN).min(400.0);
        let roomy = ((size.y - 640.0) / 16.0).clamp(0.0, 8.0);
        let cell = (51.0 + roomy).min((size.x - 2.0 * (TOUCH_TARGET + RIM)) / FULL_CELLS.x).floor();
        let mut bottom = size.y - 1.0;
        let mut stack = |width: f32, height: f32| {
            bottom -= height + PANEL_GAP;
            rect(((size.x - width) / 2.0).round(), bottom, width, height)
        };
        let (controls, hand, hint) =
            (stack(width, TOUCH_TARGET), stack(width, 74.0), stack(width, 36.0));
        let (board, wave) =
            (stack(board_size(cell).x, board_size(cell).y), stack(width, TOUCH_TARGET));
        let help = rect(board.min.x - TOUCH_TARGET, board.min.y, TOUCH_TARGET, TOUCH_TARGET);
        let menu = rect(board.max.x, board.min.y, TOUCH_TARGET, TOUCH_TARGET);
        Self {
            field: rect(0.0, 0.0, size.x, wave.min.y),
            wave,
            board,
            hint,
            hand,
            controls,
            help,
            menu,
        }
    }

    /// The field above three columns: next wave, board, hand.
    fn landscape(size: Vec2) -> Self {
        let spare = (size.x - 640.0).clamp(0.0, 120.0);
        let (cell, left_width, right_width) =
            (TOUCH_TARGET, 126.0 + spare * 0.4, 252.0 + spare * 0.6);
        let Vec2 { x: board_width, y: height } = board_size(cell);
        let top = size.y - height - PANEL_GAP;
        let wave = rect((size.x - 640.0 - spare) / 2.0 + MARGIN, top, left_width, height);
        let board = rect((wave.max.x + 6.0).round(), top, board_width, height);
        let hand = rect(board.max.x + 6.0, top + PANEL_GAP, right_width, 68.0 + spare * 0.05);
        let controls =
            rect(hand.min.x, board.max.y - TOUCH_TARGET - 1.0, right_width, TOUCH_TARGET);
        let hint = Rect::new(hand.min.x, hand.max.y + 6.0, hand.max.x, controls.min.y - 6.0);
        let help = rect(size.x / 2.0 - 56.0 - TOUCH_TARGET, 0.0, TOUCH_TARGET, TOUCH_TARGET);
        let menu = rect(size.x / 2.0 + 56.0, 0.0, TOUCH_TARGET, TOUCH_TARGET);
        Self { field: rect(0.0, 0.0, size.x, top), wave, board, hint, hand, controls, help, menu }
    }

    pub fn card(&self, slot: u8) -> Rect {
        let pitch = (self.hand.width() + PANEL_GAP) / HAND as f32;
        rect(
            self.hand.min.x + pitch * f32::from(slot),
            self.hand.min.y,
            pitch - PANEL_GAP,
            self.hand.height(),
        )
    }

    /// The bin lies over the hand, while it is shown.
    pub fn spot_at(&self, map: &Map, point: Vec2, bin_shown: bool) -> Option<Spot> {
        if bin_shown && self.hand.contains(point) {
            return Some(Spot::Bin);
        }
        let board = BoardLayout::within(self.board, map.grid);
        let mut cells = map.grid.cells().filter(|&cell| map.terrain(cell) != Terrain::Gap);
        let cell = cells.find(|&cell| {
            (point - board.cell_centre(cell)).abs().max_element() <= board.cell / 2.0
        });
        let slot =
            (0..HAND as u8).find(|&slot| self.card(slot).inflate(PANEL_GAP / 2.0).contains(point));
        cell.map(Spot::Cell).or(slot.map(Spot::Card))
    }
}

/// Where the cells of one board are.
pub(crate) struct BoardLayout {
    /// With its rim.
    pub board: Rect,
    pub cell: f32,
    grid: Grid,
}

impl BoardLayout {
    pub fn of(canvas: &Canvas, map: &Map) -> Self {
        Self::within(Layout::of(canvas).board, map.grid)
    }

    fn within(place: Rect, grid: Grid) -> Self {
        let cells = Vec2::new(grid.columns.into(), grid.rows.into());
        let cell = ((place.size() - 2.0 * RIM).round() / cells).min_element().floor();
        Self { board: Rect::from_center_size(place.center(), cells * cell + 2.0 * RIM), cell, grid }
    }

    pub fn cell_centre(&self, cell: Cell) -> Vec2 {
        let place = Vec2::new(self.grid.column(cell).into(), self.grid.row(cell).into());
        self.board.min + RIM + (place + 0.5) * self.cell
    }
}

fn board_size(cell: f32) -> Vec2 {
    FULL_CELLS * cell + 2.0 * RIM
}

pub(crate) fn heading(direction: Direction) -> Vec2 {
    let (across, down) = direction.offset();
    Vec2::new(across.into(), down.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOWS: [(f32, f32); 8] = [
        (360., 640.),
        (640., 360.),
        (390., 844.),
        (844., 390.),
        (768., 1024.),
        (1024., 768.),
        (720., 1280.),
        (2560., 1440.),
    ];

    #[test]
    fn no_panel_leaves_the_window_or_covers_another() {
        for canvas in WINDOWS.map(|size| Canvas::fitting(size.into())) {
            let Layout { field, wave, board, hint, hand, controls, .. } = Layout::of(&canvas);
            let (panels, window) = (
                [field, wave, board, hint, hand, controls],
                Rect::from_corners(Vec2::ZERO, canvas.size),
            );
            for (index, panel) in panels.iter().enumerate() {
                assert_eq!(window.union(*panel), window, "panel {index} in {}", canvas.size);
                assert!(
                    panels[..index].iter().all(|other| other.intersect(*panel).is_empty()),
                    "panel {index} in {}",
                    canvas.size
                );
            }
        }
    }

    #[test]
    fn cells_and_cards_are_at_least_44_logical_pixels() {
        for canvas in WINDOWS.map(|size| Canvas::fitting(size.into())) {
            let layout = Layout::of(&canvas);
            assert!(
                BoardLayout::within(layout.board, Grid::new(5, 4).unwrap())
                    .cell
                    .min(layout.card(0).size().min_element())
                    * canvas.scale
                    >= 44.0,
                "{}",
                canvas.size
            );
        }
    }
}
