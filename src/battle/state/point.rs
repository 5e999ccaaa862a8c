//! A place on the field, in plain `f64` arithmetic so that every platform agrees.

use serde::Serialize;

use crate::record::Side;

/// `x` runs from our wall to theirs; `y` is depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn distance_squared(self, other: Self) -> f64 {
        let (x, y) = (other.x - self.x, other.y - self.y);
        x * x + y * y
    }

    pub fn distance(self, other: Self) -> f64 {
        self.distance_squared(other).sqrt()
    }

    /// How far `other` lies along the line from here to `aim`, and how far to one side of it.
    pub fn bearing(self, aim: Self, other: Self) -> (f64, f64) {
        let length = self.distance(aim).max(f64::EPSILON);
        let (along_x, along_y) = ((aim.x - self.x) / length, (aim.y - self.y) / length);
        let (x, y) = (other.x - self.x, other.y - self.y);
        (x * along_x + y * along_y, (x * along_y - y * along_x).abs())
    }

    /// The cosine of the angle from the way that `side` faces to `other`.
    pub fn ahead(self, side: Side, other: Self) -> f64 {
        let (forward, distance) = (
            if side == Side::Ours { other.x - self.x } else { self.x - other.x },
            self.distance(other),
        );
        if distance > 0.0 { forward / distance } else { 1.0 }
    }

    /// The point that lies `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f64) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}
