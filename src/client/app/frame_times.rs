//! Counts frames and times our own part of each, for the UI map.

use std::time::Duration;

use bevy::{
    app::MainScheduleOrder, ecs::schedule::ScheduleLabel, platform::time::Instant, prelude::*,
};
use serde_json::{Value, json};

pub(super) fn plugin(app: &mut App) {
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_after(PreUpdate, Mark::Begin);
    order.insert_after(Update, Mark::Ours);
    order.insert_after(PostUpdate, Mark::Layout);
    app.init_resource::<Meter>()
        .add_systems(Mark::Begin, |mut meter: ResMut<Meter>| {
            (meter.frames, meter.since) = (meter.frames + 1, Some(Instant::now()))
        })
        .add_systems(Mark::Ours, |mut meter: ResMut<Meter>| meter.lap(0))
        .add_systems(Mark::Layout, |mut meter: ResMut<Meter>| meter.lap(1));
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Mark {
    Begin,
    Ours,
    Layout,
}

#[derive(Resource, Default)]
pub(crate) struct Meter {
    frames: u64,
    since: Option<Instant>,
    /// In `FixedUpdate` and `Update`, which hold all our systems; and in Bevy's `PostUpdate`, which lays out the result.
    spent: [Duration; 2],
}

impl Meter {
    fn lap(&mut self, part: usize) {
        self.spent[part] +=
            self.since.replace(Instant::now()).map_or(Duration::ZERO, |since| since.elapsed());
    }

    pub fn totals(&self) -> Value {
        json!({ "frames": self.frames, "own_s": self.spent[0].as_secs_f64(), "layout_s": self.spent[1].as_secs_f64() })
    }
}
