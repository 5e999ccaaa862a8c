//! The colours of the sides, and the colours and icons of the characters.

use bevy::prelude::*;

use crate::{
    client::ui::{Artwork, palette},
    record::Side,
    tables::glyph::Glyph,
};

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

/// The picture of a character that can be trained, for those who do not read it.
pub(crate) fn glyph_icon(art: &Artwork, glyph: Glyph) -> Option<&Handle<Image>> {
    match glyph {
        Glyph::BLADE => Some(&art.sword),
        Glyph::BOW => Some(&art.bow),
        Glyph::SHIELD => Some(&art.shield),
        Glyph::HORSE => Some(&art.horse),
        _ => None,
    }
}
