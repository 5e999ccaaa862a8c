//! Paints characters: whole, in part, or as the brush writes them.

use std::ops::Range;

use bevy::prelude::*;

use super::{atlas::Region, bake::Ink, outlines::Typeface, painter::Painter};
use crate::client::ui::TextSize;

/// A character, its size and its colour.
#[derive(Clone, Copy)]
pub(crate) struct Written {
    pub character: char,
    pub em: f32,
    pub ink: Ink,
}

impl Painter<'_, '_> {
    pub fn character(&mut self, written: Written, middle: Vec2) {
        self.strokes(written, 0..usize::MAX, middle, Color::WHITE);
    }

    /// Some of a character's strokes, each in its place round the character's `middle`.
    pub fn strokes(&mut self, written: Written, strokes: Range<usize>, middle: Vec2, tint: Color) {
        if let Some(Region { part, area }) = self.region(written, Typeface::Strokes, strokes) {
            self.push(
                None,
                part,
                middle + area.center() * written.em,
                area.size() * written.em,
                tint,
            );
        }
    }

    pub fn stroke_count(&mut self, character: char) -> usize {
        self.baker.outline(character, Typeface::Strokes).strokes.len()
    }

    /// Where the brush comes down for a stroke and where it lifts, from the character's middle.
    pub fn stroke_ends(&mut self, written: Written, stroke: usize) -> [Vec2; 2] {
        let outline = self.baker.outline(written.character, Typeface::Strokes);
        outline
            .strokes
            .get(stroke)
            .map_or(default(), |stroke| stroke.ends.map(|end| end * written.em))
    }

    /// The character when this share of it has been written. It returns where the brush is.
    pub fn write(&mut self, written: Written, middle: Vec2, share: f32) -> Vec2 {
        let strokes = share.clamp(0.0, 1.0) * self.stroke_count(written.character) as f32;
        let (done, along) = (strokes as usize, strokes.fract());
        (0..done)
            .for_each(|stroke| self.strokes(written, stroke..stroke + 1, middle, Color::WHITE));
        let [from, to] = self.stroke_ends(written, done);
        if let Some(Region { part, area }) = self.region(written, Typeface::Strokes, done..done + 1)
        {
            let shown = uncovered(to - from, along);
            let within = |whole: Rect| Rect {
                min: whole.min + shown.min * whole.size(),
                max: whole.min + shown.max * whole.size(),
            };
            let area = within(area);
            self.push(
                None,
                within(part),
                middle + area.center() * written.em,
                area.size() * written.em,
                Color::WHITE,
            );
        }
        middle + from.lerp(to, along)
    }

    /// A row of brushed characters.
    pub fn characters(&mut self, text: &str, em: f32, ink: Ink, middle: Vec2) {
        let first = (1.0 - text.chars().count() as f32) / 2.0;
        for (place, character) in text.chars().enumerate() {
            self.character(
                Written { character, em, ink },
                middle + Vec2::X * (first + place as f32) * em * 0.92,
            );
        }
    }

    /// A word or a number that moves with the picture, at the size of ordinary text.
    pub fn print(&mut self, text: &str, colour: Color, mut middle: Vec2) {
        let em = TextSize::Body.size();
        let mut advance = |character| self.baker.outline(character, Typeface::Print).advance * em;
        let letters: Vec<_> =
            text.chars().map(|character| (character, advance(character))).collect();
        let half = letters.iter().map(|(_, advance)| advance / 2.0).sum::<f32>();
        if let Some(clip) = self.clip {
            middle.x = middle.x.min(clip.max.x - half - 2.0).max(clip.min.x + half + 2.0);
        }
        // All the rims come first, or each would bite into the letter before it.
        for ink in [Ink::printed(colour), Ink::bare(colour)] {
            let mut left = middle - Vec2::X * half;
            for &(character, advance) in &letters {
                let region = self.region(Written { character, em, ink }, Typeface::Print, 0..1);
                if let Some(Region { part, area }) = region {
                    let at = left + Vec2::X * advance / 2.0 + area.center() * em;
                    self.push(None, part, at, area.size() * em, Color::WHITE);
                }
                left.x += advance;
            }
        }
    }

    fn region(
        &mut self,
        written: Written,
        face: Typeface,
        strokes: Range<usize>,
    ) -> Option<Region> {
        self.baker.strokes(
            (written.character, face),
            strokes,
            written.ink,
            written.em * self.density,
        )
    }
}

/// The part of a stroke's box, from 0 to 1, that a brush going this way has passed.
fn uncovered(way: Vec2, along: f32) -> Rect {
    let axis = usize::from(way.y.abs() > way.x.abs());
    let mut shown = Rect { min: Vec2::ZERO, max: Vec2::ONE };
    if way[axis] > 0.0 {
        shown.max[axis] = along;
    } else {
        shown.min[axis] = 1.0 - along;
    }
    shown
}
