//! Shortcuts: by letter, with their modifiers, and as the player has chosen them.

use bevy::{prelude::*, window::WindowMode};

use super::{
    mouse_and_keyboard::{ALT, CTRL, ENTER, ESCAPE, letter},
    rig::{Rig, saved_at},
};
use crate::{
    client::{
        platform::Device,
        ui::{Menu, Screen},
    },
    profile::KeyBindings,
    record::Action,
};

#[test]
fn undo_is_on_the_key_that_types_z_and_ctrl_r_buys_no_reroll() {
    let folder = saved_at(3, |_| {});
    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    rig.tap(&["to-Journey", "stage-2", "fight", "card-0", "cell-12"]);
    rig.chord(&[CTRL, letter(KeyCode::KeyR, "r")]);
    // A German keyboard has the two the other way round.
    rig.chord(&[letter(KeyCode::KeyZ, "y")]);
    assert_eq!(rig.actions()[1..], []);
    rig.chord(&[letter(KeyCode::KeyY, "z")]);
    rig.chord(&[letter(KeyCode::KeyR, "r")]);
    assert_eq!(rig.actions()[1..], [Action::Undo, Action::Reroll]);
}

#[test]
fn alt_enter_is_full_screen_and_presses_no_button() {
    let folder = saved_at(21, |_| {});
    let mut rig = Rig::launch(Device::Desktop, "640x360", &folder.0);
    for is_windowed in [false, true] {
        rig.chord(&[ALT, ENTER]);
        let mode = rig.app.world().get::<Window>(rig.window).unwrap().mode;
        assert_eq!((mode == WindowMode::Windowed, rig.place().0), (is_windowed, Screen::Home));
    }
}

#[test]
fn a_key_chosen_in_settings_works_after_a_restart_and_can_be_put_back() {
    let folder = saved_at(3, |_| {});
    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    rig.tap(&["to-Settings", "screen-Keys", "key-Reroll"]);
    rig.chord(&[ENTER]);
    assert!(rig.shows("That key works the menus") && rig.place().1 == Menu::Rebind);
    rig.chord(&[CTRL, letter(KeyCode::KeyQ, "q")]);
    assert!(rig.shows("Ctrl+Q"));
    rig.tap(&["key-Undo"]);
    rig.chord(&[ESCAPE]);
    assert_eq!(rig.place(), (Screen::Keys, Menu::None));
    drop(rig);

    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    rig.tap(&["to-Journey", "stage-2", "fight"]);
    rig.chord(&[letter(KeyCode::KeyR, "r")]);
    rig.chord(&[CTRL, letter(KeyCode::KeyQ, "q")]);
    assert_eq!(rig.actions(), [Action::Reroll]);

    rig.tap(&["menu", "give-up", "give-up-yes"]);
    rig.frames(25);
    rig.resize(700.0, 699.0);
    rig.tap(&["go-home", "to-Settings", "screen-Keys", "keys-reset"]);
    assert_eq!(rig.profile().settings.keys, KeyBindings::default());
}
