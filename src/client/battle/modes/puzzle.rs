//! The daily puzzle.

use bevy::prelude::*;

use super::ranked::{stage_place, stage_tip};
use crate::{
    career::Archived,
    client::{
        account::{best_time, fight_button},
        battle::{
            result::home_button,
            state::{AddMode, BattleMode, BattleResult},
        },
        text::{Localization, TextKey, key},
        ui::{Parent, TextSize, palette, row},
    },
    profile::{BattleKind, Settlement},
    record::Snapshot,
    tables::Tables,
};

pub(super) fn plugin(app: &mut App) {
    app.add_mode::<PuzzleMode>();
}

#[derive(Component, Default)]
struct PuzzleMode;

impl BattleMode for PuzzleMode {
    fn plays(&self, kind: BattleKind) -> bool {
        matches!(kind, BattleKind::Puzzle(_))
    }

    fn title(&self, words: &Localization, _: &Snapshot) -> String {
        words.get(key!("puzzle"))
    }

    fn replay_title(&self, words: &Localization, _: &Tables, _: &Archived) -> String {
        words.get(key!("puzzle"))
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
        let &BattleResult { kit, account, .. } = result;
        sheet.spawn(kit.prose(best_time(&kit.words, account), TextSize::Figure, palette::OCHRE));
    }

    fn draw_next_steps(&self, sheet: &mut Parent, result: &BattleResult, _: &Settlement) {
        let &BattleResult { kit, account, .. } = result;
        // The day may have turned meanwhile.
        let today = BattleKind::Puzzle(account.profile().day.today());
        sheet.spawn((
            row(6.0),
            children![home_button(kit), fight_button(kit, account, today, key!("again"), 132.0)],
        ));
    }
}
