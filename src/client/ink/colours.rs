//! The colours of the sides and of the characters.

use bevy::prelude::*;

use crate::{client::ui::palette, record::Side, tables::glyph::Glyph};

pub(crate) fn side_colour(side: Side) -> Color {
    if side == Side::Ours { palette::VERMILION } else { palette::INDIGO }
}

pub(crate) fn glyph_colour(glyph: Glyph) -> Color {
    match glyph {
        Glyph::BLADE => palette::VERMILION,
        Glyph::BOW => palette::JADE,
        Glyph::SHIELD => palette::INDIGO,
        Glyph::HORSE => palette::OCHRE,
        _ => palette::PLUM,
    }
}
