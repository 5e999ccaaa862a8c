//! What the player is holding, and what a tap or a drop does with it.

use bevy::prelude::*;

use super::{current::CurrentBattle, events::DoAction};
use crate::{
    battle::{Serial, View},
    client::{
        audio::Cue,
        ui::{Menu, Screen},
    },
    record::Action,
    tables::{grid::Cell, map::Face},
};

pub(super) fn plugin(app: &mut App) {
    let reset = |mut drag: ResMut<DragState>| *drag = default();
    app.init_resource::<DragState>()
        .add_observer(tap)
        .add_systems(OnEnter(Screen::Battle), reset)
        .add_systems(OnExit(Menu::None), reset);
}

/// A place on the screen that a piece can be taken from or put on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spot {
    Card(u8),
    Cell(Cell),
    Bin,
}

impl Spot {
    pub fn holds_piece(self, view: View) -> bool {
        match self {
            Self::Card(slot) => {
                view.hand()[usize::from(slot)].face != Face::Grain && view.face_down() != Some(slot)
            }
            Self::Cell(cell) => view.tiles()[cell.index()].is_some(),
            Self::Bin => false,
        }
    }

    /// The action that carrying this spot's piece to `target` stands for.
    pub fn carried_to(self, view: View, target: Self) -> Option<Action> {
        let glyph = |cell: Cell| view.tiles()[cell.index()].map(|tile| tile.glyph);
        match (self, target) {
            (Self::Card(slot), Self::Cell(cell)) => Some(Action::Place { slot, cell }),
            (Self::Cell(from), Self::Cell(to)) if from != to && glyph(from) == glyph(to) => {
                Some(Action::Merge { from, to })
            }
            (Self::Cell(from), Self::Cell(to)) if from != to => Some(Action::Move { from, to }),
            (Self::Cell(cell), Self::Bin) => Some(Action::Discard { cell }),
            _ => None,
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct DragState {
    /// Where the held piece lies.
    pub held: Option<Spot>,
    /// Where it is being dragged to, if it is.
    pub carried_at: Option<Vec2>,
    /// Under the pointer or the keyboard's cursor.
    pub over: Option<Spot>,
    /// The cell to which the keyboard comes back from the hand or the field.
    pub cursor: Option<Cell>,
    /// The soldier who was last pointed at, while the pointer is still on the field.
    pub soldier: Option<Serial>,
}

impl DragState {
    pub fn let_go(&mut self) {
        (self.held, self.carried_at) = (None, None);
    }

    /// Only for a dragged tile: after a tap the hand must stay in reach, and a slip must not cost a tile.
    pub fn shows_bin(&self) -> bool {
        matches!(self.held, Some(Spot::Cell(_))) && self.carried_at.is_some()
    }
}

#[derive(Event)]
pub(crate) struct Tap(pub Spot);

fn tap(tap: On<Tap>, mut commands: Commands, played: CurrentBattle, mut drag: ResMut<DragState>) {
    let (spot, view) = (tap.0, played.battle.view());
    drag.over = Some(spot);
    match (drag.held.and_then(|held| held.carried_to(view, spot)), spot) {
        (Some(action), _) => commands.trigger(DoAction(action)),
        (None, Spot::Card(slot)) if view.face_down() == Some(slot) => {
            commands.trigger(DoAction(Action::TurnCard))
        }
        (None, Spot::Card(slot)) if !spot.holds_piece(view) => {
            commands.trigger(DoAction(Action::Harvest { slot }))
        }
        (None, _) => {
            drag.held =
                Some(spot).filter(|&spot| spot.holds_piece(view) && drag.held != Some(spot));
            drag.held.into_iter().for_each(|_| commands.trigger(Cue::Pick));
        }
    }
}
