//! A region's rules of ground, as they are seen on the field.

use bevy::prelude::*;

use super::{
    land::{Scenery, paint_band},
    picture::FieldPicture,
};
use crate::{
    battle::View,
    client::{
        ink::{
            brush::{Painter, Patch},
            effects::scatter,
        },
        ui::palette,
    },
    tables::{
        grounds::{GroundEffect, Stretch},
        ticks::TICKS_PER_SECOND,
        warfare::Cover,
    },
};

const MUD: Color = Color::srgb_u8(0xC9, 0xC2, 0x78);
const REED: Color = Color::srgb_u8(0x5C, 0x6B, 0x3A);
/// A field has a post every so many units, so that its length can be seen.
const POST_EVERY: f64 = 100.0;

impl FieldPicture {
    pub(super) fn paint_ground_rules(&self, painter: &mut Painter, view: View, scenery: &Scenery) {
        let (snapshot, strip) = (view.snapshot(), self.between_walls());
        let Some(art) = &scenery.land else { return };
        let area = |Stretch(from, to)| {
            let [left, right] = [from, to].map(|share| self.far_edge(share as f32).x);
            Rect::new(left, strip.min.y + 10.0, right, strip.max.y)
        };
        // The battle's own time, so that wind and flames stand still with it.
        let time = if painter.calm { 0.0 } else { view.tick() as f32 / TICKS_PER_SECOND as f32 };
        for rule in &snapshot.ground {
            match rule.effect {
                GroundEffect::Woods { at, .. } => paint_band(painter, art, area(at), Cover::Forest),
                GroundEffect::Marsh { at, .. } => {
                    let size = area(at).size() * Vec2::new(1.3, 1.05);
                    painter.picture(&art.water, area(at).center(), size, MUD.with_alpha(0.65));
                    spots(area(at), 34.0).for_each(|(_, foot)| paint_reeds(painter, foot));
                }
                GroundEffect::Fog { .. } => {
                    for (turn, at) in spots(self.ground(), 70.0) {
                        let drift = Vec2::X * (time * 0.3 + turn as f32).sin() * 14.0;
                        let tint = if turn % 2 == 0 {
                            palette::MUTED.with_alpha(0.3)
                        } else {
                            palette::TILE.with_alpha(0.8)
                        };
                        painter.patch(Patch::Wash, at + drift, Vec2::new(190.0, 52.0), tint);
                    }
                }
                GroundEffect::Wind { .. } => {
                    for (turn, at) in spots(strip, 60.0) {
                        let blown = (time * 0.7 + scatter(turn) + 1.0).fract();
                        let tint = palette::WATER.with_alpha(2.4 * blown * (1.0 - blown));
                        painter.picture(
                            &painter.art.stroke,
                            at + Vec2::X * (blown - 0.5) * 90.0,
                            Vec2::new(54.0, 3.5),
                            tint,
                        );
                    }
                }
                GroundEffect::Field { length } => {
                    for post in 1..(length / POST_EVERY).min(40.0).ceil() as u32 {
                        let foot = self.far_edge((f64::from(post) * POST_EVERY / length) as f32)
                            + Vec2::Y * 10.0;
                        painter.line(
                            [foot, foot.with_y(strip.max.y)],
                            1.0,
                            palette::WOOD.with_alpha(0.7),
                        );
                        painter.picture(
                            &painter.art.flag,
                            foot + Vec2::new(3.0, -6.0),
                            Vec2::new(9.0, 13.0),
                            palette::DARK_WOOD,
                        );
                    }
                }
                GroundEffect::Fire { at, .. } => {
                    let due =
                        snapshot.ground_rules().fire().map_or(0, |fire| fire.due_in(view.tick()));
                    paint_fire(painter, area(at), due, time);
                }
                GroundEffect::River
                | GroundEffect::Flood { .. }
                | GroundEffect::Workshop(_)
                | GroundEffect::Board { .. } => {}
            }
        }
    }
}

/// Numbered places that fill an area, about this far apart and in no pattern.
fn spots(area: Rect, apart: f32) -> impl Iterator<Item = (u32, Vec2)> {
    let counts = (area.size() / apart).round().max(Vec2::ONE).as_uvec2();
    (0..counts.element_product()).map(move |turn| {
        let stray = Vec2::new(scatter(turn * 3), scatter(turn * 3 + 50)) * 0.8;
        let cell = UVec2::new(turn % counts.x, turn / counts.x).as_vec2() + 0.5 + stray;
        (turn, area.min + cell / counts.as_vec2() * area.size())
    })
}

fn paint_reeds(painter: &mut Painter, foot: Vec2) {
    for tip in [Vec2::new(-4.0, -9.0), Vec2::new(0.5, -13.0), Vec2::new(5.0, -8.0)] {
        painter.line([foot, foot + tip], 1.2, REED.with_alpha(0.6));
    }
}

/// Dry grass under the seconds until it catches, or flames.
fn paint_fire(painter: &mut Painter, area: Rect, due: u32, time: f32) {
    let scorch = palette::FLAME.with_alpha(if due == 0 { 0.3 } else { 0.12 });
    painter.patch(Patch::Square, area.center(), area.size(), scorch);
    for (turn, foot) in spots(area, 30.0) {
        if due == 0 {
            painter.flame(foot, 14.0, time + turn as f32 * 0.37);
        } else {
            paint_reeds(painter, foot);
        }
    }
    if due > 0 {
        let top = area.center().with_y(area.min.y - 3.0);
        painter.picture(
            &painter.art.flame,
            top - Vec2::X * 10.0,
            Vec2::new(11.0, 15.0),
            palette::FLAME,
        );
        painter.print(
            &due.div_ceil(TICKS_PER_SECOND).to_string(),
            palette::VERMILION,
            top + Vec2::X * 6.0,
        );
    }
}
