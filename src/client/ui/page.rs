//! Builds a page on entering its state, and brings it up to date.

use std::marker::PhantomData;

use bevy::{
    ecs::{schedule::ScheduleLabel, system::ScheduleSystem},
    platform::collections::HashMap,
    prelude::*,
};

use super::{
    canvas::Canvas,
    in_place::{note_built, update_in_place},
    navigation::{Menu, Screen},
};
use crate::client::{frame::Frame, platform::Suspended, text::Localization};

pub(super) fn plugin(app: &mut App) {
    // The player may have put a save in the folder while the game was in the background.
    let rebuild = |mut revision: ResMut<PageRevision>| revision.set_changed();
    app.init_resource::<PageRevision>()
        .add_plugins((pages_of::<Screen>, pages_of::<Menu>))
        .add_systems(Update, rebuild.run_if(resource_changed::<Suspended>).in_set(Frame::React));
}

/// Each page has a schedule of its own, so that a frame spends nothing on those that are not up.
fn pages_of<S: States>(app: &mut App) {
    let has_page =
        |pages: Res<KnownPages<S>>, state: Res<State<S>>| pages.0.contains_key(state.get());
    let follows_account =
        |pages: Res<KnownPages<S>>, state: Res<State<S>>| pages.0.get(state.get()) == Some(&true);
    let outdated = resource_changed::<Canvas>.or_eager(resource_changed::<Localization>);
    app.insert_resource(KnownPages::<S>(HashMap::new())).add_systems(
        Update,
        (
            (
                set_aside::<S>.run_if(resource_changed::<PageRevision>.and_then(follows_account)),
                take_down::<S>.run_if(outdated.and_then(has_page)),
            )
                .in_set(Frame::Clear),
            build::<S>.run_if(not(any_with_component::<PageRoot<S>>)).in_set(Frame::Build),
            adopt::<S>.after(Frame::Build).before(Frame::Work),
        ),
    );
}

/// The states that have a page, and whether it follows the account.
#[derive(Resource)]
struct KnownPages<S: States>(HashMap<S, bool>);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct BuildPage<S: States>(S);

fn build<S: States>(world: &mut World) {
    _ = world.try_run_schedule(BuildPage(world.resource::<State<S>>().get().clone()));
}

/// The account's revision. Pages are updated when it changes, or is marked as changed.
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
    /// shape or the language changes. When the account changes, the page is updated in place.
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
        self.world_mut().resource_mut::<KnownPages<S>>().0.insert(state.clone(), true);
        self.add_systems(BuildPage(state), build)
    }

    fn add_lasting_page<S: States, M>(
        &mut self,
        state: S,
        build: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.world_mut().resource_mut::<KnownPages<S>>().0.insert(state.clone(), false);
        self.add_systems(BuildPage(state), build)
    }
}

pub(crate) fn take_down<S: States>(
    mut commands: Commands,
    roots: Query<Entity, With<PageRoot<S>>>,
) {
    roots.iter().for_each(|root| commands.entity(root).try_despawn());
}

/// A root that waits for the page that will bring it up to date.
#[derive(Component)]
struct Outdated<S: States>(PhantomData<S>);

fn set_aside<S: States>(mut commands: Commands, roots: Query<Entity, With<PageRoot<S>>>) {
    for root in &roots {
        commands.entity(root).try_remove::<PageRoot<S>>().try_insert(Outdated::<S>(PhantomData));
    }
}

fn adopt<S: States>(
    mut commands: Commands,
    new: Query<Entity, Added<PageRoot<S>>>,
    old: Query<Entity, With<Outdated<S>>>,
    mut kept: Local<Option<Entity>>,
) {
    let (new, old) = (new.iter().find(|&root| Some(root) != *kept), old.single().ok());
    *kept = old.or(*kept);
    if let Some(new) = new {
        commands.queue(move |world: &mut World| note_built(world, new));
    }
    match (old, new) {
        (Some(old), Some(new)) => commands.queue(move |world: &mut World| {
            if let Some(root) = world.entity_mut(new).take::<PageRoot<S>>() {
                world.entity_mut(old).remove::<Outdated<S>>().insert(root);
            }
            update_in_place(world, old, new);
        }),
        (Some(old), None) => commands.entity(old).despawn(),
        (None, _) => {}
    }
}
