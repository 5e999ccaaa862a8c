//! A line of news that shows over everything for a moment.

use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::client::{
    frame::{Frame, Moving},
    ui::{
        kit::Kit,
        navigation::Menu,
        nodes::{fill, plate},
        theme::{TextSize, palette},
    },
};

const LEAST_SECONDS: f32 = 2.5;
/// How fast it is read.
const COLUMNS_A_SECOND: f32 = 14.0;
const LAYER: i32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_toast).add_systems(Update, expire.in_set(Frame::Animate));
}

#[derive(Event, Clone)]
pub(crate) struct Toast(pub String);

impl Toast {
    /// Long enough to read it.
    pub fn seconds(&self) -> f32 {
        LEAST_SECONDS.max(self.0.width() as f32 / COLUMNS_A_SECOND)
    }
}

/// On a screen that has a place of its own for news, while no dialog is open.
#[derive(Component)]
pub(crate) struct TakesToasts;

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
                children![(
                    self.text(text, TextSize::Body, palette::TILE),
                    TextLayout::new(Justify::Center, LineBreak::WordOrCharacter)
                )]
            )],
        )
    }
}

fn show_toast(
    toast: On<Toast>,
    mut commands: Commands,
    kit: Kit,
    earlier: Query<Entity, With<Showing>>,
    (takers, menu): (Query<(), With<TakesToasts>>, Res<State<Menu>>),
) {
    if !takers.is_empty() && *menu.get() == Menu::None {
        return;
    }
    let seconds = toast.seconds();
    earlier.iter().for_each(|toast| commands.entity(toast).try_despawn());
    commands.spawn((
        kit.banner(
            "toast",
            toast.0.clone(),
            palette::ROAD,
            if kit.canvas.is_portrait() { 58.0 } else { 46.0 },
        ),
        Showing(Timer::from_seconds(seconds, TimerMode::Once)),
    ));
}

fn expire(mut commands: Commands, time: Res<Time>, mut toasts: Query<(Entity, &mut Showing)>) {
    for (toast, mut showing) in &mut toasts {
        if showing.0.tick(time.delta()).is_finished() {
            commands.entity(toast).despawn();
        }
    }
}
