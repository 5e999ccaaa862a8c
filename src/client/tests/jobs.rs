//! Long work on the screens: it is spread over frames, gives the right result, and can be stopped.

use bevy::prelude::*;

use super::rig::{Rig, saved_at};
use crate::{
    bundled::tables,
    career::tests::disks::Scratch,
    client::{
        jobs::RunningJob,
        platform::Device,
        ui::{Menu, Screen},
    },
    forge::{Split, Wish, create, odds},
    job::{Job, Progress},
    tables::forge::Weapon,
};

/// It is half done for good.
struct Endless;

impl Job for Endless {
    type Output = ();

    fn work(&mut self) -> Progress {
        Progress::Working(0.5)
    }

    fn output(self) {}
}

#[test]
fn an_endless_job_holds_up_no_frame_shows_its_progress_and_stops_with_its_entity() {
    let folder = saved_at(5, |_| {});
    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    let job =
        rig.app.world_mut().spawn(RunningJob::new(Endless, |_, ()| panic!("it has no end"))).id();
    rig.tap(&["to-Settings"]);
    assert_eq!((rig.place().0, rig.area("job-bar").width()), (Screen::Settings, 390.0 / 2.0));
    rig.app.world_mut().despawn(job);
    rig.frames(1);
    assert_eq!(rig.area("job-bar").width(), 0.0);
}

#[test]
fn a_kept_replay_is_checked_opened_and_wound_to_the_tick_that_was_tapped() {
    let folder = saved_at(21, |profile| profile.levels = [1, 1, 163, 1]);
    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    rig.tap(&["march", "fight", "start", "no-road-yes", "speed", "speed"]);
    rig.frames(100);
    rig.tap(&["menu", "give-up", "give-up-yes"]);
    let played = rig.battle().to_replay();
    rig.frames(30);
    rig.tap(&["go-home", "to-Replays", "replay-0"]);
    rig.finish_jobs();
    rig.tap(&["pause", "timeline"]);
    rig.finish_jobs();
    let tick = rig.battle().view().tick();
    assert!(tick.abs_diff(played.last_tick() / 2) <= 2, "{tick} of {}", played.last_tick());
    assert_eq!(Some(rig.battle().hash()), played.hash_at(tick));
}

#[test]
fn the_forge_shows_the_odds_that_one_call_would_give() {
    let folder = saved_at(15, |_| {});
    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    rig.tap(&["to-Forge"]);
    rig.finish_jobs();
    let form = create(&tables().forge, Weapon::Sword, Split::even(&tables().forge.rules)).form;
    let growth = odds(tables(), form, Wish::default(), 3000, 0).growth.unwrap();
    assert!(rig.shows("100%") && rig.shows(&format!("{:.2}", growth.deviation)));
}

/// On floor 1 with a road laid, and 扫荡 on offer.
fn ready_to_sweep(folder: &Scratch) -> Rig {
    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    rig.tap(&["to-Tower", "climb"]);
    rig.frames(12);
    rig.tap(&["tactic-0"]);
    rig.lay_a_road();
    rig
}

#[test]
fn a_sweep_clears_floors_until_a_tactic_is_due() {
    let folder = saved_at(60, |profile| profile.best_score = 10_000);
    let mut rig = ready_to_sweep(&folder);
    rig.tap(&["sweep"]);
    while rig.place().1 == Menu::Sweep {
        rig.frames(1);
    }
    rig.frames(3);
    let every = tables().tower.tactics.every;
    assert_eq!((rig.profile().tower.best_floor, rig.place().1), (every, Menu::Tactic));
}

#[test]
fn a_sweep_that_is_stopped_hands_back_the_floor_with_its_board() {
    let folder = saved_at(60, |profile| profile.best_score = 10_000);
    let mut rig = ready_to_sweep(&folder);
    let before = rig.battle().hash();
    // No floor begins while the disk is behind.
    rig.stall_storage();
    rig.tap(&["sweep", "sweep-stop"]);
    assert_eq!((rig.place(), rig.battle().hash()), ((Screen::Battle, Menu::None), before));
}
