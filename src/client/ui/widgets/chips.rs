//! A row of buttons of which one is chosen, and the caption over it.

use std::fmt::Debug;

use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::button::ButtonLook;
use crate::client::{
    text::TextKey,
    ui::{
        input::{OnTap, TOUCH_TARGET},
        kit::Kit,
        nodes::{Parent, row, spread},
        theme::{TextSize, palette},
    },
};

const CHIP_GAP: f32 = 3.0;
/// A row of more is as wide as the page.
const ACROSS_A_CARD: usize = 6;
/// In columns of text. A longer run is Chinese, which can break anywhere.
const LONGEST_WORD: usize = 12;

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

    /// Each is a control's name, its label, whether it is chosen, and its tap. A row has fewer than
    /// `in_a_row` if their longest word needs the room.
    pub fn chips(
        &self,
        parent: &mut Parent,
        in_a_row: usize,
        chips: impl Iterator<Item = (String, String, bool, OnTap)>,
    ) {
        let chips: Vec<_> = chips.collect();
        let words = chips.iter().flat_map(|(_, label, ..)| label.split([' ', '\n']));
        let columns = words.map(|word| word.width().min(LONGEST_WORD)).max().unwrap_or(0);

        let least = (columns as f32 * TextSize::Body.size() / 2.0 + 5.0).max(TOUCH_TARGET);
        let room =
            if in_a_row > ACROSS_A_CARD { self.page_width() } else { self.column_width() - 22.0 };
        let fitting = (((room + CHIP_GAP) / (least + CHIP_GAP)) as usize).clamp(1, in_a_row.max(1));
        let rows = chips.len().div_ceil(fitting).max(1);
        let across = if fitting < in_a_row { chips.len().div_ceil(rows).max(1) } else { fitting };
        let grid = Node {
            display: Display::Grid,
            width: percent(100),
            grid_template_columns: RepeatedGridTrack::flex(across as u16, 1.0),
            row_gap: px(CHIP_GAP),
            column_gap: px(CHIP_GAP),
            ..default()
        };
        parent.spawn(grid).with_children(|grid| {
            for (name, label, chosen, tap) in chips {
                let look = if chosen { ButtonLook::Chosen } else { ButtonLook::Plain };
                let node = Node { padding: UiRect::all(px(2)), ..row(0.0) };
                grid.spawn((
                    look.frame(name, node, tap),
                    children![self.prose(label, TextSize::Body, look.ink())],
                ));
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
