//! A general or a soldier at rest, for the screens outside a battle.

use bevy::prelude::*;

use super::soldier_drawing::draw_figure;
use crate::{
    client::ui::{Kit, Parent, TextSize, around, palette, picture, square},
    record::Side,
    rules::build::Build,
    tables::{
        content::{Colour, Content},
        glyph::{General, Glyph, Spelling},
    },
};

impl Kit<'_> {
    /// A general's name on a seal; grey if he is not to be had.
    pub fn portrait(
        &self,
        content: &Content,
        general: General,
        side: f32,
        lit: bool,
    ) -> impl Bundle {
        let name: String = general.halves().map(|half| half.to_string()).join("\n");
        let ink = match content.general(general).filter(|_| lit).map(|row| row.colour) {
            None => palette::HAIRLINE.darker(0.12),
            Some(Colour::Vermilion) => palette::VERMILION,
            Some(Colour::Ochre) => palette::OCHRE,
            Some(Colour::Ink) => palette::INK,
            Some(Colour::Jade) => palette::JADE,
            Some(Colour::Indigo) => palette::INDIGO,
            Some(Colour::Plum) => palette::PLUM,
        };
        let scale = UiTransform::from_scale(Vec2::splat(side / 102.0));
        (
            square(side),
            picture(&self.art.seal, ink),
            children![(self.label(name, TextSize::BrushLarge, palette::TILE), scale)],
        )
    }

    /// One of our soldiers, standing still.
    pub fn pose(&self, parent: &mut Parent, content: &Content, feet: Vec2, glyphs: &[Glyph]) {
        let build = Build::spelled(content, &Spelling(glyphs.to_vec()));
        let weapons = [Glyph::BLADE, Glyph::BOW].map(|weapon| build.layers(weapon) > 0);
        parent
            .spawn(around(feet, 0.0, 0.0))
            .with_children(|place| _ = draw_figure(place, self, Side::Ours, &build, weapons, None));
    }
}
