//! Settings: language, display, sound, keys, and the save's export and import.

mod import;
mod key_bindings;
mod replace_save;

use bevy::prelude::*;

use super::export::ExportAccount;
use crate::{
    client::{
        account::{Account, Quit, Stepper, switch_language},
        platform::{Device, Platform},
        text::{TextKey, key, key_of},
        ui::{
            ButtonLook, GAP, Kit, OnTap, OpenScreen, Pages, Parent, Screen, TOUCH_TARGET, TextSize,
            details, palette, row, sized, stack,
        },
    },
    profile::{FrameRate, Settings},
};

type Switch = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(TextKey, Switch); 3] = [
    (key!("full-screen"), |settings| &mut settings.full_screen),
    (key!("reduced-motion"), |settings| &mut settings.reduced_motion),
    (key!("damage-numbers"), |settings| &mut settings.damage_numbers),
];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((import::plugin, replace_save::plugin, key_bindings::plugin))
        .add_page(Screen::Settings, build);
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>, platform: Res<Platform>) {
    let (words, mut settings) = (&kit.words, account.profile().settings.clone());
    kit.page(&mut commands, Screen::Settings, None, |body| {
        body.spawn(kit.card(stack(GAP))).with_children(|card| {
            draw_setting(
                card,
                &kit,
                key!("language"),
                ButtonLook::Plain,
                key!("this-language"),
                switch_language(),
            );
            if platform.device.is_phone() {
                let other = if settings.frame_rate == FrameRate::Sixty {
                    FrameRate::Thirty
                } else {
                    FrameRate::Sixty
                };
                let change = OnTap::run(move |world| {
                    world.resource_mut::<Account>().adjust(|settings| settings.frame_rate = other)
                });
                draw_setting(
                    card,
                    &kit,
                    key!("frame-rate"),
                    ButtonLook::Plain,
                    key_of::frames(settings.frame_rate),
                    change,
                );
            }
            let applies = |(name, _): &(TextKey, Switch)| {
                *name != key!("full-screen") || platform.device == Device::Desktop
            };
            for (name, switch) in SWITCHES.into_iter().filter(applies) {
                let flip = OnTap::run(move |world| {
                    world.resource_mut::<Account>().adjust(|settings| *switch(settings) ^= true)
                });
                let (look, state) = if *switch(&mut settings) {
                    (ButtonLook::Chosen, key!("on"))
                } else {
                    (ButtonLook::Plain, key!("off"))
                };
                draw_setting(card, &kit, name, look, state, flip);
            }
            if !platform.device.is_phone() {
                card.spawn(row(GAP)).with_children(|choices| {
                    choices.spawn(kit.choice(
                        key!("screen-Keys"),
                        ButtonLook::Plain,
                        OnTap::trigger(OpenScreen(Screen::Keys)),
                    ));
                    if platform.device.can_quit() {
                        choices.spawn(kit.choice(
                            key!("quit"),
                            ButtonLook::Plain,
                            OnTap::trigger(Quit),
                        ));
                    }
                });
            }
        });
        body.spawn(kit.card(stack(GAP))).with_children(|card| {
            [Stepper::MUSIC, Stepper::EFFECTS, Stepper::UI_SCALE]
                .into_iter()
                .for_each(|stepper| kit.stepper(card, &account, stepper));
            let Some(dir) = platform.data_dir.clone().filter(|_| !platform.is_throwaway) else {
                card.spawn(kit.text(
                    words.get(key!("save-throwaway")),
                    TextSize::Body,
                    palette::ROAD,
                ));
                return;
            };
            let about = if platform.device.is_browser() {
                key!("save-about-Browser")
            } else {
                key!("save-about")
            };
            card.spawn(kit.text(words.get(about), TextSize::Body, palette::ROAD));
            if platform.device == Device::Desktop {
                card.spawn(kit.path(&dir));
            }
            card.spawn((
                row(GAP),
                children![
                    kit.choice(key!("export"), ButtonLook::Plain, OnTap::trigger(ExportAccount)),
                    kit.choice(
                        key!("import"),
                        ButtonLook::Plain,
                        OnTap::trigger(OpenScreen(Screen::Import))
                    )
                ],
            ));
        });
    });
}

fn draw_setting(
    card: &mut Parent,
    kit: &Kit,
    name: TextKey,
    look: ButtonLook,
    state: TextKey,
    tap: OnTap,
) {
    let button = kit.button(name.id(), sized(84.0, TOUCH_TARGET), look, kit.words.get(state), tap);
    card.spawn((
        row(GAP),
        children![
            (details(), children![kit.label(kit.words.get(name), TextSize::Large, palette::INK)]),
            button
        ],
    ));
}
