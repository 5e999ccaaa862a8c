//! What the modes that are fought on a ranked stage share.

use bevy::prelude::*;

use crate::{
    client::{
        account::fight_button,
        battle::{result::home_button, state::BattleResult},
        text::{Localization, TextKey, key, key_of},
        ui::{ButtonLook, OnTap, OpenScreen, Parent, Screen, row},
    },
    profile::BattleKind,
    record::Snapshot,
    tables::Tables,
};

/// A lesson has none.
pub(crate) fn region_name(
    words: &Localization,
    tables: &Tables,
    snapshot: &Snapshot,
) -> Option<String> {
    tables
        .lessons
        .get(snapshot.stage)
        .is_none()
        .then(|| words.region(tables, snapshot.stage).into())
}

pub(super) fn lesson_tip(
    words: &Localization,
    tables: &Tables,
    snapshot: &Snapshot,
) -> Option<String> {
    tables.lessons.get(snapshot.stage).map(|lesson| words.get(key_of::tip(lesson.teaches)))
}

/// Home, training, and a button with this label for the next battle.
pub(super) fn draw_stage_buttons(
    sheet: &mut Parent,
    result: &BattleResult,
    next: BattleKind,
    label: TextKey,
) {
    let &BattleResult { kit, account, .. } = result;
    sheet.spawn(row(6.0)).with_children(|choices| {
        choices.spawn(home_button(kit));
        if account.profile().can_train(account.tables()).is_ok() {
            choices.spawn(kit.choice(
                key!("train"),
                ButtonLook::Plain,
                OnTap::trigger(OpenScreen(Screen::Training)),
            ));
        }
        choices.spawn(fight_button(kit, account, next, label, 132.0));
    });
}
