//! A line of news that shows over everything for a moment.

use bevy::prelude::*;

use super::{Kit, Type, fill, palette, plate};
use crate::client::{Frame, rest::Moving};

const SECONDS: f32 = 2.5;
const LAYER: i32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_toast).add_systems(Update, expire.in_set(Frame::Animate));
}

#[derive(Event)]
pub(in crate::client) struct Toast(pub String);

#[derive(Component)]
#[require(Moving)]
struct Showing(Timer);

impl Kit<'_> {
    /// A strip of light text across the top of the window, which takes no input.
    pub fn banner(&self, name: &'static str, text: String, ground: Color, top: f32) -> impl Bundle {
        let strip =
            Node { max_width: percent(92), padding: UiRect::axes(px(12), px(6)), ..default() };
        (
            Node { top: px(top), height: Val::Auto, ..fill() },
            GlobalZIndex(LAYER),
            children![(
                Name::new(name),
                plate(strip, ground, ground, 5.0),
                children![self.prose(text, Type::Body, palette::TILE)]
            )],
        )
    }
}

fn show_toast(
    toast: On<Toast>,
    mut commands: Commands,
    kit: Kit,
    earlier: Query<Entity, With<Showing>>,
) {
    earlier.iter().for_each(|toast| commands.entity(toast).try_despawn());
    commands.spawn((
        kit.banner(
            "toast",
            toast.0.clone(),
            palette::ROAD,
            if kit.canvas.is_portrait() { 58.0 } else { 2.0 },
        ),
        Showing(Timer::from_seconds(SECONDS, TimerMode::Once)),
    ));
}

fn expire(mut commands: Commands, time: Res<Time>, mut toasts: Query<(Entity, &mut Showing)>) {
    for (toast, mut showing) in &mut toasts {
        if showing.0.tick(time.delta()).is_finished() {
            commands.entity(toast).despawn();
        }
    }
}
