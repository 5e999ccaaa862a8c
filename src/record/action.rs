//! The only ways to change a battle, and why one may be refused.

use serde::{Deserialize, Serialize};

use crate::{
    rules::board::PlacementError,
    tables::{expedition::Stratagem, grid::Cell, lessons::LessonStep},
};

/// Something that a player does. Hand slots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// Buys a card and drops it on a cell.
    Place {
        slot: u8,
        cell: Cell,
    },
    /// Takes the points of a 粮 card.
    Harvest {
        slot: u8,
    },
    Move {
        from: Cell,
        to: Cell,
    },
    Discard {
        cell: Cell,
    },
    Reroll,
    /// Takes back the last purchase, before the start.
    Undo,
    /// 开战: starts the clock.
    Start,
    GiveUp,
    /// Adds the build points that a video has earned.
    Supply {
        points: u16,
    },
    /// Rerolls for a video. It still raises the price of the next reroll.
    FreeReroll,
    /// Takes one of the tower's tactics on offer, replacing one if the slots are full. With neither, it passes.
    Tactic {
        take: Option<u8>,
        replace: Option<u8>,
    },
    /// Stops our soldiers this many field units from our wall, or lets them march on. It needs the field rules.
    Hold {
        at: Option<u16>,
    },
    /// Orders a stratagem in an expedition's battle.
    Stratagem(StratagemOrder),
}

/// One of the stratagems, or the order to split off a force.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StratagemOrder(pub(crate) Stratagem);

impl From<LessonStep> for Action {
    fn from(step: LessonStep) -> Self {
        match step {
            LessonStep::Place(slot, cell) => Self::Place { slot, cell },
            LessonStep::Harvest(slot) => Self::Harvest { slot },
            LessonStep::Reroll => Self::Reroll,
            LessonStep::Start => Self::Start,
        }
    }
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the points are {short} short")]
    TooDear { short: u32 },
    #[error("rock and the camp take no tile")]
    Blocked,
    #[error("the tile is at the top tier")]
    TopTier,
    #[error("there is no empty cell for the old tile")]
    NoRoom,
    #[error("there is no tile on that cell")]
    NoTile,
    #[error("that slot holds no such card")]
    WrongCard,
    #[error("there is no purchase to undo")]
    NothingToUndo,
    #[error("the battle has already started")]
    Started,
    #[error("a tactic must be chosen first")]
    TacticDue,
    #[error("there is no such choice of tactic")]
    NoSuchTactic,
    #[error("no such order can be given in this battle")]
    NoSuchOrder,
    #[error("the next stratagem is not ready")]
    StratagemNotReady,
    #[error("there is no reserve to send, or no road to make it by")]
    NobodyToSend,
    #[error("the battle is over")]
    Over,
}

impl From<PlacementError> for Refusal {
    fn from(obstacle: PlacementError) -> Self {
        match obstacle {
            PlacementError::Blocked => Self::Blocked,
            PlacementError::TopTier => Self::TopTier,
            PlacementError::NoRoom => Self::NoRoom,
            PlacementError::NoTile => Self::NoTile,
        }
    }
}
