//! A lab study on a thread of its own, so that the window stays alive.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use crate::{
    lab::{diff::StageChange, stage_study::Study},
    tables::Tables,
};

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub stage: u32,
    pub runs: u32,
    pub seed: u64,
}

pub(super) enum StudyTask {
    /// Against these tables.
    Compare(Arc<Tables>),
    /// A copy of the tables, to be tuned.
    Tune(Box<Tables>),
}

pub(super) struct Findings {
    pub before: Arc<Tables>,
    pub after: Arc<Tables>,
    pub stages: Vec<StageChange>,
    /// Whether `after` is a proposal that is not in the workspace.
    pub proposed: bool,
}

#[derive(Default)]
struct Shared {
    played: AtomicU32,
    total: AtomicU32,
    cancel: AtomicBool,
}

/// Dropping it cancels it.
pub(super) struct BackgroundStudy {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<Option<Findings>>>,
}

impl BackgroundStudy {
    pub fn start(
        Sample { stage, runs, seed }: Sample,
        present: Arc<Tables>,
        task: StudyTask,
    ) -> Self {
        let shared = Arc::new(Shared::default());
        let ours = shared.clone();
        let work = move || {
            let progress = || _ = ours.played.fetch_add(1, Relaxed);
            let study = Study { stage, runs, seed, progress: &progress, cancel: &ours.cancel };
            let proposed = matches!(task, StudyTask::Tune(_));
            ours.total.store(study.battles(&present, proposed), Relaxed);
            let (before, after) = match task {
                StudyTask::Compare(before) => (before, present),
                StudyTask::Tune(mut tables) => {
                    study.tune(&mut tables);
                    (present, tables.into())
                }
            };
            let stages = study.compare(&before, &after)?;
            Some(Findings { before, after, stages, proposed })
        };
        Self { shared, thread: Some(thread::spawn(work)) }
    }

    /// Battles played, and to be played in all.
    pub fn progress(&self) -> [u32; 2] {
        [&self.shared.played, &self.shared.total].map(|count| count.load(Relaxed))
    }

    pub fn cancel(&self) {
        self.shared.cancel.store(true, Relaxed);
    }

    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits for it. `None` if it was cancelled.
    pub fn findings(mut self) -> Option<Findings> {
        self.thread.take()?.join().ok()?
    }
}

impl Drop for BackgroundStudy {
    fn drop(&mut self) {
        self.cancel();
    }
}
