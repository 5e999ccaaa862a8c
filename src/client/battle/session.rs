//! Enters a battle, sets its pace from the pause, the speed and the menus, and keeps its log.

use bevy::{prelude::*, window::WindowFocused};

use super::ending::Settled;
use crate::{
    battle::Recording,
    client::{
        Frame,
        account::Account,
        device::Suspended,
        redraw::Moving,
        runner::BattleRunner,
        screen::{Leave, Menu, Open, Screen},
    },
};

pub(super) const SPEEDS: [u32; 3] = [1, 2, 4];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .add_observer(enter)
        .add_observer(seek)
        .add_observer(leave)
        .add_systems(OnEnter(Screen::Battle), raise_curtain)
        .add_systems(
            Update,
            (pause_when_away, set_pace, keep_log)
                .chain()
                .run_if(in_state(Screen::Battle))
                .in_set(Frame::React),
        );
}

/// Marks the runner of the battle that the player is in.
#[derive(Component)]
pub(in crate::client) struct Played;

#[derive(Resource, Default)]
pub(in crate::client) struct Playback {
    pub paused: bool,
    /// An index into `SPEEDS`. It carries over to the next battle, but not to a replay.
    pub gear: usize,
}

/// On the runner of a battle that the career knows nothing of, and that changes nothing.
#[derive(Component, Clone, Copy)]
pub(in crate::client) struct Unstaked {
    pub came_from: Screen,
}

/// Opens the battle screen.
#[derive(Event)]
pub(in crate::client) struct Enter {
    runner: Option<BattleRunner>,
    paused: bool,
    unstaked: Option<Unstaked>,
}

impl Enter {
    /// On a battle that the career has begun or resumed.
    pub fn new(battle: Recording, resumed: bool) -> Self {
        let paused = resumed && battle.is_running();
        Self { runner: Some(BattleRunner::new(battle)), paused, unstaked: None }
    }

    pub fn unstaked(runner: BattleRunner, came_from: Screen) -> Self {
        Self { runner: Some(runner), paused: false, unstaked: Some(Unstaked { came_from }) }
    }
}

/// Winds the replay that is being watched to this tick.
#[derive(Event, Clone, Copy)]
pub(in crate::client) struct Seek(pub u32);

/// Holds the battle while the last screen, which may be a battle too, is taken down.
#[derive(Resource)]
struct Waiting(Enter);

fn enter(mut enter: On<Enter>, mut commands: Commands, mut playback: ResMut<Playback>) {
    playback.paused = enter.paused;
    if enter.runner.as_ref().is_some_and(|runner| runner.script.is_some()) {
        playback.gear = 0;
    }
    commands.insert_resource(Waiting(Enter { runner: enter.event_mut().runner.take(), ..*enter }));
    commands.trigger(Open(Screen::Battle));
}

fn raise_curtain(mut commands: Commands, mut waiting: ResMut<Waiting>) {
    if let Some(runner) = waiting.0.runner.take() {
        let mut played = commands.spawn((Played, runner, DespawnOnExit(Screen::Battle)));
        waiting.0.unstaked.into_iter().for_each(|unstaked| _ = played.insert(unstaked));
    }
}

fn leave(_: On<Leave>, mut commands: Commands, unstaked: Query<&Unstaked>) {
    commands.trigger(Open(unstaked.single().map_or(Screen::Home, |unstaked| unstaked.came_from)));
}

fn seek(
    seek: On<Seek>,
    mut commands: Commands,
    played: Single<(Entity, &mut BattleRunner), With<Played>>,
) {
    let (entity, mut runner) = played.into_inner();
    let Some(battle) = runner.script.as_ref().map(|script| script.at(seek.0)) else { return };
    (runner.previous_tick, runner.battle) = (battle.view().tick(), battle);
    commands.entity(entity).remove::<(Settled, Moving)>();
    commands.set_state(Menu::None);
}

fn pause_when_away(
    mut focus: MessageReader<WindowFocused>,
    suspended: Res<Suspended>,
    mut playback: ResMut<Playback>,
    played: super::CurrentBattle,
) {
    let blurred = focus.read().last().is_some_and(|window| !window.focused);
    if (blurred || **suspended) && played.battle.is_running() {
        playback.paused = true;
    }
}

fn set_pace(
    playback: Res<Playback>,
    menu: Res<State<Menu>>,
    mut played: Single<&mut BattleRunner, With<Played>>,
) {
    let held = playback.paused || *menu.get() != Menu::None;
    played.pace = if held { 0 } else { SPEEDS[playback.gear] };
}

fn keep_log(
    mut account: ResMut<Account>,
    mut played: Single<&mut BattleRunner, (With<Played>, Without<Settled>, Without<Unstaked>)>,
) {
    let resting = played.pace == 0;
    account.keep(&mut played.battle, resting);
}
