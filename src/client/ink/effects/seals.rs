//! A name on a seal, and the verdict that a brush writes.

use bevy::prelude::*;

use crate::client::{
    ink::brush::{Ink, Painter, Patch, Pen, Written},
    ui::palette,
};

impl Painter<'_, '_> {
    /// The name runs downward.
    pub fn seal(&mut self, name: &[char], middle: Vec2, side: f32, colour: Color) {
        self.picture(&self.art.seal, middle, Vec2::splat(side), colour);
        let (count, ink) = (name.len() as f32, Ink::bare(palette::TILE));
        let em = side * (0.8 / count).min(0.66);
        for (place, &character) in name.iter().enumerate() {
            let at = middle + Vec2::Y * em * 0.92 * (place as f32 + (1.0 - count) / 2.0);
            self.character(Written { character, em, ink }, at);
        }
    }

    /// The seal comes down, stays, and fades.
    pub fn stamp(&mut self, name: &[char], middle: Vec2, side: f32, colour: Color, share: f32) {
        let fallen = if self.calm { 1.0 } else { (share * 9.0).min(1.0) };
        let pen = Pen::at(middle).turned(-0.1).scaled(2.0 - fallen * fallen);
        self.with(pen.faded(fallen.min(3.0 * (1.0 - share))), |painter| {
            painter.seal(name, Vec2::ZERO, side, colour)
        });
    }

    /// `share` is how much of it has been written.
    pub fn verdict(&mut self, written: Written, middle: Vec2, share: f32) {
        let (share, em) = (if self.calm { 1.0 } else { share }, written.em);
        let wash = palette::TILE.with_alpha((share * 5.0).min(0.9));
        self.patch(Patch::Wash, middle, Vec2::splat(em * 1.9), wash);
        let tip = self.write(written, middle, share);
        if share < 1.0 {
            self.with(Pen::at(tip).turned(0.5), |brush| {
                let handle = Vec2::new(0.05, 0.7) * em;
                brush.patch(Patch::Rounded, Vec2::NEG_Y * em * 0.58, handle, palette::DARK_WOOD);
                brush.picture(
                    &brush.art.drop,
                    Vec2::NEG_Y * em * 0.13,
                    Vec2::new(0.16, -0.28) * em,
                    palette::INK,
                );
            });
        }
    }
}
