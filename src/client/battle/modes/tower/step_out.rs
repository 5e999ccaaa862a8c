//! Leaving a floor on which nothing has happened yet, for later.

use bevy::prelude::*;

use crate::{
    battle::Recording,
    client::{
        account::Account,
        battle::state::CurrentBattle,
        text::key,
        ui::{ButtonLook, Kit, OnTap, OpenScreen, Parent, Screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step_out);
}

pub(super) fn add_step_out_button(
    row: &mut Parent,
    kit: &Kit,
    account: &Account,
    battle: &Recording,
) {
    if account.can_step_out(battle) {
        row.spawn(kit.choice(key!("go-tower"), ButtonLook::Plain, OnTap::trigger(StepOut)));
    }
}

#[derive(Event, Clone)]
struct StepOut;

fn step_out(
    _: On<StepOut>,
    mut commands: Commands,
    played: CurrentBattle,
    mut account: ResMut<Account>,
) {
    account.step_out(&played.battle);
    commands.trigger(OpenScreen(Screen::Tower));
}
