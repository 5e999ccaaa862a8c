//! Effects that are playing, each for a set time.

use crate::client::ink::brush::Painter;

#[derive(Default)]
pub(crate) struct Marks(Vec<Mark>);

struct Mark {
    age: f32,
    lasts: f32,
    paint: Box<dyn Fn(&mut Painter, f32) + Send + Sync>,
}

impl Marks {
    pub fn add(&mut self, lasts: f32, paint: impl Fn(&mut Painter, f32) + Send + Sync + 'static) {
        self.add_after(0.0, lasts, paint);
    }

    pub fn add_after(
        &mut self,
        wait: f32,
        lasts: f32,
        paint: impl Fn(&mut Painter, f32) + Send + Sync + 'static,
    ) {
        self.0.push(Mark { age: -wait, lasts, paint: Box::new(paint) });
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|mark| mark.age += seconds);
        self.0.retain(|mark| mark.age < mark.lasts);
    }

    pub fn paint(&self, painter: &mut Painter) {
        for mark in self.0.iter().filter(|mark| mark.age >= 0.0) {
            (mark.paint)(painter, mark.age / mark.lasts);
        }
    }
}

/// From −0.5 to 0.5, with no pattern that the eye can find.
pub(crate) fn scatter(number: u32) -> f32 {
    (number.wrapping_mul(2_654_435_761).rotate_left(13).wrapping_mul(2_246_822_519) >> 16) as f32
        / 65_536.0
        - 0.5
}

/// Quick at first, and slowing to 1.
pub(super) fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

/// An alpha that holds, and then falls to 0 over the last half.
pub(super) fn fading(share: f32) -> f32 {
    (2.0 * (1.0 - share)).min(1.0)
}
