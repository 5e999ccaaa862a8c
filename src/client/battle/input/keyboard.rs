//! The keyboard in battle.

use bevy::prelude::*;

use crate::{
    client::{
        account::Account,
        battle::state::{
            BackInBattle, BattleCommand, CurrentBattle, DoAction, DragState, ModeShortcut, Spot,
            Tap,
        },
        frame::Frame,
        ui::{ARROWS, ENTER, Focus, Keystrokes, Menu},
    },
    profile::Shortcut,
    record::Action,
    tables::{grid::Direction, map::Map},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_back)
        .add_observer(obey_key)
        .add_systems(Update, pass_keys.in_set(Frame::Input));
}

/// One at a time, so that each finds the board as the one before it left it.
#[derive(Event)]
struct BoardKey(String);

fn pass_keys(mut commands: Commands, keys: Res<Keystrokes>, menu: Res<State<Menu>>) {
    // The key that closed a menu must not reach the board behind it.
    if *menu.get() == Menu::None && !menu.is_changed() {
        keys.iter().for_each(|key| commands.trigger(BoardKey(key.clone())));
    }
}

fn obey_key(
    key: On<BoardKey>,
    mut commands: Commands,
    played: CurrentBattle,
    (focus, account): (Res<Focus>, If<Res<Account>>),
    next_menu: Res<NextState<Menu>>,
    mut drag: ResMut<DragState>,
) {
    if !matches!(*next_menu, NextState::Unchanged) {
        return;
    }
    let Map { camp, grid, .. } = played.battle.view().snapshot().map;
    let cursor = match drag.over {
        Some(Spot::Cell(cell)) => cell,
        _ => grid.neighbour(camp, Direction::ALL[0]).unwrap_or(camp),
    };
    if let Some(arrow) = ARROWS.iter().position(|arrow| *arrow == key.0) {
        drag.over =
            Some(Spot::Cell(grid.neighbour(cursor, Direction::ALL[arrow]).unwrap_or(cursor)));
    } else if key.0 == ENTER && focus.0.is_none() {
        commands.trigger(Tap(Spot::Cell(cursor)));
    }
    let mut pick_card = |slot| {
        commands.trigger(Tap(Spot::Card(slot)));
        // The cursor stays on the board while a card is picked.
        commands.queue(move |world: &mut World| {
            world.resource_mut::<DragState>().over = Some(Spot::Cell(cursor))
        });
    };
    match account.profile().settings.keys.shortcut_of(&key.0) {
        Some(Shortcut::Card1) => pick_card(0),
        Some(Shortcut::Card2) => pick_card(1),
        Some(Shortcut::Card3) => pick_card(2),
        Some(Shortcut::Card4) => pick_card(3),
        Some(Shortcut::Card5) => pick_card(4),
        Some(Shortcut::Discard) if matches!(drag.held, Some(Spot::Cell(_))) => {
            commands.trigger(Tap(Spot::Bin))
        }
        Some(Shortcut::Reroll) => commands.trigger(DoAction(Action::Reroll)),
        Some(Shortcut::Undo) => commands.trigger(DoAction(Action::Undo)),
        Some(Shortcut::Speed) => commands.trigger(BattleCommand::NextSpeed),
        Some(Shortcut::Fight) => commands.trigger(BattleCommand::Go),
        Some(other) => commands.trigger(ModeShortcut(other)),
        None => {}
    }
}

fn go_back(
    _: On<BackInBattle>,
    mut commands: Commands,
    played: CurrentBattle,
    mut drag: ResMut<DragState>,
) {
    if drag.held.is_some() {
        drag.let_go();
    } else if !played.battle.is_over() {
        commands.set_state(Menu::Pause);
    }
}
