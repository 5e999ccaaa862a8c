//! Suspension, the notch, Back, the frame rate, and saves going in and out.

use std::{fs, time::Duration};

use bevy::{
    prelude::*,
    window::AppLifecycle,
    winit::{UpdateMode, WinitSettings},
};
use clap::Parser;

use super::rig::{Rig, saved_at};
use crate::{
    career::tests::disks::Scratch,
    client::{
        app::Options,
        audio::Playing,
        platform::{AskActivity, Device, remembered_size},
        ui::{Menu, Screen},
    },
    record::BattleLog,
};

#[test]
fn suspended_at_90_s_and_killed_a_battle_resumes_with_the_same_hash_and_no_second_charge() {
    // Soldiers who can hurt nobody and a castle that cannot fall make the battle last.
    let folder = saved_at(21, |profile| profile.levels = [1, 1, 163, 1]);
    let mut rig = Rig::launch(Device::Android, "390x844", &folder.0);
    rig.tap(&["march", "fight", "card-0", "cell-0", "start", "no-road-yes", "speed", "speed"]);
    while rig.battle().view().tick() < 90 * 20 {
        rig.frames(1);
    }
    assert_eq!(rig.count::<Playing>().min(1), 1);
    let log = BattleLog::parse(&fs::read_to_string(folder.0.join("battle.ron")).unwrap());
    assert!(log.unwrap().tick < rig.battle().view().tick(), "the suspension has something to save");

    rig.lifecycle(AppLifecycle::Suspended);
    let (tick, hash) = (rig.battle().view().tick(), rig.battle().hash());
    assert_eq!((rig.count::<Playing>(), rig.profile().stamina.points), (0, 30 - 5));
    drop(rig);

    let mut rig = Rig::launch(Device::Android, "390x844", &folder.0);
    rig.frames(10);
    assert_eq!((rig.battle().hash(), rig.profile().stamina.points), (hash, 30 - 5));
    rig.tap(&["pause"]);
    assert!(rig.battle().view().tick() > tick);
}

#[test]
fn back_from_the_background_the_music_plays_and_the_battle_waits() {
    let folder = saved_at(21, |_| {});
    let mut rig = Rig::launch(Device::Ios, "390x844", &folder.0);
    rig.tap(&["march", "fight", "start", "no-road-yes"]);
    rig.lifecycle(AppLifecycle::Suspended);
    let tick = rig.battle().view().tick();
    rig.lifecycle(AppLifecycle::Running);
    rig.frames(10);
    assert_eq!((rig.battle().view().tick(), rig.count::<Playing>()), (tick, 1));
}

/// What scrolls is only held to its page.
fn assert_within(rig: &mut Rig, safe: Rect) {
    let nodes = rig.nodes();
    let scrolls = nodes.iter().any(|(name, ..)| name == "page");
    for (name, mut area, is_button) in nodes {
        if is_button || name.starts_with("card-") || name.starts_with("cell-") || name == "page" {
            if scrolls && name != "page" {
                // The journey opens part of the way down.
                let least = if name.starts_with("stage-") { safe.min.y } else { f32::MIN };
                (area.min.y, area.max.y) = (area.min.y.max(least), area.max.y.min(safe.max.y));
            }
            assert_eq!(
                safe.inflate(0.5).union(area),
                safe.inflate(0.5),
                "{name}, {:?}",
                rig.place()
            );
        }
    }
}

#[test]
fn a_notch_covers_no_control_on_any_screen_whichever_way_the_phone_is_turned() {
    let folder = saved_at(60, |profile| profile.best_score = 1000);
    let mut rig = Rig::launch(Device::Ios, "375x812", &folder.0);
    let turns = [
        ((812.0, 375.0), Rect::new(47.0, 0.0, 812.0 - 47.0, 375.0 - 21.0)),
        ((375.0, 812.0), Rect::new(0.0, 47.0, 375.0, 812.0 - 34.0)),
    ];
    for ((width, height), safe) in turns {
        rig.resize(width, height);
        assert_within(&mut rig, safe);
        let doors = rig.nodes().into_iter().filter(|(name, ..)| name.starts_with("to-"));
        for (door, ..) in doors {
            rig.tap(&[&door]);
            assert_ne!(rig.place().0, Screen::Home, "{door}");
            assert_within(&mut rig, safe);
            rig.back();
        }
        for control in ["march", "fight", "menu", "give-up", "give-up-yes"] {
            rig.tap(&[control]);
            assert_within(&mut rig, safe);
        }
        rig.frames(25);
        assert_eq!(rig.place().1, Menu::Result);
        assert_within(&mut rig, safe);
        rig.back();
    }
}

#[test]
fn back_goes_one_step_back_opens_the_pause_menu_and_from_home_leaves_to_the_launcher() {
    let folder = saved_at(21, |_| {});
    let mut rig = Rig::launch(Device::Android, "390x844", &folder.0);
    rig.tap(&["march"]);
    rig.back();
    assert_eq!((rig.place().0, rig.asked()), (Screen::Home, &[][..]));
    rig.back();
    assert_eq!(rig.asked(), [AskActivity::GoToLauncher]);

    rig.tap(&["march", "fight"]);
    for menu in [Menu::Pause, Menu::None] {
        rig.back();
        assert_eq!(rig.place(), (Screen::Battle, menu));
    }
}

#[test]
fn the_frame_rate_setting_spaces_the_frames() {
    let folder = saved_at(21, |_| {});
    let mut rig = Rig::launch(Device::Android, "390x844", &folder.0);
    for (control, rate) in [("to-Settings", 60), ("frame-rate", 30), ("frame-rate", 60)] {
        rig.tap(&[control]);
        let mode = rig.app.world().resource::<WinitSettings>().focused_mode;
        let UpdateMode::Reactive { wait, react_to_window_events: false, .. } = mode else {
            panic!("{mode:?} does not pace")
        };
        assert_eq!(wait, Duration::from_secs(1) / rate);
    }
}

#[test]
fn a_save_goes_from_one_android_phone_to_another_through_the_systems_picker() {
    let (old, new) = (saved_at(30, |_| {}), Scratch::new());
    let mut first = Rig::launch(Device::Android, "390x844", &old.0);
    first.tap(&["to-Settings", "export"]);
    let [AskActivity::Offer(exported)] = first.asked() else { panic!("nothing was offered") };

    let mut second = Rig::launch(Device::Android, "390x844", &new.0);
    second.tap(&["to-Settings", "import", "pick-file"]);
    let [AskActivity::Pick(picked)] = &second.asked().to_vec()[..] else { panic!("no picker") };
    second.lifecycle(AppLifecycle::Suspended);
    second.lifecycle(AppLifecycle::Running);
    fs::write(picked, "a photograph").unwrap();
    second.frames(3);
    assert!(second.shows("That is not a save") && !picked.exists());

    fs::copy(exported, picked).unwrap();
    second.await_menu(Menu::Replace);
    second.tap(&["replace-yes"]);
    assert_eq!(second.profile().wins(), 29);
}

#[test]
fn on_ios_a_save_put_into_the_folder_from_files_is_listed_on_coming_back() {
    let (old, new) = (saved_at(30, |_| {}), Scratch::new());
    let mut rig = Rig::launch(Device::Ios, "390x844", &new.0);
    rig.tap(&["to-Settings", "import"]);
    rig.lifecycle(AppLifecycle::Suspended);
    fs::copy(old.0.join("profile.ron"), new.0.join("exports/mine.ron")).unwrap();
    rig.lifecycle(AppLifecycle::Running);
    rig.frames(3);
    rig.tap(&["save-0", "replace-yes"]);
    assert_eq!(rig.profile().wins(), 29);
}

#[test]
fn a_desktop_remembers_the_size_that_its_window_was_given() {
    let folder = Scratch::new();
    let options =
        Options { data_dir: Some(folder.0.clone()), ..Options::parse_from(["yizi"]) }.platform();
    let mut rig = Rig::launch(Device::Desktop, "640x360", &folder.0);
    assert_eq!(remembered_size(&options), None);
    for (width, height) in [(500.0, 900.0), (0.0, 0.0)] {
        rig.resize(width, height);
        assert_eq!(remembered_size(&options), Some(UVec2::new(500, 900)));
    }
    fs::write(folder.0.join("window.ron"), include_str!("../../../tests/fixtures/window-v1.ron"))
        .unwrap();
    assert_eq!(remembered_size(&options), Some(UVec2::new(720, 1280)));
}
