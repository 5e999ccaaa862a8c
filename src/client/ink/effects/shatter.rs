//! A soldier breaks into his strokes, which scatter and settle as stains.

use bevy::prelude::*;

use super::marks::{ease_out, scatter};
use crate::{
    client::{
        ink::{
            brush::{Ink, Painter, Pen, Written},
            colours::side_colour,
            soldier::{Look, facing},
        },
        ui::palette,
    },
    tables::glyph::Glyph,
};

pub(crate) const SHATTER_SECONDS: f32 = 0.9;
const STAIN_ALPHA: f32 = 0.22;

/// What a soldier was as he fell.
#[derive(Clone)]
pub(crate) struct Wreck {
    /// Each character, with its place from `middle` and its colour.
    pieces: Vec<(Written, Vec2, Color)>,
    pub middle: Vec2,
    height: f32,
    /// His strokes fly this way.
    backward: f32,
    seed: u32,
}

impl Wreck {
    pub fn of(look: &Look, middle: Vec2, height: f32, seed: u32) -> Self {
        let (ink, forward) = (Ink::bare(Color::WHITE), facing(look.side));
        let body = look
            .characters(height)
            .map(|(written, at)| (Written { ink, ..written }, at, side_colour(look.side)));
        let weapon = [(look.blade, Glyph::BLADE), (look.bow, Glyph::BOW)]
            .into_iter()
            .find(|&(layers, _)| layers > 0);
        let weapon = weapon.map(|(_, glyph)| {
            let written = Written { character: glyph.into(), em: height * 0.65, ink };
            (written, Vec2::new(forward * 0.6, -0.3) * height, palette::INK)
        });
        Self { pieces: body.chain(weapon).collect(), middle, height, backward: -forward, seed }
    }
}

impl Painter<'_, '_> {
    /// At a `share` of 1 only the first `staining` strokes are left.
    pub fn shatter(&mut self, wreck: &Wreck, share: f32, staining: usize) {
        let (flown, mut place) = (if self.calm { 0.0 } else { ease_out(share) }, 0);
        let settled = ((share - 0.4) / 0.6).max(0.0);
        for &(written, at, colour) in &wreck.pieces {
            for stroke in 0..self.stroke_count(written.character) {
                let last_alpha = if place < staining { STAIN_ALPHA } else { 0.0 };
                if last_alpha == 0.0 && share >= 1.0 {
                    return;
                }
                let [across, down, spin] =
                    [0, 1, 2].map(|part| scatter(wreck.seed * 97 + place as u32 * 3 + part));
                let [from, to] = self.stroke_ends(written, stroke);
                let pivot = from.midpoint(to);
                let throw = Vec2::new(wreck.backward * 0.45 + across * 1.7, 0.3 + down * 1.2)
                    * wreck.height
                    + pivot * 0.5;
                let hop = Vec2::Y * wreck.height * 1.6 * flown * (1.0 - flown);
                let pen = Pen::at(wreck.middle + at + pivot + throw * flown - hop)
                    .turned(spin * 5.0 * flown);
                let tint = colour.with_alpha(1.0.lerp(last_alpha, settled));
                self.with(pen, |painter| {
                    painter.strokes(written, stroke..stroke + 1, -pivot, tint)
                });
                place += 1;
            }
        }
    }
}
