//! The enemy's waves: from the budget AI, or from a script.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    combat::Recruiter,
    state::{BattleSnapshot, Clock, HashedState, Phase, Tick, snapshot_of},
};
use crate::{
    record::{Enemy, Side},
    rules::waves::BudgetAi,
};

pub(super) fn budget_plugin(app: &mut App) {
    let ai = BudgetAi::new(snapshot_of(app.world()).seed);
    let rules = snapshot_of(app.world()).rules.clone();
    let is_due = move |clock: Res<Clock>| rules.waves.sends_at(clock.tick);
    app.insert_hashed(Commander(ai))
        .add_systems(Tick, spend_budget.run_if(is_due).in_set(Phase::Waves));
}

pub(super) fn script_plugin(app: &mut App) {
    app.add_systems(Tick, follow_script.in_set(Phase::Waves));
}

#[derive(Resource, Serialize)]
struct Commander(BudgetAi);

fn spend_budget(
    snapshot: Res<BattleSnapshot>,
    clock: Res<Clock>,
    mut commander: ResMut<Commander>,
    mut recruiter: Recruiter,
) {
    let rules = &snapshot.rules.waves;
    if let Enemy::Budget(budgets) = &snapshot.enemy {
        for soldier in commander.0.wave(&snapshot.content, budgets[rules.band_at(clock.tick)]) {
            recruiter.enlist_spelled(Side::Theirs, &soldier);
        }
    }
}

fn follow_script(snapshot: Res<BattleSnapshot>, clock: Res<Clock>, mut recruiter: Recruiter) {
    let Enemy::Script(waves) = &snapshot.enemy else { return };
    if let Ok(due) = waves.binary_search_by_key(&clock.tick, |wave| wave.at.0) {
        for soldier in &waves[due].soldiers {
            recruiter.enlist_spelled(Side::Theirs, soldier);
        }
    }
}
