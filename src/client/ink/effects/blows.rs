//! Cuts, arrows and skills. `height` is that of a common soldier, and `forward` is 1 for a blow to the right.

use bevy::prelude::*;

use super::marks::{ease_out, fading, scatter};
use crate::client::{
    ink::brush::{Painter, Patch, Pen},
    ui::palette,
};

pub(crate) const HIT_SECONDS: f32 = 0.36;
const FLECKS: u32 = 5;

impl Painter<'_, '_> {
    /// The arc of a blade, just before its victim.
    pub fn cut(&mut self, victim: Vec2, forward: f32, height: f32, colour: Color, share: f32) {
        let swept = ease_out(share * 1.6);
        let pen = Pen::at(victim - Vec2::X * forward * height * (0.75 - 0.3 * swept));
        self.with(pen.turned(forward * (swept - 0.7) * 0.7).faded(fading(share)), |painter| {
            let size = Vec2::new(forward * 0.72, 0.7 + 0.6 * swept) * height;
            painter.picture(&painter.art.slash, Vec2::ZERO, size, colour)
        });
    }

    /// One great stroke.
    pub fn cleave(&mut self, middle: Vec2, forward: f32, height: f32, share: f32) {
        self.cut(middle + Vec2::X * forward * height, forward, 2.6 * height, palette::INK, share);
    }

    /// Ink that flies from a blow, on its far side.
    pub fn flecks(&mut self, at: Vec2, forward: f32, height: f32, seed: u32, share: f32) {
        for fleck in 0..if self.calm { 0 } else { FLECKS } {
            let [angle, speed, size] = [0, 1, 2].map(|part| scatter(seed * 31 + fleck * 3 + part));
            let way = Vec2::from_angle(angle * 2.0 - 0.35) * Vec2::new(forward, 1.0);
            let flown =
                way * (0.85 + speed * 0.8) * ease_out(share) + Vec2::Y * share * share * 0.3;
            let tint = palette::INK.with_alpha(fading(share) * 0.85);
            self.patch(
                Patch::Disc,
                at + flown * height,
                Vec2::splat((0.09 + size * 0.08) * height),
                tint,
            );
        }
    }

    pub fn arrow(&mut self, [from, to]: [Vec2; 2], height: f32, share: f32) {
        let lift = Vec2::NEG_Y * (from.distance(to) * 0.8).min(4.0 * height);
        let at = from.lerp(to, share) + lift * share * (1.0 - share);
        let heading = to - from + lift * (1.0 - 2.0 * share);
        self.with(Pen::at(at).turned(heading.to_angle()), |painter| {
            painter.picture(
                &painter.art.arrow,
                Vec2::ZERO,
                Vec2::new(0.95, 0.2) * height,
                palette::INK,
            )
        });
    }

    /// A line through one man and into the next.
    pub fn pierce(&mut self, [from, to]: [Vec2; 2], height: f32, share: f32) {
        let tip = from.lerp(to, ease_out(share * 2.5));
        let pen = Pen::at(from.midpoint(tip)).turned((to - from).to_angle()).faded(fading(share));
        self.with(pen, |painter| {
            let size = Vec2::new(from.distance(tip), 0.34 * height);
            painter.picture(&painter.art.strike_line, Vec2::ZERO, size, palette::OCHRE)
        });
    }

    pub fn ring(&mut self, middle: Vec2, side: f32, colour: Color, share: f32) {
        self.burst(&self.art.ring, middle, Vec2::splat(side), colour, share);
    }

    /// A picture that swells, and then fades.
    pub fn burst(
        &mut self,
        image: &Handle<Image>,
        middle: Vec2,
        size: Vec2,
        colour: Color,
        share: f32,
    ) {
        let scale = if self.calm { 1.0 } else { 0.3 + 0.7 * ease_out(share * 2.5) };
        self.picture(
            image,
            middle,
            size * scale,
            colour.with_alpha(colour.alpha() * fading(share)),
        );
    }

    /// A word that rises and fades.
    pub fn rising_word(&mut self, text: &str, colour: Color, from: Vec2, share: f32) {
        self.with(Pen::at(Vec2::ZERO).faded(3.0 * (1.0 - share)), |painter| {
            painter.print(text, colour, from - Vec2::Y * 12.0 * ease_out(share))
        });
    }
}
