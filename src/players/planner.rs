//! Searches short runs of placements for the one that adds most strength for its cost.

use super::judge::BoardJudge;
use crate::{
    battle::{Card, View},
    record::{Action, Snapshot},
    rules::{
        board::{with_card, with_move},
        compare::below,
        roads::Flow,
    },
    tables::{
        grid::{Cell, Direction},
        map::{Face, Tiles},
        players::PlayerModel,
        shape::Shape,
        shop_rules::HAND,
    },
};

pub(super) struct Plan {
    pub actions: Vec<Action>,
    pub cost: u32,
    /// The share of the wave's strength that it adds, for each 100 points.
    pub gain_per_hundred: f64,
}

impl Plan {
    pub fn new(actions: Vec<Action>, cost: u32, present: f64, strength: f64) -> Self {
        Self { actions, cost, gain_per_hundred: gain_per_hundred(cost, present, strength) }
    }

    /// The earlier of two that are as good.
    pub fn better(self, other: Self) -> Self {
        if below(self.gain_per_hundred, other.gain_per_hundred) { other } else { self }
    }
}

/// With no road yet, any strength is a gain past every threshold.
fn gain_per_hundred(cost: u32, present: f64, strength: f64) -> f64 {
    (strength - present) / present.max(f64::EPSILON) * 100.0 / f64::from(cost.max(1))
}

/// Also gives the least budget that would have let it weigh another plan.
pub(super) fn best_plan(
    view: View,
    model: &PlayerModel,
    judge: &BoardJudge,
    budget: u32,
) -> (Option<Plan>, u32) {
    let (snapshot, tiles) = (view.snapshot(), view.tiles());
    // The opening hand shows its road, however long.
    let depth = if view.roads().is_empty() { HAND } else { model.plans_ahead as usize };
    let flow = Flow::new(&snapshot.map, tiles);
    let (hand, present, moves_tiles) = (view.hand(), judge.strength(&flow), model.moves_tiles);
    let mut search = PlanSearch {
        hand,
        snapshot,
        judge,
        moves_tiles,
        budget,
        depth,
        present,
        actions: Vec::new(),
        best: None,
        next_budget: u32::MAX,
    };
    search.extend(tiles, &flow, 0, None);
    (search.best, search.next_budget)
}

struct PlanSearch<'a> {
    hand: &'a [Card; HAND],
    snapshot: &'a Snapshot,
    judge: &'a BoardJudge<'a>,
    moves_tiles: bool,
    budget: u32,
    depth: usize,
    present: f64,
    actions: Vec<Action>,
    best: Option<Plan>,
    next_budget: u32,
}

impl PlanSearch<'_> {
    /// Only a plan's first tile may go onto another; the rest carry the flow on into empty cells.
    fn extend(&mut self, tiles: &Tiles, flow: &Flow, cost: u32, last: Option<Cell>) {
        let (map, max_tier) = (&self.snapshot.map, self.snapshot.rules.board.max_tier);
        let all_inlets = flow.inlets();
        let fed =
            |cell: &Cell| all_inlets[cell.index()] != [false; 4] && map.terrain(*cell).takes_tile();
        for cell in map.grid.cells().filter(fed) {
            let here = tiles[cell.index()];
            if last.is_some() && flow.reaches(cell) {
                continue;
            }
            let inlets = all_inlets[cell.index()];
            let joins = |shape: Shape| {
                Direction::ALL.iter().any(|&side| inlets[side as usize] && shape.opens(side))
            };

            let before = here.is_none().then_some(flow);
            for (slot, card) in (0..).zip(self.hand) {
                let Face::Tile(glyph, shape) = card.face else { continue };
                let (cost, merges) =
                    (cost.saturating_add(card.price), here.is_some_and(|tile| tile.glyph == glyph));
                let useful = if merges { flow.reaches(cell) } else { joins(shape) };
                // An earlier card that is just the same has made these plans already.
                let twin = || {
                    (0..slot).any(|earlier| {
                        self.hand[usize::from(earlier)] == *card && !self.has_bought(earlier)
                    })
                };
                if !useful || twin() || self.has_bought(slot) {
                    continue;
                }
                if cost > self.budget {
                    self.next_budget = self.next_budget.min(cost);
                } else if let Ok(next) = with_card(map, max_tier, *tiles, (glyph, shape), cell) {
                    self.weigh(
                        &next,
                        Action::Place { slot, cell },
                        cost,
                        (!merges).then_some(cell),
                        before,
                    );
                }
            }
            let spare = |&from: &Cell| {
                !flow.reaches(from) && tiles[from.index()].is_some_and(|tile| joins(tile.shape))
            };
            if !self.moves_tiles || flow.reaches(cell) {
                continue;
            }
            for from in map.grid.cells().filter(spare) {
                if let Ok(next) = with_move(map, *tiles, from, cell) {
                    self.weigh(&next, Action::Move { from, to: cell }, cost, Some(cell), before);
                }
            }
        }
    }

    fn has_bought(&self, slot: u8) -> bool {
        self.actions
            .iter()
            .any(|action| matches!(action, Action::Place { slot: bought, .. } if *bought == slot))
    }

    /// `laid` is the cell of a new tile; a merge has none, and ends its plan. `before` is the flow, if that cell was empty.
    fn weigh(
        &mut self,
        tiles: &Tiles,
        action: Action,
        cost: u32,
        laid: Option<Cell>,
        before: Option<&Flow>,
    ) {
        self.actions.push(action);
        // Most tiles lead nowhere yet, and such a plan is no better than it was without them.
        let dead_end = before.zip(laid).and_then(|(flow, cell)| flow.with_dead_end(tiles, cell));
        let flow = dead_end.unwrap_or_else(|| {
            let flow = Flow::new(&self.snapshot.map, tiles);
            self.consider(self.judge.strength(&flow), cost);
            flow
        });
        if laid.is_some() && self.actions.len() < self.depth {
            self.extend(tiles, &flow, cost, laid);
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
