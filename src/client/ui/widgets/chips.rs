//! A row of buttons of which one is chosen, and the caption over it.

use std::fmt::Debug;

use bevy::prelude::*;

use super::button::ButtonLook;
use crate::client::{
    text::TextKey,
    ui::{
        input::{OnTap, TOUCH_TARGET},
        kit::Kit,
        nodes::{Parent, row, spread, stack},
        theme::{TextSize, palette},
    },
};

const CHIP_GAP: f32 = 3.0;

impl Kit<'_> {
    /// A card's title, with a note at its right.
    pub fn caption(&self, title: String, note: String) -> impl Bundle {
        (
            spread(),
            children![
                self.label(title, TextSize::Large, palette::INK),
                self.label(note, TextSize::Body, palette::OCHRE)
            ],
        )
    }

    /// Each is a control's name, its label, whether it is chosen, and its tap.
    pub fn chips(
        &self,
        parent: &mut Parent,
        in_a_row: usize,
        chips: impl Iterator<Item = (String, String, bool, OnTap)>,
    ) {
        let mut chips = chips.peekable();
        parent.spawn(Node { width: percent(100), ..stack(CHIP_GAP) }).with_children(|rows| {
            while chips.peek().is_some() {
                rows.spawn(row(CHIP_GAP)).with_children(|line| {
                    let node = Node {
                        flex_grow: 1.0,
                        flex_basis: px(0),
                        height: px(TOUCH_TARGET),
                        padding: UiRect::horizontal(px(2)),
                        ..row(0.0)
                    };
                    for _ in 0..in_a_row {
                        let Some((name, label, chosen, tap)) = chips.next() else {
                            line.spawn(Node { border: UiRect::all(px(1)), ..node.clone() });
                            continue;
                        };
                        let style =
                            match (self.words.glosses(), in_a_row <= 4, label.contains('\n')) {
                                (false, _, false) => TextSize::Large,
                                (true, false, _) => TextSize::Small,
                                _ => TextSize::Body,
                            };
                        let look = if chosen { ButtonLook::Chosen } else { ButtonLook::Plain };
                        line.spawn((
                            look.frame(name, node.clone(), tap),
                            children![self.prose(label, style, look.ink())],
                        ));
                    }
                });
            }
        });
    }

    /// One row, named `control-Variant` in the UI map.
    pub fn choices<T: Copy + PartialEq + Debug>(
        &self,
        parent: &mut Parent,
        control: &str,
        label: fn(T) -> TextKey,
        all: &[T],
        chosen: T,
        tap: impl Fn(T) -> OnTap,
    ) {
        let chips = all.iter().map(|&each| {
            (format!("{control}-{each:?}"), self.words.get(label(each)), each == chosen, tap(each))
        });
        let rows = all.len().div_ceil(6);
        self.chips(parent, all.len().div_ceil(rows), chips);
    }
}
