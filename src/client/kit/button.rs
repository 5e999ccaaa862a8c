//! Buttons, and what a tap on anything does.

use std::sync::Arc;

use bevy::{
    picking::hover::{Hovered, PickingInteraction},
    prelude::*,
};

use super::{Kit, PressGate, TextSize, palette, picture, plate, shadow, square};
use crate::client::{Frame, sound::Cue};

/// The least side of anything that can be tapped, in design units.
pub(in crate::client) const TOUCH_TARGET: f32 = 44.0;

/// A press that wanders less than this is still a tap.
pub(in crate::client) const SLOP: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, respond_to_pointer.in_set(Frame::Animate));
}

#[derive(Component)]
#[require(Pickable, Hovered, PickingInteraction)]
pub(in crate::client) struct OnTap(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl OnTap {
    pub(super) fn press(&self, commands: &mut Commands) {
        let act = self.0.clone();
        commands.queue(move |world: &mut World| {
            if PressGate::admit(world) {
                world.trigger(Cue::Tap);
                act(&mut world.commands());
                world.flush();
            }
        });
    }

    /// Triggers an event, so that a key can share the observer.
    pub fn trigger<E: Clone + for<'a> Event<Trigger<'a>: Default>>(event: E) -> Self {
        Self(Arc::new(move |commands| commands.trigger(event.clone())))
    }

    pub fn run(work: impl Fn(&mut World) + Copy + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |commands| commands.queue(work)))
    }

    pub fn go<S: bevy::state::state::FreelyMutableState>(state: S) -> Self {
        Self(Arc::new(move |commands| commands.set_state(state.clone())))
    }
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(in crate::client) enum Look {
    /// The one main action of a screen.
    Main,
    /// A switch that is on, or the open tab.
    Chosen,
    Plain,
    /// Still takes a tap, so that it can say why not.
    Faded,
}

impl Look {
    pub fn plain_if(usable: bool) -> Self {
        if usable { Self::Plain } else { Self::Faded }
    }

    pub fn ink(self) -> Color {
        match self {
            Self::Main | Self::Chosen => palette::TILE,
            Self::Plain => palette::INK,
            Self::Faded => palette::MUTED,
        }
    }

    /// A button with no content. `name` is its name in the UI map.
    pub fn frame(self, name: impl Into<String>, node: Node, tap: OnTap) -> impl Bundle {
        let (ground, edge) = match self {
            Self::Main => (palette::VERMILION, palette::VERMILION),
            Self::Chosen => (palette::DARK_WOOD, palette::DARK_WOOD),
            Self::Plain => (palette::TILE, palette::MUTED),
            Self::Faded => (palette::FADED, palette::HAIRLINE),
        };
        let node = Node { min_width: px(TOUCH_TARGET), min_height: px(TOUCH_TARGET), ..node };
        let inner_line =
            if self == Self::Main { palette::TILE.with_alpha(0.6) } else { Color::NONE };
        (
            Name::new(name.into()),
            plate(node, ground, edge, 4.0),
            Outline::new(px(0.6), px(-3.5), inner_line),
            shadow(),
            self,
            tap,
        )
    }
}

impl Kit<'_> {
    pub fn button(
        &self,
        name: &str,
        node: Node,
        look: Look,
        label: String,
        tap: OnTap,
    ) -> impl Bundle + use<> {
        let style = if look == Look::Main && !self.words.glosses() {
            TextSize::Brush
        } else {
            TextSize::Large
        };
        (
            look.frame(name.to_owned(), node, tap),
            children![(self.text(label, style, look.ink()), TextLayout::justify(Justify::Center))],
        )
    }

    pub fn icon_button(
        &self,
        name: &str,
        node: Node,
        look: Look,
        icon: &Handle<Image>,
        tap: OnTap,
    ) -> impl Bundle {
        (
            look.frame(name.to_owned(), node, tap),
            children![(square(20.0), picture(icon, look.ink()))],
        )
    }
}

fn respond_to_pointer(
    mut buttons: Query<(&PickingInteraction, &Hovered, &mut UiTransform), With<OnTap>>,
) {
    for (interaction, hovered, mut transform) in &mut buttons {
        let sink = match interaction {
            PickingInteraction::Pressed => 1.0,
            // Only a mouse hovers.
            _ if hovered.get() => -1.0,
            _ => 0.0,
        };
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, sink)));
    }
}
