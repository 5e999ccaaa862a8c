//! Enters a battle, sets its pace from the pause, the speed and the menus, and keeps its log.

use bevy::{prelude::*, window::WindowFocused};

use super::state::{
    CurrentBattle, LeaveBattle, Modes, NoStakes, OpenBattle, Playback, PlayerBattle, Settled,
};
use crate::{
    client::{
        account::{Account, Quit, ShowDenial, StartBattle},
        frame::Frame,
        ink::BattleRunner,
        platform::{self, Suspended},
        ui::{Menu, OpenScreen, Screen},
    },
    profile::{BattleKind, Denied},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fight)
        .add_observer(enter)
        .add_observer(log_before_quitting)
        .add_observer(leave)
        .add_systems(OnEnter(Screen::Battle), spawn_runner)
        .add_systems(
            Update,
            (pause_when_away, set_pace, keep_log)
                .chain()
                .run_if(in_state(Screen::Battle))
                .in_set(Frame::React),
        );
}

/// Holds the battle while the last screen, which may be a battle too, is taken down.
#[derive(Resource)]
struct Waiting(OpenBattle);

fn fight(fight: On<StartBattle>, mut commands: Commands, mut account: ResMut<Account>) {
    match account.begin(fight.0, &platform::now()) {
        Ok(battle) => commands.trigger(OpenBattle::new(battle, false)),
        Err(Denied::NoStamina) => commands.set_state(Menu::Stamina),
        Err(Denied::FreeGeneralFirst) => commands.trigger(OpenScreen(Screen::Recruit)),
        Err(denied) => commands.trigger(ShowDenial(denied)),
    }
}

fn enter(mut enter: On<OpenBattle>, mut commands: Commands, mut playback: ResMut<Playback>) {
    (playback.paused, playback.slowed_until) = (enter.paused, None);
    if enter.runner.as_ref().is_some_and(|runner| runner.replay.is_some()) {
        playback.speed_index = 0;
    }
    commands
        .insert_resource(Waiting(OpenBattle { runner: enter.event_mut().runner.take(), ..*enter }));
    commands.trigger(OpenScreen(Screen::Battle));
}

fn spawn_runner(
    mut commands: Commands,
    mut waiting: ResMut<Waiting>,
    account: Res<Account>,
    modes: Res<Modes>,
) {
    let (Some(runner), no_stakes) = (waiting.0.runner.take(), waiting.0.no_stakes) else { return };
    let profile = account.profile();
    let kind = match &profile.pending {
        Some(pending) if no_stakes.is_none() => pending.kind,
        _ => BattleKind::of(runner.battle.view().snapshot(), profile.day.today()),
    };
    let mut played = commands.spawn((PlayerBattle, runner, DespawnOnExit(Screen::Battle)));
    modes.give_to(&mut played, kind);
    if let Some(no_stakes) = no_stakes {
        played.insert(no_stakes);
    }
}

fn leave(_: On<LeaveBattle>, mut commands: Commands, no_stakes: Query<&NoStakes>) {
    commands.trigger(OpenScreen(
        no_stakes.single().map_or(Screen::Home, |no_stakes| no_stakes.came_from),
    ));
}

fn pause_when_away(
    mut focus: MessageReader<WindowFocused>,
    suspended: Res<Suspended>,
    mut playback: ResMut<Playback>,
    played: CurrentBattle,
) {
    let blurred = focus.read().last().is_some_and(|window| !window.focused);
    if (blurred || **suspended) && played.battle.is_running() {
        playback.paused = true;
    }
}

fn set_pace(
    playback: Res<Playback>,
    menu: Res<State<Menu>>,
    mut played: Single<&mut BattleRunner, With<PlayerBattle>>,
) {
    let held = playback.paused || *menu.get() != Menu::None;
    played.pace = if held { 0 } else { playback.speed() };
}

fn keep_log(
    mut account: ResMut<Account>,
    mut played: Single<
        &mut BattleRunner,
        (With<PlayerBattle>, Without<Settled>, Without<NoStakes>),
    >,
) {
    let resting = played.pace == 0;
    account.keep(&mut played.battle, resting);
}

fn log_before_quitting(
    _: On<Quit>,
    mut account: If<ResMut<Account>>,
    mut played: Single<&mut BattleRunner, (With<PlayerBattle>, Without<NoStakes>)>,
) {
    account.keep(&mut played.battle, true);
}
