//! Winds a replay to another tick.

use bevy::prelude::*;

use crate::{
    battle::Recording,
    client::{
        battle::state::{PlayerBattle, Seek, Settled},
        frame::{Frame, Moving},
        ink::BattleRunner,
        jobs::RunningJob,
        ui::{Menu, Screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(want_tick).add_systems(
        Update,
        start_seeking.run_if(not(any_with_component::<Seeking>)).in_set(Frame::React),
    );
}

/// On the runner. A drag asks for a new tick each frame, so only the latest waits for the job before it.
#[derive(Component)]
struct WantedTick(u32);

/// Marks the job.
#[derive(Component)]
struct Seeking;

fn want_tick(seek: On<Seek>, mut commands: Commands, played: Single<Entity, With<PlayerBattle>>) {
    commands.entity(*played).insert(WantedTick(seek.0));
}

fn start_seeking(mut commands: Commands, played: Single<(Entity, &BattleRunner, &WantedTick)>) {
    let (entity, runner, &WantedTick(tick)) = *played;
    commands.entity(entity).remove::<WantedTick>();
    let Some(replay) = &runner.replay else { return };
    let job = RunningJob::new(replay.seek(tick), move |world, battle| show(world, entity, battle));
    commands.spawn((Seeking, job, DespawnOnExit(Screen::Battle)));
}

fn show(world: &mut World, runner: Entity, battle: Recording) {
    let Ok(mut entity) = world.get_entity_mut(runner) else { return };
    if let Some(mut runner) = entity.get_mut::<BattleRunner>() {
        (runner.previous_tick, runner.battle) = (battle.view().tick(), battle);
    }
    entity.remove::<(Settled, Moving)>();
    world.resource_mut::<NextState<Menu>>().set(Menu::None);
}
