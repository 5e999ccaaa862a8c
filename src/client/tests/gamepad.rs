//! A gamepad alone finds its way round the screens and plays a battle.

use std::collections::BTreeSet;

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::{GamepadButton::*, *},
};

use super::rig::{Rig, saved_at};
use crate::{
    client::{
        account::Account,
        platform::Device,
        ui::{Focus, Menu, OnTap, Screen},
    },
    profile::Shortcut,
    record::Action,
};

fn plug_in(rig: &mut Rig) -> Entity {
    let pad = rig.app.world_mut().spawn_empty().id();
    let connection =
        GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
    rig.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
    rig.frames(2);
    pad
}

fn push(rig: &mut Rig, pad: Entity, buttons: &[GamepadButton]) {
    for (button, value) in buttons.iter().flat_map(|&button| [(button, 1.0), (button, 0.0)]) {
        let change = RawGamepadButtonChangedEvent::new(pad, button, value);
        rig.app.world_mut().write_message(RawGamepadEvent::Button(change));
        rig.frames(2);
    }
}

#[test]
fn it_lays_the_tutorials_road_starts_the_battle_and_opens_the_menu() {
    let folder = saved_at(1, |_| {});
    let mut rig = Rig::launch(Device::Desktop, "1280x720", &folder.0);
    let pad = plug_in(&mut rig);
    push(&mut rig, pad, &[South, South]);
    assert_eq!(rig.place().0, Screen::Battle);
    // The cursor starts above the camp. Two steps down is the hand's middle card, and a pick returns it to the camp.
    for card in 0..3 {
        push(&mut rig, pad, &[DPadDown; 4]);
        push(&mut rig, pad, &[DPadLeft; 2][card..]);
        push(&mut rig, pad, &[South]);
        push(&mut rig, pad, &[DPadUp; 3][..=card]);
        push(&mut rig, pad, &[South]);
    }
    push(&mut rig, pad, &[Start]);
    assert!(matches!(
        rig.actions()[..],
        [Action::Place { .. }, Action::Place { .. }, Action::Place { .. }, Action::Start]
    ));
    push(&mut rig, pad, &[East]);
    assert!(rig.place().1 == Menu::Pause && rig.shows("Gamepad"));
}

#[test]
fn it_scrolls_a_page_of_text_and_its_focus_and_scroll_survive_a_change() {
    let folder = saved_at(21, |_| {});
    let mut rig = Rig::launch(Device::Desktop, "360x640", &folder.0);
    let pad = plug_in(&mut rig);
    rig.press(&["to-Codex", "chapter-Field"]);
    let top = rig.area("chapter-Skills").min.y;
    push(&mut rig, pad, &[DPadDown; 8]);
    assert!(rig.area("chapter-Skills").min.y < top - 200.0);

    push(&mut rig, pad, &[East]);
    rig.press(&["to-Settings", "screen-Keys"]);
    push(&mut rig, pad, &[LeftTrigger, LeftTrigger]);
    let buttons = |rig: &mut Rig| {
        BTreeSet::from_iter(
            rig.app.world_mut().query_filtered::<Entity, With<OnTap>>().iter(rig.app.world()),
        )
    };
    let (before, place) = (buttons(&mut rig), rig.area("keys-reset"));
    rig.app
        .world_mut()
        .resource_mut::<Account>()
        .adjust(|settings| _ = settings.keys.bind(Shortcut::Reroll, "F9"));
    rig.frames(3);
    assert!(rig.shows("F9"));
    assert_eq!((buttons(&mut rig), rig.area("keys-reset")), (before, place));
    assert!(
        place.max.y <= 640.0
            && rig.app.world().resource::<Focus>().0.as_deref() == Some("keys-reset")
    );
}
