//! Practice: a stage that has been passed, or the next one, for nothing.

use bevy::prelude::*;

use super::stage::{draw_stage_buttons, stage_place, stage_tip};
use crate::{
    career::Archived,
    client::{
        battle::{
            result::draw_no_stakes,
            state::{AddMode, BattleMode, BattleResult},
        },
        text::{Localization, TextKey, key},
        ui::Parent,
    },
    profile::{BattleKind, Settlement},
    record::Snapshot,
    tables::Tables,
};

pub(super) fn plugin(app: &mut App) {
    app.add_mode::<PracticeMode>();
}

#[derive(Component, Default)]
struct PracticeMode;

impl BattleMode for PracticeMode {
    fn plays(&self, kind: BattleKind) -> bool {
        matches!(kind, BattleKind::Practice(_))
    }

    fn title(&self, words: &Localization, snapshot: &Snapshot) -> String {
        words.stage(snapshot.stage)
    }

    fn replay_title(&self, words: &Localization, _: &Tables, battle: &Archived) -> String {
        format!("{} · {}", words.get(key!("screen-Practice")), words.stage(battle.stage))
    }

    fn place(&self, words: &Localization, tables: &Tables, snapshot: &Snapshot) -> Option<String> {
        stage_place(words, tables, snapshot)
    }

    fn tip(&self, words: &Localization, tables: &Tables, snapshot: &Snapshot) -> Option<String> {
        stage_tip(words, tables, snapshot)
    }

    fn shows_waves(&self) -> bool {
        true
    }

    fn time_rule(&self) -> TextKey {
        key!("time-compares")
    }

    fn draw_rewards(&self, sheet: &mut Parent, result: &BattleResult, _: &Settlement) {
        draw_no_stakes(sheet, result.kit);
    }

    fn draw_next_steps(&self, sheet: &mut Parent, result: &BattleResult, settlement: &Settlement) {
        let is_rehearsal =
            settlement.kind == BattleKind::Practice(result.account.profile().stage());
        if is_rehearsal && result.outcome.won() {
            draw_stage_buttons(sheet, result, BattleKind::Ranked, key!("fight-for-real"));
        } else {
            draw_stage_buttons(sheet, result, settlement.kind, key!("again"));
        }
    }
}
