//! Lays the whole board again: picks every tile up and searches for the strongest way to put them back.

use super::{judge::BoardJudge, plan::Plan};
use crate::{
    battle::View,
    record::Action,
    rules::{board::with_move, compare::below, roads::Flow},
    tables::{
        grid::{Cell, Direction, MOST_CELLS},
        map::{Face, Map, Tile, Tiles},
        shop_rules::HAND,
    },
};

/// A smaller share of added strength is not worth the moves.
const LEAST_FREE_GAIN: f64 = 0.01;

/// The best layout of the tiles owned, alone or with one card more.
pub(super) fn best_rearrangement(
    view: View,
    map: &Map,
    judge: &BoardJudge,
    layouts: u32,
    budget: u32,
) -> Option<Plan> {
    let tiles = view.tiles();
    let present = judge.strength(&Flow::new(map, tiles));
    let spare_cell = |shape| {
        map.grid
            .cells()
            .find(|&cell| tiles[cell.index()].is_none() && map.terrain(cell).takes(shape))
    };
    let purchases = (0..HAND as u8).zip(view.hand()).filter_map(|(slot, card)| match card.face {
        Face::Tile(glyph, shape) if card.price <= budget => {
            Some((slot, card.price, Tile { glyph, shape, tier: 1 }, spare_cell(shape)?))
        }
        _ => None,
    });
    let plan = |purchase: Option<(u8, u32, Tile, Cell)>| {
        let (mut tiles, mut actions) = (*tiles, Vec::new());
        if let Some((slot, _, tile, cell)) = purchase {
            tiles[cell.index()] = Some(tile);
            actions.push(Action::Place { slot, cell });
        }
        let layout = LayoutSearch::best(map, judge, &tiles, layouts)?;
        rearrange(map, &mut actions, &layout, &mut tiles);
        // The tiles left over lie somewhere too, and may change the flow.
        let strength = judge.strength(&Flow::new(map, &tiles));
        below(present * (1.0 + LEAST_FREE_GAIN), strength).then(|| {
            Plan::new(actions, purchase.map_or(0, |(_, price, ..)| price), present, strength)
        })
    };
    plan(None)
        .or_else(|| purchases.filter_map(|purchase| plan(Some(purchase))).reduce(Plan::better))
}

/// Adds the moves that turn `tiles` into a board that has `layout` on it.
fn rearrange(map: &Map, actions: &mut Vec<Action>, layout: &Tiles, tiles: &mut Tiles) {
    for to in map.grid.cells().filter(|cell| layout[cell.index()].is_some()) {
        let misplaced = |cell: Cell| tiles[cell.index()] != layout[cell.index()];
        let source = map
            .grid
            .cells()
            .find(|&from| misplaced(from) && tiles[from.index()] == layout[to.index()]);
        if let Some(from) = source.filter(|_| misplaced(to))
            && let Ok(moved) = with_move(map, *tiles, from, to)
        {
            *tiles = moved;
            actions.push(Action::Move { from, to });
        }
    }
}

struct LayoutSearch<'a> {
    map: &'a Map,
    judge: &'a BoardJudge<'a>,
    /// The tiles to lay. Forks and high tiers come first, since the search may be cut short.
    pieces: Vec<Option<Tile>>,
    layout: Tiles,
    best: Option<(f64, Tiles)>,
}

impl<'a> LayoutSearch<'a> {
    fn best(map: &'a Map, judge: &'a BoardJudge, tiles: &Tiles, layouts: u32) -> Option<Tiles> {
        let mut owned: Vec<_> = tiles.iter().flatten().copied().collect();
        let glyphs = judge.content().glyphs();
        owned.sort_by_key(|tile| {
            (
                std::cmp::Reverse(tile.tier),
                !tile.shape.is_fork(),
                tile.shape,
                glyphs.iter().position(|&glyph| glyph == tile.glyph),
            )
        });
        let mut search = Self {
            map,
            judge,
            pieces: owned.into_iter().map(Some).collect(),
            layout: [None; MOST_CELLS],
            best: None,
        };
        search.grow(&[(map.camp, Direction::North)], layouts);
        search.best.map(|(_, layout)| layout)
    }

    /// Fills the first open end, or leaves it open. Each choice gets a share of the allowance, and what it does
    /// not use passes on. Returns how many layouts were tried.
    fn grow(&mut self, ends: &[(Cell, Direction)], allowance: u32) -> u32 {
        let Some((&(from, heading), rest)) = ends.split_first() else { return self.weigh() };
        let Some(cell) = self.map.grid.neighbour(from, heading).filter(|&cell| {
            self.map.terrain(cell).takes_tile() && self.layout[cell.index()].is_none()
        }) else {
            return self.grow(rest, allowance);
        };
        let fits = |&piece: &usize| {
            self.pieces[piece].is_some_and(|tile| {
                tile.shape.opens(heading.opposite()) && self.map.terrain(cell).takes(tile.shape)
            }) && !self.pieces[..piece].contains(&self.pieces[piece])
        };
        let choices: Vec<_> = (0..self.pieces.len()).filter(fits).collect();
        let mut used = 0;
        for (tried, &piece) in choices.iter().enumerate() {
            let Some(tile) = self.pieces[piece].take() else { continue };
            let exits = Direction::ALL
                .into_iter()
                .filter(|&side| side != heading.opposite() && tile.shape.opens(side));
            let ends: Vec<_> = rest.iter().copied().chain(exits.map(|side| (cell, side))).collect();
            self.layout[cell.index()] = Some(tile);
            used += self.grow(&ends, (allowance - used).div_ceil((choices.len() - tried) as u32));
            (self.layout[cell.index()], self.pieces[piece]) = (None, Some(tile));
            if used >= allowance {
                return used;
            }
        }
        used + self.grow(rest, allowance - used)
    }

    fn weigh(&mut self) -> u32 {
        let strength = self.judge.strength(&Flow::new(self.map, &self.layout));
        if self.best.is_none_or(|(best, _)| below(best, strength)) {
            self.best = Some((strength, self.layout));
        }
        1
    }
}
