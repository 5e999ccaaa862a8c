//! A general's trial.

use bevy::prelude::*;

use crate::{
    career::Archived,
    client::{
        account::StartBattle,
        battle::{
            result::draw_no_stakes,
            state::{AddMode, BattleMode, BattleResult},
        },
        text::{Localization, TextKey, key},
        ui::{ButtonLook, OnTap, OpenScreen, Parent, Screen, row, sized},
    },
    profile::{BattleKind, Settlement},
    record::{Mode, Snapshot},
    tables::Tables,
};

pub(super) fn plugin(app: &mut App) {
    app.add_mode::<TrialMode>();
}

#[derive(Component, Default)]
struct TrialMode;

impl BattleMode for TrialMode {
    fn plays(&self, kind: BattleKind) -> bool {
        matches!(kind, BattleKind::Trial(_))
    }

    fn title(&self, words: &Localization, snapshot: &Snapshot) -> String {
        let Mode::Trial(general) = snapshot.mode else { return String::new() };
        words.with(key!("trial-of"), &[("general", &words.general(&snapshot.content, general))])
    }

    fn replay_title(&self, words: &Localization, tables: &Tables, battle: &Archived) -> String {
        let BattleKind::Trial(general) = battle.kind else { return String::new() };
        words.with(key!("trial-of"), &[("general", &words.general(&tables.content, general))])
    }

    fn tip(&self, words: &Localization, _: &Tables, snapshot: &Snapshot) -> Option<String> {
        let Mode::Trial(general) = snapshot.mode else { return None };
        Some(words.trial_tip(&snapshot.content, general))
    }

    fn time_rule(&self) -> TextKey {
        key!("time-loses")
    }

    fn draw_rewards(&self, sheet: &mut Parent, result: &BattleResult, _: &Settlement) {
        draw_no_stakes(sheet, result.kit);
    }

    fn draw_next_steps(&self, sheet: &mut Parent, result: &BattleResult, settlement: &Settlement) {
        let &BattleResult { kit, account, .. } = result;
        let free = account.profile().awaits_free_general(account.tables());
        let (key, screen) = if free {
            (key!("recruit-free"), Screen::Recruit)
        } else {
            (key!("go-roster"), Screen::Roster)
        };
        let open = OnTap::trigger(OpenScreen(screen));
        let onward =
            kit.button(key.id(), sized(170.0, 48.0), ButtonLook::Main, kit.words.get(key), open);
        let again = kit.choice(
            key!("again"),
            ButtonLook::Plain,
            OnTap::trigger(StartBattle(settlement.kind)),
        );
        sheet.spawn((row(6.0), children![again, onward]));
    }
}
