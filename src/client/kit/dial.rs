//! A setting that goes up and down by steps.

use bevy::prelude::*;

use super::{Kit, Look, OnTap, Parent, TOUCH_TARGET, TextSize, palette, row, sized, square};
use crate::{
    client::account::Account,
    profile::{LOUDEST, SMALLEST_UI, Settings},
};

#[derive(Clone, Copy)]
pub(in crate::client) struct Dial {
    /// Also the key of its label.
    name: &'static str,
    value: fn(&mut Settings) -> &mut u8,
    range: [u8; 2],
}

impl Dial {
    pub const MUSIC: Self =
        Self { name: "music", value: |settings| &mut settings.music, range: [0, LOUDEST] };
    pub const EFFECTS: Self =
        Self { name: "effects", value: |settings| &mut settings.effects, range: [0, LOUDEST] };
    pub const UI_SCALE: Self = Self {
        name: "ui-scale",
        value: |settings| &mut settings.ui_scale,
        range: [SMALLEST_UI, 100],
    };
    const STEP: i8 = 10;

    fn turned(self, value: u8, by: i8) -> u8 {
        value.saturating_add_signed(by).clamp(self.range[0], self.range[1])
    }
}

impl Kit<'_> {
    pub fn dial(&self, parent: &mut Parent, account: &Account, dial: Dial) {
        let now = *(dial.value)(&mut account.profile().settings.clone());
        let button = |way: &str, sign: &str, by: i8| {
            let turn = OnTap::run(move |world| {
                world
                    .resource_mut::<Account>()
                    .adjust(|settings| *(dial.value)(settings) = dial.turned(now, by))
            });
            let look = Look::plain_if(dial.turned(now, by) != now);
            self.button(
                &format!("{}-{way}", dial.name),
                square(TOUCH_TARGET),
                look,
                sign.into(),
                turn,
            )
        };
        let label = self.label(self.words.get(dial.name), TextSize::Large, palette::INK);
        parent.spawn((
            row(0.0),
            children![
                (Node { flex_grow: 1.0, ..default() }, children![label]),
                button("down", "−", -Dial::STEP),
                (
                    sized(52.0, TOUCH_TARGET),
                    children![self.label(format!("{now}%"), TextSize::Large, palette::INK)]
                ),
                button("up", "+", Dial::STEP),
            ],
        ));
    }
}
