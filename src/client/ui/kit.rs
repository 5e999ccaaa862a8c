//! The `Kit` that every screen is built with, and its text and bars. Widgets add their own methods.

use bevy::{ecs::system::SystemParam, prelude::*, text::LineHeight};

use super::{
    canvas::Canvas,
    nodes::{fill, picture, row, square},
    theme::{Artwork, TextSize, palette},
};
use crate::client::text::Localization;

#[derive(SystemParam)]
pub(crate) struct Kit<'w> {
    pub art: Res<'w, Artwork>,
    pub assets: Res<'w, AssetServer>,
    pub words: Res<'w, Localization>,
    pub canvas: Res<'w, Canvas>,
}

impl Kit<'_> {
    /// Text that wraps.
    pub fn text(
        &self,
        text: impl Into<String>,
        style: TextSize,
        colour: Color,
    ) -> (Text, TextFont, TextColor, TextShadow, LineHeight) {
        let face = if style >= TextSize::BrushSmall { &self.art.brush } else { &self.art.text };
        let font = TextFont {
            font: face.clone().into(),
            font_size: FontSize::Px(style.size()),
            ..default()
        };
        // At a pixel a unit one pass of these thin strokes is too pale, so they are drawn twice.
        let twice = if self.canvas.scale < 1.5 && style != TextSize::BrushTitle {
            colour
        } else {
            Color::NONE
        };
        (
            Text::new(with_numbers_attached(&text.into())),
            font,
            TextColor(colour),
            TextShadow { offset: Vec2::ZERO, color: twice },
            LineHeight::RelativeToFont(1.2),
        )
    }

    /// A few words, which wrap only if there is no room for them.
    pub fn label(&self, text: impl Into<String>, style: TextSize, colour: Color) -> impl Bundle {
        self.text(text, style, colour)
    }

    /// Text that stays on one line, even in a node of no size.
    pub fn tag(&self, text: impl Into<String>, style: TextSize, colour: Color) -> impl Bundle {
        (self.text(text, style, colour), TextLayout::no_wrap())
    }

    /// Centred text that wraps.
    pub fn prose(&self, text: impl Into<String>, style: TextSize, colour: Color) -> impl Bundle {
        (self.text(text, style, colour), TextLayout::justify(Justify::Center))
    }

    /// A path, which may have to break anywhere.
    pub fn path(&self, path: &std::path::Path) -> impl Bundle {
        (
            self.text(path.display().to_string(), TextSize::Body, palette::MUTED),
            TextLayout::linebreak(LineBreak::AnyCharacter),
        )
    }

    /// An icon followed by a figure.
    pub fn figure(
        &self,
        icon: &Handle<Image>,
        text: String,
        style: TextSize,
        colour: Color,
    ) -> impl Bundle {
        let side = if style == TextSize::Figure { 20.0 } else { 14.0 };
        (
            row(3.0),
            children![(square(side), picture(icon, Color::WHITE)), self.tag(text, style, colour)],
        )
    }

    /// A brush stroke that is `share` of the way across its node.
    pub fn bar(&self, share: f32, colour: Color) -> impl Bundle {
        let filled = Node { width: percent(100.0 * share.clamp(0.0, 1.0)), ..fill() };
        let track = palette::INK.with_alpha(0.2);
        children![
            (fill(), picture(&self.art.stroke, track)),
            (filled, picture(&self.art.stroke, colour))
        ]
    }
}

/// Keeps each number on the line of the word before it, so that none is left alone on its own.
///
/// The layout would still break at an ordinary no-break space. Our fonts make this narrow one as wide as any other.
fn with_numbers_attached(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    for (place, word) in text.split(' ').enumerate() {
        let is_number = word
            .trim_start_matches(['+', '−', '×'])
            .starts_with(|first: char| first.is_ascii_digit());
        joined.extend((place > 0).then_some(if is_number { '\u{202f}' } else { ' ' }));
        joined += word;
    }
    joined
}
