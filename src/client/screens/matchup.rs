//! What the player must see before stamina is spent, and the button that spends it.

use bevy::prelude::*;

use crate::{
    client::{
        account::{Account, Fight},
        kit::{Kit, Look, OnTap},
        localization::Localization,
    },
    profile::BattleKind,
};

/// The next ranked battle in a sentence.
pub(in crate::client) fn matchup_line(words: &Localization, account: &Account) -> String {
    let (profile, tables) = (account.profile(), account.tables());
    let row = tables.difficulty.row(profile.stage());
    words.with(
        "matchup",
        &[
            ("stage", &words.stage(profile.stage())),
            ("kind", &words.get(&format!("kind-{:?}", row.kind))),
            ("score", &profile.rival_score(tables)),
            ("level", &row.level),
            ("ours", &profile.levels.into_iter().min().unwrap_or(1)),
        ],
    )
}

/// `label` is a key of the translations.
pub(in crate::client) fn fight_button(
    kit: &Kit,
    account: &Account,
    bout: BattleKind,
    label: &str,
    width: f32,
) -> impl Bundle {
    let price = match account.profile().stamina_cost(account.tables(), bout) {
        0 => kit.words.get("no-stamina-cost"),
        cost => kit
            .words
            .with("stamina-cost", &[("cost", &cost), ("held", &account.profile().stamina.points)]),
    };
    kit.priced(
        "fight",
        width,
        Look::Main,
        [kit.words.get(label), price],
        OnTap::trigger(Fight(bout)),
    )
}
