//! A bar along the top of the window, which shows the progress of a job that takes a while.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    client::{
        frame::Frame,
        jobs::RunningJob,
        ui::{
            nodes::{at, rect},
            theme::palette,
        },
    },
    job::Progress,
};

/// A shorter job shows nothing, or the bar would flicker.
const DELAY: Duration = Duration::from_millis(250);
const LAYER: GlobalZIndex = GlobalZIndex(25);

pub(super) fn plugin(app: &mut App) {
    let spawn = |mut commands: Commands| {
        commands.spawn((
            JobBar,
            Name::new("job-bar"),
            at(rect(0.0, 0.0, 0.0, 4.0)),
            BackgroundColor(palette::GOLD),
            LAYER,
        ));
    };
    app.add_systems(Startup, spawn).add_systems(Update, show_progress.in_set(Frame::Animate));
}

#[derive(Component)]
struct JobBar;

fn show_progress(
    time: Res<Time<Real>>,
    jobs: Query<&RunningJob>,
    mut bar: Single<&mut Node, With<JobBar>>,
    mut busy_since: Local<Option<Duration>>,
) {
    let share = jobs.iter().find_map(|job| match job.progress {
        Progress::Working(share) => Some(share),
        Progress::Waiting | Progress::Done => None,
    });
    *busy_since = share.map(|_| busy_since.unwrap_or(time.elapsed()));
    let is_slow = busy_since.is_some_and(|since| time.elapsed() - since >= DELAY);
    let width = percent(100.0 * share.filter(|_| is_slow).unwrap_or(0.0));
    if bar.width != width {
        bar.width = width;
    }
}
