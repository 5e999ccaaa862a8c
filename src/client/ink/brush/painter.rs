//! Adds small pictures to a drawing, each over those before it. Lengths are design units, with y downward.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{atlas::Baker, bake::Patch};
use crate::client::{
    text::Localization,
    ui::{Artwork, Canvas, DisplaySettings},
};

const WHOLE: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };

/// What is painted in this frame. It is shown with sprites if it has a `SpriteLayer`, or else with nodes.
#[derive(Component, Default)]
pub(crate) struct Drawing(pub(super) Vec<Quad>);

#[derive(Clone, PartialEq)]
pub(crate) struct Quad {
    /// `None` for the atlas.
    pub image: Option<Handle<Image>>,
    /// The part of the image, from 0 to 1.
    pub part: Rect,
    pub middle: Vec2,
    /// A negative side mirrors it.
    pub size: Vec2,
    pub turn: Rot2,
    pub tint: Color,
}

/// Moves, turns, scales and fades whatever is painted with it.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    origin: Vec2,
    turn: Rot2,
    scale: f32,
    alpha: f32,
}

impl Pen {
    pub fn at(origin: Vec2) -> Self {
        Self { origin, turn: Rot2::IDENTITY, scale: 1.0, alpha: 1.0 }
    }

    /// Clockwise.
    pub fn turned(self, radians: f32) -> Self {
        if radians == 0.0 { self } else { Self { turn: Rot2::radians(radians), ..self } }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub fn faded(self, alpha: f32) -> Self {
        Self { alpha: alpha.clamp(0.0, 1.0), ..self }
    }

    fn place(self, point: Vec2) -> Vec2 {
        self.origin + self.turn * point * self.scale
    }
}

/// Hands out painters.
#[derive(SystemParam)]
pub(crate) struct Easel<'w> {
    baker: Baker<'w>,
    words: Res<'w, Localization>,
    canvas: Res<'w, Canvas>,
    display: Res<'w, DisplaySettings>,
}

impl<'w> Easel<'w> {
    /// Wipes the drawing.
    pub fn painter<'a>(&'a mut self, drawing: &'a mut Drawing) -> Painter<'a, 'w> {
        drawing.0.clear();
        Painter {
            quads: &mut drawing.0,
            art: Res::clone(&self.baker.art).into_inner(),
            words: &self.words,
            calm: self.display.reduced_motion,
            density: self.canvas.scale * self.canvas.density,
            baker: &mut self.baker,
            pen: Pen::at(Vec2::ZERO),
            clip: None,
        }
    }
}

pub(crate) struct Painter<'a, 'w> {
    pub art: &'a Artwork,
    pub words: &'a Localization,
    /// The player wants less motion.
    pub calm: bool,
    /// Nothing is painted outside it.
    pub clip: Option<Rect>,
    /// Physical pixels to a design unit.
    pub(super) density: f32,
    pub(super) baker: &'a mut Baker<'w>,
    quads: &'a mut Vec<Quad>,
    pen: Pen,
}

impl Painter<'_, '_> {
    /// Paints with `pen`, which is itself moved by the present one.
    pub fn with(&mut self, pen: Pen, paint: impl FnOnce(&mut Self)) {
        let outer = self.pen;
        self.pen = Pen {
            origin: outer.place(pen.origin),
            turn: outer.turn * pen.turn,
            scale: outer.scale * pen.scale,
            alpha: outer.alpha * pen.alpha,
        };
        paint(self);
        self.pen = outer;
    }

    /// A negative side mirrors it.
    pub fn picture(&mut self, image: &Handle<Image>, middle: Vec2, size: Vec2, tint: Color) {
        self.push(Some(image.clone()), WHOLE, middle, size, tint);
    }

    pub fn patch(&mut self, patch: Patch, middle: Vec2, size: Vec2, tint: Color) {
        if let Some(region) = self.baker.patch(patch) {
            self.push(None, region.part, middle, size, tint);
        }
    }

    pub fn line(&mut self, [from, to]: [Vec2; 2], width: f32, tint: Color) {
        self.with(Pen::at(from.midpoint(to)).turned((to - from).to_angle()), |painter| {
            painter.patch(Patch::Rounded, Vec2::ZERO, Vec2::new(from.distance(to), width), tint)
        });
    }

    pub(super) fn push(
        &mut self,
        image: Option<Handle<Image>>,
        part: Rect,
        middle: Vec2,
        size: Vec2,
        tint: Color,
    ) {
        let Pen { turn, scale, alpha, .. } = self.pen;
        let tint = if alpha < 1.0 { tint.with_alpha(tint.alpha() * alpha) } else { tint };
        let mut quad =
            Quad { image, part, middle: self.pen.place(middle), size: size * scale, turn, tint };
        if alpha > 0.0 && self.clip.is_none_or(|clip| quad.crop(clip)) {
            self.quads.push(quad);
        }
    }
}

impl Quad {
    /// Cuts an upright one to `clip`, and says whether any is left. A turned one stays or goes by its middle.
    fn crop(&mut self, clip: Rect) -> bool {
        let half = self.size.abs() / 2.0;
        let (min, max) = (self.middle - half, self.middle + half);
        if self.turn.sin != 0.0 || min.cmpge(clip.min).all() && max.cmple(clip.max).all() {
            return self.middle.cmpge(clip.min).all() && self.middle.cmple(clip.max).all();
        }
        let left = Rect { min, max }.intersect(clip);
        let in_image = |corner: Vec2| {
            self.part.center() + (corner - self.middle) / self.size * self.part.size()
        };
        self.part = Rect::from_corners(in_image(left.min), in_image(left.max));
        (self.middle, self.size) = (left.center(), left.size().copysign(self.size));
        !left.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cropped_picture_keeps_the_part_that_was_inside_mirrored_or_not() {
        // From x = 0 to 40, of which 0 to 10 is kept: the image's first quarter, or mirrored its last.
        for (width, part) in [(40.0, [0.0, 0.25]), (-40.0, [0.75, 1.0])] {
            let (middle, size) = (Vec2::new(20.0, 5.0), Vec2::new(width, 10.0));
            let mut quad = Quad {
                image: None,
                part: WHOLE,
                middle,
                size,
                turn: Rot2::IDENTITY,
                tint: Color::WHITE,
            };
            assert!(!quad.clone().crop(Rect::new(50.0, 0.0, 60.0, 10.0)));
            assert!(quad.crop(Rect::new(-5.0, 0.0, 10.0, 10.0)));
            assert_eq!((quad.middle.x, quad.size.x), (5.0, width / 4.0));
            assert_eq!([quad.part.min.x, quad.part.max.x], part);
        }
    }
}
