//! Quitting writes what is still waiting, and asks if it cannot.

use bevy::prelude::*;

use super::Account;
use crate::client::{
    frame::Moving,
    text::key,
    ui::{ButtonLook, Kit, Menu, OnTap, Pages, TextSize, palette, row},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(quit)
        .add_systems(Last, end_once_written.run_if(any_with_component::<Quitting>))
        .add_lasting_page(Menu::Unsaved, ask);
}

/// Whoever has something to save must hand it to the account on hearing this.
#[derive(Event, Clone)]
pub(crate) struct Quit;

#[derive(Component)]
#[require(Moving)]
struct Quitting;

fn quit(_: On<Quit>, mut commands: Commands, account: Option<Res<Account>>) {
    account.into_iter().for_each(|account| account.retry_writes());
    commands.spawn(Quitting);
}

fn end_once_written(
    mut commands: Commands,
    account: Option<Res<Account>>,
    quitting: Query<Entity, With<Quitting>>,
) {
    if account.as_ref().is_some_and(|account| account.is_writing()) {
        return;
    }
    quitting.iter().for_each(|entity| commands.entity(entity).despawn());
    match account.and_then(|account| account.write_failure()) {
        Some(_) => commands.set_state(Menu::Unsaved),
        None => _ = commands.write_message(AppExit::Success),
    }
}

fn ask(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let cause = account.write_failure().map(|error| kit.words.io_cause(&error)).unwrap_or_default();
    let anyway = OnTap::run(|world| _ = world.write_message(AppExit::error()));
    kit.dialog(&mut commands, Menu::Unsaved, 330.0, |sheet| {
        sheet.spawn(kit.heading(key!("unsaved-title")));
        let detail = kit.words.with(key!("unsaved-detail"), &[("cause", &cause)]);
        sheet.spawn(kit.prose(detail, TextSize::Body, palette::INK));
        sheet.spawn((
            row(10.0),
            children![
                kit.choice(key!("quit-anyway"), ButtonLook::Plain, anyway),
                kit.choice(key!("cancel"), ButtonLook::Plain, OnTap::go(Menu::None))
            ],
        ));
        sheet.spawn((
            row(0.0),
            children![kit.choice(key!("save-and-quit"), ButtonLook::Main, OnTap::trigger(Quit))],
        ));
    });
}
