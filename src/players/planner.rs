//! Searches short runs of placements for the one that adds most strength for its cost.

use super::{
    judge::BoardJudge,
    plan::{Plan, gain_per_hundred},
};
use crate::{
    battle::{Card, View},
    record::Action,
    rules::{
        board::{with_card, with_move},
        compare::below,
        directions::Directions,
        roads::Flow,
    },
    tables::{
        grid::{Cell, MOST_CELLS},
        map::{Face, Map, Tiles},
        players::PlayerModel,
        shop_rules::HAND,
    },
};

/// Finds the best plan, and the least budget that would have let the search weigh another.
pub(super) fn best_plan(
    view: View,
    map: &Map,
    model: &PlayerModel,
    judge: &BoardJudge,
    budget: u32,
) -> (Option<Plan>, u32) {
    let (snapshot, tiles) = (view.snapshot(), view.tiles());
    let flow = Flow::new(map, tiles);
    let has_road = !view.road_rules().roads(&flow).is_empty();
    // The opening hand shows its road, however long.
    let depth = if has_road { model.plans_ahead as usize } else { HAND };
    let (hand, present, moves_tiles) = (view.hand(), judge.strength(&flow), model.moves_tiles);
    let mut search = PlanSearch {
        hand,
        map,
        max_tier: snapshot.rules.board.max_tier,
        judge,
        moves_tiles,
        budget,
        depth,
        present,
        same_cards: hand
            .map(|card| (0..HAND).map(|slot| u8::from(hand[slot] == card) << slot).sum()),
        bought: 0,
        actions: Vec::new(),
        best: None,
        next_budget: u32::MAX,
    };
    search.extend(&flow, 0);
    (search.best, search.next_budget)
}

struct PlanSearch<'a> {
    hand: &'a [Card; HAND],
    map: &'a Map,
    max_tier: u32,
    judge: &'a BoardJudge<'a>,
    moves_tiles: bool,
    budget: u32,
    depth: usize,
    present: f64,
    /// Each slot has a bit set for every slot that holds just the same card.
    same_cards: [u8; HAND],
    /// A bit for each slot whose card the plan so far has bought.
    bought: u8,
    actions: Vec<Action>,
    best: Option<Plan>,
    next_budget: u32,
}

impl PlanSearch<'_> {
    /// Only a plan's first tile may go onto the road; the rest carry the flow on.
    fn extend(&mut self, flow: &Flow, cost: u32) {
        let (map, tiles) = (self.map, flow.tiles());
        let is_first = self.actions.is_empty();
        // The lists are built without branches, which the processor could not predict.
        let (mut targets, mut target_count) = ([map.camp; MOST_CELLS], 0);
        let (mut spares, mut spare_count) = ([map.camp; MOST_CELLS], 0);
        for cell in map.grid.cells() {
            let is_fed = !flow.inlets(cell).is_empty() & map.terrain(cell).takes_tile();
            let is_off_road = !flow.reaches(cell);
            (targets[target_count], spares[spare_count]) = (cell, cell);
            target_count += usize::from(is_fed & (is_first | is_off_road));
            spare_count += usize::from(tiles[cell.index()].is_some() & is_off_road);
        }
        for &cell in &targets[..target_count] {
            self.try_cards(flow, cell, cost);
            if self.moves_tiles && !flow.reaches(cell) {
                self.try_moves(flow, &spares[..spare_count], cell, cost);
            }
        }
    }

    fn try_cards(&mut self, flow: &Flow, cell: Cell, cost: u32) {
        let (map, max_tier) = (self.map, self.max_tier);
        let here = flow.tiles()[cell.index()];
        for (slot, card) in (0..).zip(self.hand) {
            let Face::Tile(glyph, shape) = card.face else { continue };
            let merges = here.is_some_and(|tile| tile.glyph == glyph);
            let joins = flow.inlets(cell).overlaps(Directions::of(shape));
            let is_useful = if merges { flow.reaches(cell) } else { joins };
            // Of several unbought cards that are the same, the first stands for all.
            let unbought = self.same_cards[usize::from(slot)] & !self.bought;
            if !is_useful || unbought.trailing_zeros() != u32::from(slot) {
                continue;
            }
            let cost = cost.saturating_add(card.price);
            if cost > self.budget {
                self.next_budget = self.next_budget.min(cost);
                continue;
            }
            let source =
                if here.is_none() { flow.dead_end_source(cell, shape, None) } else { None };
            if source.is_some() && self.is_last_step() {
                continue;
            }
            if let Ok(next) = with_card(map, max_tier, *flow.tiles(), (glyph, shape), cell) {
                let step = Step { action: Action::Place { slot, cell }, cell, merges, source };
                self.bought |= 1 << slot;
                self.take(step, flow, &next, cost);
                self.bought &= !(1 << slot);
            }
        }
    }

    /// `spares` are the tiles that the flow does not reach.
    fn try_moves(&mut self, flow: &Flow, spares: &[Cell], cell: Cell, cost: u32) {
        let (tiles, inlets) = (flow.tiles(), flow.inlets(cell));
        for &from in spares {
            let joining =
                tiles[from.index()].filter(|tile| inlets.overlaps(Directions::of(tile.shape)));
            let Some(tile) = joining else { continue };
            let source = match tiles[cell.index()] {
                None => flow.dead_end_source(cell, tile.shape, Some(from)),
                Some(_) => None,
            };
            if source.is_some() && self.is_last_step() {
                continue;
            }
            if let Ok(next) = with_move(self.map, *tiles, from, cell) {
                let action = Action::Move { from, to: cell };
                self.take(Step { action, cell, merges: false, source }, flow, &next, cost);
            }
        }
    }

    fn is_last_step(&self) -> bool {
        self.actions.len() + 1 >= self.depth
    }

    /// Weighs the plan with this step added, which gives `tiles`, and then the plans that go on from it.
    fn take(&mut self, step: Step, before: &Flow, tiles: &Tiles, cost: u32) {
        let goes_on = !step.merges && !self.is_last_step();
        self.actions.push(step.action);
        let flow = match step.source {
            // Most tiles lead nowhere yet, and such a plan is no better than it was without them.
            Some(source) => before.with_dead_end(tiles, step.cell, source),
            None => Flow::new(self.map, tiles),
        };
        if step.source.is_none() {
            self.consider(self.judge.strength(&flow), cost);
        }
        if goes_on {
            self.extend(&flow, cost);
        }
        self.actions.pop();
    }

    fn consider(&mut self, strength: f64, cost: u32) {
        let gain = gain_per_hundred(cost, self.present, strength);
        if below(self.present, strength)
            && self.best.as_ref().is_none_or(|best| below(best.gain_per_hundred, gain))
        {
            self.best = Some(Plan::new(self.actions.clone(), cost, self.present, strength));
        }
    }
}

/// One action of a plan, which puts a tile on `cell`.
struct Step {
    action: Action,
    cell: Cell,
    /// A merge ends its plan.
    merges: bool,
    /// The cell that feeds the tile, if the tile is a dead end.
    source: Option<Cell>,
}
