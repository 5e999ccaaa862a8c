//! Turns a mouse's or a finger's presses into taps and drags on the board and the hand.
//!
//! It reads the raw input in order, so a flick that fits in one frame still lands where it was aimed.

use bevy::{
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
};

use super::{
    Played,
    grip::{Grip, Spot, Tap},
    layout::Layout,
    orders::Act,
};
use crate::client::{Frame, canvas::Canvas, screen::Menu, theatre::Theatre};

/// A press that wanders less than this is still a tap.
const SLOP: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_pointer.in_set(Frame::Input));
}

struct Press {
    pointer: PointerId,
    spot: Spot,
    at: Vec2,
    dragging: bool,
}

fn follow_pointer(
    mut commands: Commands,
    mut inputs: MessageReader<PointerInput>,
    canvas: Res<Canvas>,
    menu: Res<State<Menu>>,
    played: Query<&Theatre, With<Played>>,
    mut grip: ResMut<Grip>,
    mut press: Local<Option<Press>>,
) {
    // The click that closed a menu must not reach the board behind it.
    let (Ok(played), Menu::None, false) = (played.single(), menu.get(), menu.is_changed()) else {
        inputs.clear();
        *press = None;
        return;
    };
    // A key has made the player let go.
    press.take_if(|press| press.dragging && grip.carried_at.is_none());
    let layout = Layout::of(&canvas);
    for input in inputs.read() {
        if press.as_ref().is_some_and(|press| press.pointer != input.pointer_id) {
            continue;
        }
        let at = input.location.position / canvas.scale;
        let spot = layout.spot_at(at, grip.shows_bin());
        match input.action {
            PointerAction::Press(PointerButton::Primary) => {
                *press =
                    spot.map(|spot| Press { pointer: input.pointer_id, spot, at, dragging: false });
                if spot.is_none() && layout.field.contains(at) {
                    grip.let_go();
                }
            }
            PointerAction::Move { .. } => {
                grip.over = spot;
                if let Some(press) = &mut *press
                    && (press.dragging || press.at.distance(at) > SLOP)
                    && press.spot.holds_piece(played.battle.view())
                {
                    press.dragging = true;
                    (grip.held, grip.carried_at) = (Some(press.spot), Some(at));
                }
            }
            PointerAction::Release(PointerButton::Primary) => {
                let Some(press) = press.take() else { continue };
                if press.dragging {
                    grip.let_go();
                }
                match spot {
                    Some(spot) if press.dragging => press
                        .spot
                        .carried_to(spot)
                        .into_iter()
                        .for_each(|action| commands.trigger(Act(action))),
                    Some(spot) if spot == press.spot => commands.trigger(Tap(spot)),
                    _ => {}
                }
            }
            PointerAction::Press(PointerButton::Secondary) | PointerAction::Cancel => {
                *press = None;
                grip.let_go();
            }
            _ => {}
        }
    }
}
