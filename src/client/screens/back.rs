//! Where the back button and the Escape key lead.

use bevy::prelude::*;

use crate::{
    client::{
        account::Account,
        battle::{BackInBattle, LeaveBattle},
        frame::Frame,
        platform::AskActivity,
        ui::{ESCAPE, GoUp, Keystrokes, Menu, OpenScreen, PreviousScreen, Screen},
    },
    expedition::Stage,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_up).add_systems(Update, go_back.in_set(Frame::Input));
}

fn go_up(
    _: On<GoUp>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    previous: Res<PreviousScreen>,
    account: Res<Account>,
) {
    let mid_battles = account
        .profile()
        .expedition
        .as_ref()
        .is_some_and(|campaign| campaign.stage == Stage::Battles);
    commands.trigger(OpenScreen(match (screen.get(), previous.0) {
        (Screen::Forge, from @ Screen::Skirmish) | (Screen::March, from @ Screen::Commandery) => {
            from
        }
        (Screen::Keys | Screen::Import, _) => Screen::Settings,
        (Screen::Report, _) if mid_battles => Screen::Home,
        (
            Screen::Commandery | Screen::March | Screen::Army | Screen::Officers | Screen::Report,
            _,
        ) => Screen::Expedition,
        _ => Screen::Home,
    }));
}

fn go_back(
    mut commands: Commands,
    keys: Res<Keystrokes>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
) {
    // After a tap in this very frame, it was meant for the page that has just gone.
    if !keys.has(ESCAPE) || screen.is_changed() || menu.is_changed() {
        return;
    }
    match (screen.get(), menu.get()) {
        (
            Screen::Loading | Screen::Failed | Screen::Opening | Screen::Blocked | Screen::Home,
            Menu::None,
        ) => commands.trigger(AskActivity::GoToLauncher),
        (Screen::Battle, Menu::None) => commands.trigger(BackInBattle),
        (_, Menu::Result) => commands.trigger(LeaveBattle),
        (_, Menu::None) => commands.trigger(GoUp),
        _ => commands.set_state(Menu::None),
    }
}
