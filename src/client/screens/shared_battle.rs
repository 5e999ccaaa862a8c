//! Watching a battle from its code, or saying why it cannot be watched.

use bevy::prelude::*;

use crate::{
    career::{CodeError, LONGEST_CODE, open_code},
    client::{
        account::GameTables,
        battle::OpenBattle,
        ink::BattleRunner,
        jobs::RunningJob,
        platform::Pasted,
        text::key,
        ui::{ButtonLook, Kit, Menu, OnTap, Pages, Screen, TextSize, palette, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_pasted).add_observer(watch).add_lasting_page(Menu::BadCode, explain);
}

/// Holds a code or a link. Leaving the battle comes back to the present screen.
#[derive(Event)]
pub(crate) struct WatchCode(pub String);

#[derive(Resource)]
struct Refused(CodeError);

/// A browser may answer after the player has moved on.
fn take_pasted(pasted: On<Pasted>, mut commands: Commands, screen: Res<State<Screen>>) {
    if **screen == Screen::Replays {
        commands.trigger(WatchCode(pasted.0.clone()));
    }
}

fn watch(
    code: On<WatchCode>,
    mut commands: Commands,
    tables: Res<GameTables>,
    screen: Res<State<Screen>>,
) {
    let screen = **screen;
    let check = match open_code(&tables, &code.0) {
        Ok(check) => check,
        Err(error) => return commands.queue(move |world: &mut World| refuse(world, error)),
    };
    let check = RunningJob::new(check, move |world, replay| match replay {
        Ok(replay) => world.trigger(OpenBattle::no_stakes(BattleRunner::replaying(replay), screen)),
        Err(_) => refuse(world, CodeError::OtherVersion),
    });
    commands.spawn((check, DespawnOnExit(screen)));
}

fn refuse(world: &mut World, error: CodeError) {
    world.insert_resource(Refused(error));
    world.resource_mut::<NextState<Menu>>().set(Menu::BadCode);
}

fn explain(mut commands: Commands, kit: Kit, refused: Res<Refused>) {
    let cause = match refused.0 {
        CodeError::Broken => kit.words.get(key!("code-broken")),
        CodeError::OtherVersion => kit.words.get(key!("code-other-version")),
        CodeError::TooLong => kit.words.with(key!("code-too-long"), &[("limit", &LONGEST_CODE)]),
    };
    kit.dialog(&mut commands, Menu::BadCode, 330.0, |sheet| {
        sheet.spawn(kit.heading(key!("code-refused")));
        sheet.spawn((Name::new("code-fault"), kit.prose(cause, TextSize::Body, palette::INK)));
        let close = kit.choice(key!("close"), ButtonLook::Main, OnTap::go(Menu::None));
        sheet.spawn((row(0.0), children![close]));
    });
}
