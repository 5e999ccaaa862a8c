//! Enters a battle, sets its pace from the pause, the speed and the menus, and keeps its log.

use bevy::{
    prelude::*,
    window::{WindowCloseRequested, WindowFocused},
};

use crate::{
    battle::Recording,
    client::{
        Frame,
        account::Account,
        screen::{Menu, Open, Screen},
        theatre::Theatre,
    },
};

pub(super) const SPEEDS: [u32; 3] = [1, 2, 4];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .add_observer(enter)
        .add_systems(OnEnter(Screen::Battle), raise_curtain)
        .add_systems(
            Update,
            (pause_on_blur, set_pace, keep_log)
                .chain()
                .run_if(in_state(Screen::Battle))
                .in_set(Frame::React),
        );
}

/// Marks the theatre of the battle that the player is in.
#[derive(Component)]
pub(in crate::client) struct Played;

#[derive(Resource, Default)]
pub(super) struct Playback {
    pub paused: bool,
    /// An index into `SPEEDS`. It carries over to the next battle.
    pub gear: usize,
}

/// Opens the battle screen on a battle that the career has begun or resumed.
#[derive(Event)]
pub(in crate::client) struct Enter {
    battle: Option<Recording>,
    resumed: bool,
}

impl Enter {
    pub fn new(battle: Recording, resumed: bool) -> Self {
        Self { battle: Some(battle), resumed }
    }
}

/// Holds the battle while the last screen, which may be a battle too, is taken down.
#[derive(Resource)]
struct Waiting(Option<Recording>);

fn enter(mut enter: On<Enter>, mut commands: Commands, mut playback: ResMut<Playback>) {
    let battle = enter.event_mut().battle.take();
    playback.paused = enter.resumed && battle.as_ref().is_some_and(|battle| battle.is_running());
    commands.insert_resource(Waiting(battle));
    commands.trigger(Open(Screen::Battle));
}

fn raise_curtain(mut commands: Commands, mut waiting: ResMut<Waiting>) {
    if let Some(battle) = waiting.0.take() {
        commands.spawn((Played, Theatre::new(battle), DespawnOnExit(Screen::Battle)));
    }
}

fn pause_on_blur(
    mut focus: MessageReader<WindowFocused>,
    mut playback: ResMut<Playback>,
    played: super::Current,
) {
    if focus.read().last().is_some_and(|window| !window.focused) && played.battle.is_running() {
        playback.paused = true;
    }
}

fn set_pace(
    playback: Res<Playback>,
    menu: Res<State<Menu>>,
    mut played: Single<&mut Theatre, With<Played>>,
) {
    let held = playback.paused || *menu.get() != Menu::None;
    played.pace = if held { 0 } else { SPEEDS[playback.gear] };
}

fn keep_log(
    mut closing: MessageReader<WindowCloseRequested>,
    mut account: ResMut<Account>,
    mut played: Single<&mut Theatre, (With<Played>, Without<super::ending::Settled>)>,
) {
    if closing.read().count() > 0 {
        played.pace = 0;
    }
    let resting = played.pace == 0;
    account.keep(&mut played.battle, resting);
}
