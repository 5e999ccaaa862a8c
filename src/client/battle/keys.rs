//! The keyboard in battle.

use bevy::prelude::*;

use super::{
    Current,
    grip::{Grip, Spot, Tap},
    hold_line::Line,
    orders::{Act, Order},
};
use crate::{
    client::{
        Frame,
        kit::Focus,
        screen::{BackInBattle, Menu},
    },
    record::Action,
    tables::grid::Direction,
};

const SLOTS: [KeyCode; 5] =
    [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4, KeyCode::Digit5];
const ARROWS: [KeyCode; 4] =
    [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_back)
        .add_systems(Update, play_by_keys.run_if(in_state(Menu::None)).in_set(Frame::Input));
}

fn play_by_keys(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    played: Current,
    focus: Res<Focus>,
    mut grip: ResMut<Grip>,
) {
    let camp = played.battle.view().snapshot().map.camp;
    let first = camp.neighbour(Direction::ALL[0]).unwrap_or(camp);
    for key in keys.get_just_pressed() {
        let cursor = match grip.over {
            Some(Spot::Cell(cell)) => cell,
            _ => first,
        };
        if let Some(slot) = SLOTS.iter().position(|slot| slot == key) {
            // The cursor stays on the board while a card is picked.
            commands.trigger(Tap(Spot::Card(slot as u8)));
            commands.queue(move |world: &mut World| {
                world.resource_mut::<Grip>().over = Some(Spot::Cell(cursor))
            });
        } else if let Some(arrow) = ARROWS.iter().position(|arrow| arrow == key) {
            grip.over = Some(Spot::Cell(cursor.neighbour(Direction::ALL[arrow]).unwrap_or(cursor)));
        }
        match key {
            KeyCode::Enter | KeyCode::NumpadEnter if focus.0.is_none() => {
                commands.trigger(Tap(Spot::Cell(cursor)))
            }
            KeyCode::Delete | KeyCode::Backspace if matches!(grip.held, Some(Spot::Cell(_))) => {
                commands.trigger(Tap(Spot::Bin))
            }
            KeyCode::KeyR => commands.trigger(Act(Action::Reroll)),
            KeyCode::KeyZ => commands.trigger(Act(Action::Undo)),
            KeyCode::KeyF => commands.trigger(Order::NextSpeed),
            KeyCode::KeyH => commands.trigger(Line::Toggle),
            KeyCode::BracketLeft => commands.trigger(Line::Back),
            KeyCode::BracketRight => commands.trigger(Line::Forward),
            KeyCode::Space => commands.trigger(Order::Go),
            _ => {}
        }
    }
}

fn go_back(_: On<BackInBattle>, mut commands: Commands, played: Current, mut grip: ResMut<Grip>) {
    if grip.held.is_some() {
        grip.let_go();
    } else if !played.battle.is_over() {
        commands.set_state(Menu::Pause);
    }
}
