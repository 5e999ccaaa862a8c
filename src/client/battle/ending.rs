//! When the battle is over: keep its replay, let the last blow be seen, then show the result.

use bevy::prelude::*;

use super::Played;
use crate::client::{Frame, options::Options, screen::Menu, theatre::Theatre};

const LINGER_SECONDS: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (conclude, show_result).chain().in_set(Frame::React));
}

#[derive(Component)]
struct Concluded(Timer);

fn conclude(
    mut commands: Commands,
    options: Res<Options>,
    played: Single<(Entity, &Theatre), (With<Played>, Without<Concluded>)>,
) {
    let (entity, theatre) = *played;
    if !theatre.battle.is_over() {
        return;
    }
    commands.entity(entity).insert(Concluded(Timer::from_seconds(LINGER_SECONDS, TimerMode::Once)));
    if let Some(dir) = options.data_dir().map(|dir| dir.join("replays")) {
        let saved = std::fs::create_dir_all(&dir)
            .and_then(|()| theatre.battle.to_replay().save(&dir.join("last.ron")));
        saved
            .unwrap_or_else(|error| warn!("cannot write the replay to {}: {error}", dir.display()));
    }
}

fn show_result(mut commands: Commands, time: Res<Time>, mut concluded: Single<&mut Concluded>) {
    if concluded.0.tick(time.delta()).just_finished() {
        commands.set_state(Menu::Result);
    }
}
