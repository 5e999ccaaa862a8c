//! Which screen is up, and which menu lies over it.

use bevy::prelude::*;

use super::{Frame, canvas::Canvas, words::Words};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Loading,
    Failed,
    Battle,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Menu {
    #[default]
    None,
    Pause,
    NoRoad,
    GiveUp,
    Result,
}

/// The root of what a screen or menu shows.
#[derive(Component)]
pub(super) struct Root<S: States>(S);

impl<S: States> Root<S> {
    pub fn of(state: S) -> impl Bundle {
        (Self(state.clone()), DespawnOnExit(state))
    }
}

pub(super) trait Pages {
    /// Runs `build`, which spawns a `Root`, on entering the state, and again whenever the window's
    /// shape or the language changes.
    fn add_page<S: States, M>(
        &mut self,
        state: S,
        build: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>,
    ) -> &mut Self;
}

impl Pages for App {
    fn add_page<S: States, M>(
        &mut self,
        state: S,
        build: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>,
    ) -> &mut Self {
        let outdated = resource_changed::<Canvas>.or_eager(resource_changed::<Words>);
        let systems =
            (take_down::<S>.run_if(outdated), build.run_if(not(any_with_component::<Root<S>>)));
        self.add_systems(Update, systems.chain().run_if(in_state(state)).in_set(Frame::Build))
    }
}

fn take_down<S: States>(mut commands: Commands, roots: Query<Entity, With<Root<S>>>) {
    roots.iter().for_each(|root| commands.entity(root).despawn());
}
