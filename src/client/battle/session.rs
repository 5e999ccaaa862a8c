//! Opens a battle, and sets its pace from the pause, the speed and the menus.

use std::hash::{BuildHasher, RandomState};

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    battle::Recording,
    career::freeze,
    client::{
        Frame, Numbers,
        options::Options,
        screen::{Menu, Screen},
        theatre::Theatre,
    },
    profile::Lineup,
};

pub(super) const SPEEDS: [u32; 3] = [1, 2, 4];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .add_observer(play_stage)
        .add_systems(OnEnter(Screen::Battle), open_battle)
        .add_systems(Update, (pause_on_blur, set_pace).chain().in_set(Frame::React));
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

#[derive(Event, Clone)]
pub(super) struct PlayStage(pub u32);

#[derive(Resource)]
struct NextStage(u32);

fn play_stage(stage: On<PlayStage>, mut commands: Commands) {
    commands.insert_resource(NextStage(stage.0));
    commands.set_state(Menu::None);
    commands.set_state(Screen::Battle);
}

fn open_battle(
    mut commands: Commands,
    numbers: Res<Numbers>,
    mut options: ResMut<Options>,
    next: Option<Res<NextStage>>,
    mut playback: ResMut<Playback>,
) {
    let stage =
        next.map(|next| next.0).or(options.stage).unwrap_or(numbers.lessons.last_stage() + 1);
    let seed = options.seed.take().unwrap_or_else(|| RandomState::new().hash_one(stage));
    let lineup = Lineup::even_with(&numbers, stage).bringing(&options.generals);
    let battle = Recording::new(freeze(&numbers, stage, &lineup, seed));
    commands.spawn((Played, Theatre::new(battle), DespawnOnExit(Screen::Battle)));
    playback.paused = false;
}

fn pause_on_blur(
    mut focus: MessageReader<WindowFocused>,
    mut playback: ResMut<Playback>,
    played: Query<&Theatre, With<Played>>,
) {
    let blurred = focus.read().last().is_some_and(|window| !window.focused);
    if blurred && played.iter().any(|theatre| theatre.battle.is_running()) {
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
