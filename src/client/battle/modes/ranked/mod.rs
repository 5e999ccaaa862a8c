//! The ranked game: the next stage, for gold and score.

mod practice;
mod result;
mod stage;

use bevy::prelude::*;

pub(crate) use self::stage::{stage_place, stage_tip};
use crate::{
    career::Archived,
    client::{
        battle::state::{AddMode, BattleMode, BattleResult},
        text::{Localization, TextKey, key},
        ui::Parent,
    },
    profile::{BattleKind, Settlement},
    record::Snapshot,
    tables::Tables,
};

pub(super) fn plugin(app: &mut App) {
    app.add_mode::<RankedMode>().add_plugins(practice::plugin);
}

#[derive(Component, Default)]
struct RankedMode;

impl BattleMode for RankedMode {
    fn plays(&self, kind: BattleKind) -> bool {
        kind == BattleKind::Ranked
    }

    fn title(&self, words: &Localization, snapshot: &Snapshot) -> String {
        words.stage(snapshot.stage)
    }

    fn replay_title(&self, words: &Localization, _: &Tables, battle: &Archived) -> String {
        words.stage(battle.stage)
    }

    fn place(&self, words: &Localization, tables: &Tables, snapshot: &Snapshot) -> Option<String> {
        stage_place(words, tables, snapshot)
    }

    fn tip(&self, words: &Localization, tables: &Tables, snapshot: &Snapshot) -> Option<String> {
        stage_tip(words, tables, snapshot)
    }

    fn has_tutorial(&self) -> bool {
        true
    }

    fn shows_waves(&self) -> bool {
        true
    }

    fn time_rule(&self) -> TextKey {
        key!("time-compares")
    }

    fn give_up_cost(&self) -> TextKey {
        key!("give-up-detail")
    }

    fn draw_rewards(&self, sheet: &mut Parent, result: &BattleResult, settlement: &Settlement) {
        result::draw_rewards(sheet, result, settlement);
    }

    fn draw_next_steps(&self, sheet: &mut Parent, result: &BattleResult, _: &Settlement) {
        result::draw_next_steps(sheet, result);
    }
}
