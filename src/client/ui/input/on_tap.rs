//! What a tap on anything does.

use std::sync::Arc;

use bevy::{
    picking::hover::{Hovered, PickingInteraction},
    prelude::*,
};

use super::press_gate::PressGate;
use crate::client::audio::Cue;

/// The least side of anything that can be tapped, in design units.
pub(crate) const TOUCH_TARGET: f32 = 44.0;

/// A press that wanders less than this is still a tap.
pub(crate) const SLOP: f32 = 7.0;

#[derive(Component, Clone)]
#[require(Pickable, Hovered, PickingInteraction)]
pub(crate) struct OnTap(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl OnTap {
    pub fn press(&self, commands: &mut Commands) {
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
