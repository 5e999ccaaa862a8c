//! A set of directions as four bits, for the loops that the model players run most.

use crate::tables::{grid::Direction, tile_shape::Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Directions(u8);

impl Directions {
    /// The sides on which a tile of this shape is open.
    #[inline]
    pub fn of(shape: Shape) -> Self {
        let bit = |side: Direction| u8::from(shape.opens(side)) << side as u8;
        Self(Direction::ALL.into_iter().map(bit).sum())
    }

    #[inline]
    pub fn with(self, side: Direction) -> Self {
        Self(self.0 | 1 << side as u8)
    }

    #[inline]
    pub fn contains(self, side: Direction) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Lists them clockwise from north.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            let first = *Direction::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}
