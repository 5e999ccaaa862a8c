//! Settings: language, display, sound, keys, and the save's export and import.

use bevy::prelude::*;

use super::{
    export::ExportAccount,
    frame::{GAP, spread, stack},
};
use crate::{
    client::{
        account::Account,
        kit::{Dial, Kit, Look, OnTap, Parent, TOUCH_TARGET, TextSize, palette, row, sized},
        options::Options,
        preferences::switch_language,
        quit::Quit,
        screen::{Open, Pages, Screen},
    },
    profile::{FrameRate, Settings},
};

type Switch = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(&str, Switch); 3] = [
    ("full-screen", |settings| &mut settings.full_screen),
    ("reduced-motion", |settings| &mut settings.reduced_motion),
    ("damage-numbers", |settings| &mut settings.damage_numbers),
];

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Settings, build);
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>, options: Res<Options>) {
    let (words, mut settings) = (&kit.words, account.profile().settings.clone());
    kit.page(&mut commands, Screen::Settings, None, |body| {
        body.spawn(kit.card(stack(GAP))).with_children(|card| {
            draw_setting(card, &kit, "language", Look::Plain, "this-language", switch_language());
            if options.device.is_phone() {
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
                    "frame-rate",
                    Look::Plain,
                    &format!("frames-{:?}", settings.frame_rate),
                    change,
                );
            }
            let applies =
                |(name, _): &(&str, Switch)| *name != "full-screen" || !options.device.is_phone();
            for (name, switch) in SWITCHES.into_iter().filter(applies) {
                let flip = OnTap::run(move |world| {
                    world.resource_mut::<Account>().adjust(|settings| *switch(settings) ^= true)
                });
                let (look, state) = if *switch(&mut settings) {
                    (Look::Chosen, "on")
                } else {
                    (Look::Plain, "off")
                };
                draw_setting(card, &kit, name, look, state, flip);
            }
            if !options.device.is_phone() {
                card.spawn((
                    row(GAP),
                    children![
                        kit.choice("screen-Keys", Look::Plain, OnTap::trigger(Open(Screen::Keys))),
                        kit.choice("quit", Look::Plain, OnTap::trigger(Quit))
                    ],
                ));
            }
        });
        body.spawn(kit.card(stack(GAP))).with_children(|card| {
            [Dial::MUSIC, Dial::EFFECTS, Dial::UI_SCALE]
                .into_iter()
                .for_each(|dial| kit.dial(card, &account, dial));
            let Some(dir) = options.data_dir().filter(|_| !options.is_throwaway()) else {
                card.spawn(kit.text(words.get("save-throwaway"), TextSize::Body, palette::ROAD));
                return;
            };
            card.spawn(kit.text(words.get("save-about"), TextSize::Small, palette::ROAD));
            if !options.device.is_phone() {
                card.spawn(kit.path(&dir));
            }
            card.spawn((
                row(GAP),
                children![
                    kit.choice("export", Look::Plain, OnTap::trigger(ExportAccount)),
                    kit.choice("import", Look::Plain, OnTap::trigger(Open(Screen::Import)))
                ],
            ));
        });
    });
}

fn draw_setting(card: &mut Parent, kit: &Kit, name: &str, look: Look, state: &str, tap: OnTap) {
    let button = kit.button(name, sized(96.0, TOUCH_TARGET), look, kit.words.get(state), tap);
    card.spawn((
        spread(),
        children![kit.label(kit.words.get(name), TextSize::Large, palette::INK), button],
    ));
}
