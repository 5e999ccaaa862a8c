//! A setting that goes up and down by steps.

use bevy::prelude::*;

use super::Account;
use crate::{
    client::{
        text::{TextKey, key},
        ui::{ButtonLook, Kit, OnTap, Parent, TOUCH_TARGET, TextSize, palette, row, sized, square},
    },
    profile::{LOUDEST, Settings, UI_SCALES},
};

#[derive(Clone, Copy)]
pub(crate) struct Stepper {
    /// Its id also names the buttons in the UI map.
    name: TextKey,
    value: fn(&mut Settings) -> &mut u8,
    range: [u8; 2],
}

impl Stepper {
    pub const MUSIC: Self =
        Self { name: key!("music"), value: |settings| &mut settings.music, range: [0, LOUDEST] };
    pub const EFFECTS: Self = Self {
        name: key!("effects"),
        value: |settings| &mut settings.effects,
        range: [0, LOUDEST],
    };
    pub const UI_SCALE: Self =
        Self { name: key!("ui-scale"), value: |settings| &mut settings.ui_scale, range: UI_SCALES };
    const STEP: i8 = 10;

    fn stepped(self, value: u8, by: i8) -> u8 {
        value.saturating_add_signed(by).clamp(self.range[0], self.range[1])
    }
}

impl Kit<'_> {
    pub fn stepper(&self, parent: &mut Parent, account: &Account, stepper: Stepper) {
        let now = *(stepper.value)(&mut account.profile().settings.clone());
        let button = |way: &str, sign: &str, by: i8| {
            let step = OnTap::run(move |world| {
                world
                    .resource_mut::<Account>()
                    .adjust(|settings| *(stepper.value)(settings) = stepper.stepped(now, by))
            });
            let look = ButtonLook::plain_if(stepper.stepped(now, by) != now);
            self.button(
                &format!("{}-{way}", stepper.name.id()),
                square(TOUCH_TARGET),
                look,
                sign.into(),
                step,
            )
        };
        let label = self.label(self.words.get(stepper.name), TextSize::Large, palette::INK);
        parent.spawn((
            Node { flex_wrap: FlexWrap::Wrap, justify_content: JustifyContent::End, ..row(0.0) },
            children![
                (Node { flex_grow: 1.0, flex_basis: px(0), ..default() }, children![label]),
                button("down", "−", -Stepper::STEP),
                (
                    sized(48.0, TOUCH_TARGET),
                    children![self.label(format!("{now}%"), TextSize::Large, palette::INK)]
                ),
                button("up", "+", Stepper::STEP),
            ],
        ));
    }
}
