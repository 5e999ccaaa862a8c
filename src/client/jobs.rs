//! Runs jobs, for a part of each frame.

use std::time::Duration;

use bevy::{
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
};

use super::frame::{Frame, Moving};
use crate::job::{Job, Progress};

/// How long a frame may work on jobs. Each job still gets one slice.
const TIME_A_FRAME: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_jobs.run_if(any_with_component::<RunningJob>).in_set(Frame::Work));
}

/// A job and what is to be done with its output. Despawning its entity stops it.
#[derive(Component)]
#[require(Moving)]
pub(crate) struct RunningJob {
    job: SyncCell<Box<dyn AnyJob>>,
    /// After its latest slice.
    pub progress: Progress,
}

impl RunningJob {
    pub fn new<J: Job + Send + 'static>(
        job: J,
        then: impl FnOnce(&mut World, J::Output) + Send + 'static,
    ) -> Self {
        Self { job: SyncCell::new(Box::new((job, then))), progress: Progress::Waiting }
    }
}

trait AnyJob: Send {
    fn work(&mut self) -> Progress;
    fn deliver(self: Box<Self>, world: &mut World);
}

impl<J: Job + Send, F: FnOnce(&mut World, J::Output) + Send> AnyJob for (J, F) {
    fn work(&mut self) -> Progress {
        self.0.work()
    }

    fn deliver(self: Box<Self>, world: &mut World) {
        let (job, then) = *self;
        then(world, job.output());
    }
}

fn run_jobs(mut commands: Commands, mut jobs: Query<(Entity, &mut RunningJob)>) {
    let deadline = Instant::now() + TIME_A_FRAME;
    for (entity, mut running) in &mut jobs {
        running.progress = running.job.get().work();
        while matches!(running.progress, Progress::Working(_)) && Instant::now() < deadline {
            running.progress = running.job.get().work();
        }
        if running.progress == Progress::Done {
            commands.queue(move |world: &mut World| deliver(world, entity));
        }
    }
}

/// The output of an earlier job may have stopped this one.
fn deliver(world: &mut World, entity: Entity) {
    let Ok(mut entity) = world.get_entity_mut(entity) else { return };
    let Some(running) = entity.take::<RunningJob>() else { return };
    entity.despawn();
    SyncCell::to_inner(running.job).deliver(world);
}
