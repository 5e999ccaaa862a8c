//! Monitors, windows of any size, audio devices and clocks.

use std::time::{Duration, Instant};

use bevy::{
    prelude::*,
    time::{TimeSender, TimeUpdateStrategy},
    window::{AppLifecycle, Monitor, OnMonitor},
    winit::{UpdateMode, WinitSettings},
};

use super::rig::{AudioDevices, Rig, saved_at};
use crate::client::{
    audio::Speaker,
    platform::{Device, Platform, StayAwake},
    ui::{OpenScreen, Screen},
};

/// 1366×768 at 125%, which is 1092×614 logical pixels.
fn plug_in_small_monitor(rig: &mut Rig) -> Entity {
    let monitor = Monitor {
        name: None,
        physical_width: 1366,
        physical_height: 768,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.25,
        video_modes: Vec::new(),
    };
    rig.app.world_mut().spawn(monitor).id()
}

#[test]
fn a_window_too_large_for_the_screen_is_made_to_fit_with_room_for_a_task_bar() {
    // 614 less 96 is 518, and each keeps its shape.
    for (size, fitted) in
        [("1280x720", [921, 518]), ("720x1280", [291, 518]), ("640x360", [640, 360])]
    {
        let folder = saved_at(5, |_| {});
        let mut rig = Rig::launch(Device::Desktop, size, &folder.0);
        rig.app.world_mut().resource_mut::<Platform>().asked_size = None;
        plug_in_small_monitor(&mut rig);
        rig.frames(1);
        let found = rig.app.world().get::<Window>(rig.window).unwrap().size();
        assert_eq!(found.as_uvec2().to_array(), fitted);
    }
}

#[test]
fn the_window_outlives_its_monitor() {
    let folder = saved_at(5, |_| {});
    let mut rig = Rig::launch(Device::Desktop, "640x360", &folder.0);
    let monitor = plug_in_small_monitor(&mut rig);
    rig.app.world_mut().entity_mut(rig.window).insert(OnMonitor(monitor));
    rig.frames(1);
    rig.app.world_mut().despawn(monitor);
    rig.frames(1);
    assert_eq!((rig.count::<Window>(), rig.app.should_exit()), (1, None));
}

#[test]
fn the_game_goes_on_in_a_window_of_any_size() {
    let folder = saved_at(60, |_| {});
    folder.put("profile.ron", include_str!("../../../tests/fixtures/profile-expedition-v1.ron"));
    let mut rig = Rig::launch(Device::Desktop, "640x360", &folder.0);
    let squeeze = |rig: &mut Rig| {
        let place = rig.place();
        for (width, height) in
            [(2.0, 600.0), (600.0, 2.0), (1.0, 1.0), (0.0, 0.0), (60.0, 61.0), (640.0, 360.0)]
        {
            rig.resize(width, height);
        }
        assert_eq!(rig.place(), place);
    };
    for screen in [Screen::Expedition, Screen::Tower, Screen::Forge, Screen::Preview, Screen::Home]
    {
        rig.app.world_mut().trigger(OpenScreen(screen));
        rig.frames(2);
        squeeze(&mut rig);
    }
    rig.tap(&["to-Expedition", "lead", "start", "no-road-yes"]);
    rig.frames(150);
    let tick = rig.battle().view().tick();
    squeeze(&mut rig);
    assert_eq!(rig.battle().view().tick(), tick + 6 * 11);
}

/// How many devices have been opened, and whether a second of the latest has any sound in it.
fn listen(rig: &Rig) -> (usize, bool) {
    let mut devices = rig.app.world().resource::<AudioDevices>().0.lock().unwrap();
    let count = devices.len();
    (count, devices[count - 1].by_ref().take(8000).any(|sample| sample.abs() > 0.001))
}

#[test]
fn when_the_audio_device_stops_taking_sound_the_music_moves_to_another() {
    let folder = saved_at(5, |_| {});
    let mut rig = Rig::launch(Device::Desktop, "640x360", &folder.0);
    let (opened, sounds) = listen(&rig);
    assert!(sounds);
    let output = rig.app.world().resource::<Speaker>().output.as_ref().unwrap();
    *output.last_heard.lock().unwrap() -= Duration::from_secs(3);
    rig.frames(1);
    assert_eq!(listen(&rig), (opened + 1, true));
}

#[test]
fn a_phone_stays_awake_while_a_battle_runs_and_in_the_background_holds_no_device_and_sets_no_alarm()
{
    let folder = saved_at(21, |_| {});
    let mut rig = Rig::launch(Device::Android, "390x844", &folder.0);
    for (taps, awake) in [
        (&["march", "fight"][..], false),
        (&["start", "no-road-yes"], true),
        (&["pause"], false),
        (&["pause"], true),
    ] {
        rig.tap(taps);
        assert_eq!(**rig.app.world().resource::<StayAwake>(), awake, "{taps:?}");
    }
    rig.lifecycle(AppLifecycle::Suspended);
    let world = rig.app.world();
    assert!(world.resource::<Speaker>().output.is_none());
    let mode = world.resource::<WinitSettings>().unfocused_mode;
    assert!(matches!(mode, UpdateMode::Reactive { wait, .. } if wait >= Duration::from_secs(3600)));

    rig.lifecycle(AppLifecycle::Running);
    assert!(listen(&rig).1);
}

#[test]
fn the_first_frame_after_a_rest_has_the_present_time() {
    let folder = saved_at(5, |_| {});
    let mut rig = Rig::launch(Device::Android, "390x844", &folder.0);
    let world = rig.app.world_mut();
    world.insert_resource(TimeUpdateStrategy::Automatic);
    _ = world.resource::<TimeSender>().0.try_send(Instant::now() - Duration::from_secs(5));
    let woken = Instant::now();
    rig.frames(1);
    assert!(rig.app.world().resource::<Time<Real>>().last_update() >= Some(woken));
}
