//! Model players. They see what a person sees and act through the same actions, with a human delay.

mod planner;
mod tactics;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use self::planner::best_plan;
use crate::{
    battle::{Battle, Playable, View},
    record::{Action, Outcome},
    tables::{Tables, map::Face, players::PlayerModel},
};

pub struct Player {
    model: PlayerModel,
    plan: VecDeque<Action>,
    /// The first tick at which he may act again.
    ready: u32,
    /// The points that he held when he last found nothing to do; until they change, nothing will.
    idle_at: Option<u32>,
}

impl Player {
    /// Plans up to three tiles, and merges.
    pub fn normal(tables: &Tables) -> Self {
        Self {
            model: tables.players.normal.clone(),
            plan: VecDeque::new(),
            ready: 0,
            idle_at: None,
        }
    }

    /// What he does now, if anything. Before the start he is never idle: his last action is `Start`.
    pub fn act(&mut self, battle: &Battle) -> Option<Action> {
        let view = battle.view();
        if view.has_started() && (view.tick() < self.ready || self.idle_at == Some(view.points())) {
            return None;
        }
        let action = self.plan.pop_front().or_else(|| self.think(view));
        self.idle_at = action.is_none().then(|| view.points());
        self.ready = view.tick() + self.model.delay.0;
        action
    }

    /// Plays the battle to its end.
    pub(crate) fn play(&mut self, battle: &mut impl Playable) -> Outcome {
        loop {
            if let Some(outcome) = battle.battle().outcome() {
                return outcome;
            }
            match self.act(battle.battle()) {
                Some(action) => battle.apply(action).expect("he plans with the battle's own rules"),
                None => _ = battle.step(),
            }
        }
    }

    fn think(&mut self, view: View) -> Option<Action> {
        let (points, has_road) = (view.points(), !view.roads().is_empty());
        // With no road yet, he builds one first and chooses for it.
        if let Some(choice) = tactics::choose(view, &self.model).filter(|_| has_road) {
            return Some(choice);
        }
        if let Some(slot) = view.hand().iter().position(|card| card.face == Face::Grain) {
            return Some(Action::Harvest { slot: slot as u8 });
        }
        let patience = if has_road { self.model.saves_up_to } else { 0 };
        let plan = best_plan(view, &self.model, points.saturating_add(patience.into()));
        let can_reroll =
            points >= view.reroll_price().max(1) + view.snapshot().rules.shop.plain_price();
        match plan.filter(|plan| plan.gain_per_hundred >= self.model.least_gain) {
            Some(plan) if plan.cost <= points => {
                self.plan = plan.actions.into();
                self.plan.pop_front()
            }
            // Free rerolls, which a table may set, would otherwise never end while the clock is stopped.
            None if can_reroll && (view.has_started() || view.reroll_price() > 0) => {
                Some(Action::Reroll)
            }
            _ => tactics::choose(view, &self.model)
                .or((!view.has_started()).then_some(Action::Start)),
        }
    }
}
