//! Quitting writes what is still waiting, and asks if it cannot.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    Frame,
    account::Account,
    battle::{Played, Unstaked},
    kit::{Kit, Look, OnTap, TextSize, palette, row},
    options::Options,
    runner::BattleRunner,
    screen::{Menu, Pages},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(quit).add_steady_page(Menu::Unsaved, ask);
    // The editor asks about its own unsaved edits first.
    if !app.world().resource::<Options>().in_editor {
        let close = |mut commands: Commands| commands.trigger(Quit);
        app.add_systems(
            Update,
            close.run_if(on_message::<WindowCloseRequested>).after(Frame::Animate),
        );
    }
}

#[derive(Event, Clone)]
pub(crate) struct Quit;

fn quit(
    _: On<Quit>,
    mut commands: Commands,
    account: Option<ResMut<Account>>,
    mut played: Query<&mut BattleRunner, (With<Played>, Without<Unstaked>)>,
) {
    if let Some(mut account) = account {
        played.iter_mut().for_each(|mut runner| account.keep(&mut runner.battle, true));
        account.retry_writes();
        if account.write_failure().is_some() {
            return commands.set_state(Menu::Unsaved);
        }
    }
    commands.write_message(AppExit::Success);
}

fn ask(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let cause = account.write_failure().map(|error| kit.words.io_cause(error)).unwrap_or_default();
    let anyway = OnTap::run(|world| _ = world.write_message(AppExit::error()));
    kit.dialog(&mut commands, Menu::Unsaved, 330.0, |sheet| {
        sheet.spawn(kit.heading("unsaved-title"));
        let detail = kit.words.with("unsaved-detail", &[("cause", &cause)]);
        sheet.spawn(kit.prose(detail, TextSize::Body, palette::INK));
        sheet.spawn((
            row(10.0),
            children![
                kit.choice("quit-anyway", Look::Plain, anyway),
                kit.choice("cancel", Look::Plain, OnTap::go(Menu::None))
            ],
        ));
        sheet.spawn((
            row(0.0),
            children![kit.choice("save-and-quit", Look::Main, OnTap::trigger(Quit))],
        ));
    });
}
