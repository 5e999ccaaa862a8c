//! Builds a page on entering its state, and again when it is out of date.

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use super::canvas::Canvas;
use crate::client::{frame::Frame, platform::Suspended, text::Localization};

pub(super) fn plugin(app: &mut App) {
    // The player may have put a save in the folder while the game was in the background.
    let rebuild = |mut revision: ResMut<PageRevision>| revision.set_changed();
    app.init_resource::<PageRevision>()
        .add_systems(Update, rebuild.run_if(resource_changed::<Suspended>).in_set(Frame::React));
}

/// The account's revision. Pages are built again when it changes, or is marked as changed.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct PageRevision(pub u64);

/// The root of what a screen or menu shows.
#[derive(Component)]
pub(crate) struct PageRoot<S: States>(S);

impl<S: States> PageRoot<S> {
    pub fn of(state: S) -> impl Bundle {
        (Self(state.clone()), DespawnOnExit(state))
    }
}

pub(crate) trait Pages {
    /// Runs `build`, which spawns a `PageRoot`, on entering the state, and again whenever the window's
    /// shape, the language or the account changes.
    fn add_page<S: States, M>(
        &mut self,
        state: S,
        build: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// The same, for a page in motion, which a change of the account must not interrupt.
    fn add_lasting_page<S: States, M>(
        &mut self,
        state: S,
        build: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl Pages for App {
    fn add_page<S: States, M>(
        &mut self,
        state: S,
        build: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let on_revision =
            take_down::<S>.run_if(resource_changed::<PageRevision>).run_if(in_state(state.clone()));
        self.add_systems(Update, on_revision.in_set(Frame::Clear)).add_lasting_page(state, build)
    }

    fn add_lasting_page<S: States, M>(
        &mut self,
        state: S,
        build: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let outdated = resource_changed::<Canvas>.or_eager(resource_changed::<Localization>);
        let systems = (
            take_down::<S>.run_if(outdated).in_set(Frame::Clear),
            build.run_if(not(any_with_component::<PageRoot<S>>)).in_set(Frame::Build),
        );
        self.add_systems(Update, systems.run_if(in_state(state)))
    }
}

fn take_down<S: States>(mut commands: Commands, roots: Query<Entity, With<PageRoot<S>>>) {
    roots.iter().for_each(|root| commands.entity(root).try_despawn());
}
