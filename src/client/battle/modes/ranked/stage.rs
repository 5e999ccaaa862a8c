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

/// The region, which a lesson has not, and the commander.
pub(crate) fn stage_place(
    words: &Localization,
    tables: &Tables,
    snapshot: &Snapshot,
) -> Option<String> {
    let region =
        tables.lessons.get(snapshot.stage).is_none().then(|| words.region(tables, snapshot.stage));
    let names = Vec::from_iter(
        region.into_iter().chain(snapshot.commander.iter().map(|each| words.commander(each))),
    );
    (!names.is_empty()).then(|| names.join(" · "))
}

/// A lesson's topic, a rule of ground that this region is the first to have, or else the enemy's kind.
pub(crate) fn stage_tip(
    words: &Localization,
    tables: &Tables,
    snapshot: &Snapshot,
) -> Option<String> {
    let lesson =
        tables.lessons.get(snapshot.stage).map(|lesson| words.get(key_of::tip(lesson.teaches)));
    let new = snapshot.ground.iter().find(|rule| tables.regions.introduces(snapshot.stage, rule));
    let army = snapshot.commander.as_ref().map(|each| words.get(key_of::about_shape(each.army)));
    lesson.or(new.map(|rule| words.about_ground(tables, rule))).or(army)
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
