//! The board's geometry: cells, directions, tile shapes and gates.

use serde::{Deserialize, Serialize};

pub(crate) const COLUMNS: u8 = 5;
pub(crate) const ROWS: u8 = 4;
pub(crate) const CELLS: usize = (COLUMNS * ROWS) as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// One step in (column, row); rows count down from the top.
    pub fn offset(self) -> (i8, i8) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

/// A cell of the board, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Cell(u8);

impl Cell {
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CELLS as u8).map(Self)
    }

    pub(crate) fn at(column: u8, row: u8) -> Option<Self> {
        (column < COLUMNS && row < ROWS).then(|| Self(row * COLUMNS + column))
    }

    /// The cell's number.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn column(self) -> u8 {
        self.0 % COLUMNS
    }

    pub(crate) fn row(self) -> u8 {
        self.0 / COLUMNS
    }

    #[inline]
    pub(crate) fn neighbour(self, direction: Direction) -> Option<Self> {
        let (stride, inside) = match direction {
            Direction::North => (-(COLUMNS as i8), self.row() > 0),
            Direction::East => (1, self.column() < COLUMNS - 1),
            Direction::South => (COLUMNS as i8, self.row() < ROWS - 1),
            Direction::West => (-1, self.column() > 0),
        };
        inside.then_some(Self(self.0.wrapping_add_signed(stride)))
    }

    pub(crate) fn steps_to(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }
}

impl TryFrom<u8> for Cell {
    type Error = String;

    fn try_from(index: u8) -> Result<Self, String> {
        if usize::from(index) < CELLS {
            Ok(Self(index))
        } else {
            Err(format!("found cell {index}, expected 0 to {}", CELLS - 1))
        }
    }
}

impl From<Cell> for u8 {
    fn from(cell: Cell) -> u8 {
        cell.0
    }
}

/// A tile's fixed openings (朝向), written as a box-drawing character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub(crate) struct Shape(u8);

impl Shape {
    pub const COUNT: usize = 10;
    const CHARS: [char; Self::COUNT] = ['│', '─', '└', '┌', '┐', '┘', '├', '┬', '┤', '┴'];
    /// Bits from the lowest: north, east, south, west.
    const OPENINGS: [u8; Self::COUNT] =
        [0b0101, 0b1010, 0b0011, 0b0110, 0b1100, 0b1001, 0b0111, 0b1110, 0b1101, 0b1011];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The two-opening shape that joins two different sides.
    pub fn joining(a: Direction, b: Direction) -> Option<Self> {
        Self::all().find(|shape| shape.openings() == 1 << a as u8 | 1 << b as u8)
    }

    fn openings(self) -> u8 {
        Self::OPENINGS[self.index()]
    }

    pub fn opens(self, direction: Direction) -> bool {
        self.openings() & 1 << direction as u8 != 0
    }

    pub fn is_fork(self) -> bool {
        self.openings().count_ones() == 3
    }

    /// Whether this has every opening of `other`.
    pub fn covers(self, other: Self) -> bool {
        self.openings() & other.openings() == other.openings()
    }
}

impl TryFrom<char> for Shape {
    type Error = String;

    fn try_from(found: char) -> Result<Self, String> {
        Self::all().find(|&shape| char::from(shape) == found).ok_or_else(|| {
            format!("found \"{found}\", expected one of {}", String::from_iter(Self::CHARS))
        })
    }
}

impl From<Shape> for char {
    fn from(shape: Shape) -> char {
        Shape::CHARS[shape.index()]
    }
}

/// The outer side of an edge cell. Columns count from 1 on the left, rows from 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Gate {
    Left(u8),
    Top(u8),
    Right(u8),
}

impl Gate {
    /// Gate order: clockwise from the bottom left.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let left = (1..=ROWS).rev().map(Self::Left);
        left.chain((1..=COLUMNS).map(Self::Top)).chain((1..=ROWS).map(Self::Right))
    }

    pub fn order(self) -> Option<usize> {
        Self::all().position(|gate| gate == self)
    }

    pub fn beside(cell: Cell, direction: Direction) -> Option<Self> {
        match direction {
            Direction::West if cell.column() == 0 => Some(Self::Left(cell.row() + 1)),
            Direction::North if cell.row() == 0 => Some(Self::Top(cell.column() + 1)),
            Direction::East if cell.column() == COLUMNS - 1 => Some(Self::Right(cell.row() + 1)),
            _ => None,
        }
    }

    pub fn direction(self) -> Direction {
        match self {
            Self::Left(_) => Direction::West,
            Self::Top(_) => Direction::North,
            Self::Right(_) => Direction::East,
        }
    }
}
