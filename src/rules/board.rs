//! What dropping a card or moving a tile does.

use crate::tables::{
    glyph::Glyph,
    grid::Cell,
    map::{Map, Tile, Tiles},
    tile_shape::Shape,
};

/// Why the board cannot take a change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlacementError {
    Blocked,
    TopTier,
    NoRoom,
    NoTile,
}

/// The board after a card is dropped on `cell`.
#[inline]
pub(crate) fn with_card(
    map: &Map,
    max_tier: u32,
    mut tiles: Tiles,
    (glyph, shape): (Glyph, Shape),
    cell: Cell,
) -> Result<Tiles, PlacementError> {
    if !map.terrain(cell).takes_tile() {
        return Err(PlacementError::Blocked);
    }
    let placed = match tiles[cell.index()] {
        Some(old) if old.glyph == glyph && u32::from(old.tier) >= max_tier => {
            return Err(PlacementError::TopTier);
        }
        Some(old) if old.glyph == glyph => Tile { tier: old.tier + 1, ..old },
        old => {
            if old.is_some() {
                tiles[nearest_empty(map, &tiles, cell).ok_or(PlacementError::NoRoom)?.index()] =
                    old;
            }
            Tile { glyph, shape, tier: 1 }
        }
    };
    tiles[cell.index()] = Some(placed);
    Ok(tiles)
}

/// The board after the tile on `from` moves to `to`, swapping with any that is there.
#[inline]
pub(crate) fn with_move(
    map: &Map,
    mut tiles: Tiles,
    from: Cell,
    to: Cell,
) -> Result<Tiles, PlacementError> {
    tiles[from.index()].ok_or(PlacementError::NoTile)?;
    if !map.terrain(to).takes_tile() {
        return Err(PlacementError::Blocked);
    }
    tiles.swap(from.index(), to.index());
    Ok(tiles)
}

/// Finds the nearest empty cell. Ties go to the first in reading order.
fn nearest_empty(map: &Map, tiles: &Tiles, from: Cell) -> Option<Cell> {
    map.grid
        .cells()
        .filter(|&cell| tiles[cell.index()].is_none() && map.terrain(cell).takes_tile())
        .min_by_key(|&cell| map.grid.steps_between(cell, from))
}
