//! Tells a browser's page when to show the game, in which language, and when a new version must wait.

use bevy::prelude::*;

use crate::client::{
    account::Account,
    platform::{AskPage, Platform},
    text::{Localization, key},
    ui::{Menu, Screen},
};

/// A screen's pictures and shaders reach the graphics device in its first few frames.
const FRAMES_TO_DRAW: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Platform>().device.is_browser() {
        app.add_systems(
            Last,
            (show, tell_language.run_if(resource_changed::<Localization>), tell_of_battle),
        );
    }
}

fn show(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    mut frames: Local<u32>,
) {
    let is_blank =
        matches!(screen.get(), Screen::Loading | Screen::Opening) && *menu.get() == Menu::None;
    if !is_blank && *frames < FRAMES_TO_DRAW {
        *frames += 1;
        if *frames == FRAMES_TO_DRAW {
            commands.trigger(AskPage::Show);
        }
    }
}

fn tell_language(mut commands: Commands, words: Res<Localization>) {
    commands
        .trigger(AskPage::Language { tag: words.language.tag(), title: words.get(key!("title")) });
}

fn tell_of_battle(
    mut commands: Commands,
    account: If<Res<Account>>,
    mut told: Local<Option<bool>>,
) {
    let is = account.profile().pending.is_some();
    if told.replace(is) != Some(is) {
        commands.trigger(AskPage::InBattle { is });
    }
}
