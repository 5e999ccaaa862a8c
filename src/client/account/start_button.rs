//! The button that starts a battle, with its price in stamina.

use bevy::prelude::*;

use super::{Account, StartBattle};
use crate::{
    client::{
        text::{TextKey, key},
        ui::{ButtonLook, Kit, OnTap},
    },
    profile::BattleKind,
};

pub(crate) fn fight_button(
    kit: &Kit,
    account: &Account,
    kind: BattleKind,
    label: TextKey,
    width: f32,
) -> impl Bundle {
    let price = match account.profile().stamina_cost(account.tables(), kind) {
        0 => kit.words.get(key!("no-stamina-cost")),
        cost => kit.words.with(
            key!("stamina-cost"),
            &[("cost", &cost), ("held", &account.profile().stamina.points)],
        ),
    };
    kit.priced(
        "fight",
        width,
        ButtonLook::Main,
        [kit.words.get(label), price],
        OnTap::trigger(StartBattle(kind)),
    )
}
