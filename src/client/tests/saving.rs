//! A slow disk, quitting with a write waiting, and importing.

use std::fs;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::rig::{Rig, saved_at};
use crate::{
    career::tests::disks::{BACKUP, PROFILE, Scratch, read_save},
    client::{
        platform::Device,
        ui::{Menu, Screen},
    },
    profile::Profile,
};

/// A folder in a file's place makes every write of it fail.
fn block(folder: &Scratch, name: &str) {
    _ = fs::remove_file(folder.0.join(name));
    fs::create_dir_all(folder.0.join(name)).unwrap();
}

fn saved_music(folder: &Scratch) -> u8 {
    Profile::parse(&fs::read_to_string(folder.0.join(PROFILE)).unwrap()).unwrap().settings.music
}

fn with_a_write_waiting() -> (Scratch, Rig) {
    let folder = saved_at(21, |_| {});
    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    block(&folder, BACKUP);
    rig.tap(&["to-Settings", "music-down"]);
    assert_eq!(saved_music(&folder), 100);
    (folder, rig)
}

#[test]
fn on_a_stuck_disk_the_game_goes_on_and_a_result_is_shown_only_once_it_is_saved() {
    let folder = saved_at(21, |profile| profile.score = 500);
    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    let before = folder.bytes(PROFILE);
    rig.stall_storage();
    rig.tap(&["march", "fight", "start", "no-road-yes"]);
    let tick = rig.battle().view().tick();
    rig.frames(20);
    assert_eq!(rig.battle().view().tick(), tick + 20);
    rig.tap(&["menu", "give-up", "give-up-yes"]);
    rig.frames(60);
    assert_eq!((rig.place().1, folder.bytes(PROFILE)), (Menu::None, before));

    rig.stall = None;
    rig.frames(3);
    assert_eq!(rig.place().1, Menu::Result);
    let saved = read_save(&folder.0.join(PROFILE)).unwrap();
    assert!(saved.score < 500 && saved.pending.is_none());
}

#[test]
fn on_a_stuck_disk_an_export_is_announced_and_the_game_ends_only_once_it_is_written() {
    let folder = saved_at(21, |_| {});
    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    rig.stall_storage();
    rig.tap(&["to-Settings", "music-down", "export", "quit"]);
    assert!(!rig.shows("exports") && rig.app.should_exit().is_none());
    rig.stall = None;
    rig.frames(2);
    assert!(rig.shows("exports"));
    assert_eq!((rig.app.should_exit(), saved_music(&folder)), (Some(AppExit::Success), 90));
}

#[test]
fn closing_the_window_writes_what_is_waiting() {
    let (folder, mut rig) = with_a_write_waiting();
    fs::remove_dir(folder.0.join(BACKUP)).unwrap();
    rig.send(WindowCloseRequested { window: rig.window });
    rig.frames(1);
    assert_eq!((rig.app.should_exit(), saved_music(&folder)), (Some(AppExit::Success), 90));
}

#[test]
fn an_end_with_no_closing_frame_writes_it_too() {
    let (folder, rig) = with_a_write_waiting();
    fs::remove_dir(folder.0.join(BACKUP)).unwrap();
    drop(rig);
    assert_eq!(saved_music(&folder), 90);
}

#[test]
fn quit_asks_while_the_write_still_fails() {
    for (answer, mends, exit) in [
        ("save-and-quit", false, None),
        ("save-and-quit", true, Some(true)),
        ("quit-anyway", false, Some(false)),
    ] {
        let (folder, mut rig) = with_a_write_waiting();
        rig.tap(&["quit"]);
        assert_eq!((rig.place().1, rig.app.should_exit()), (Menu::Unsaved, None));
        if mends {
            fs::remove_dir(folder.0.join(BACKUP)).unwrap();
        }
        rig.point_at(answer);
        rig.click();
        rig.frames(2);
        assert_eq!(rig.app.should_exit().map(|exit| exit.is_success()), exit, "{answer}");
        assert_eq!(saved_music(&folder), if mends { 90 } else { 100 });
    }
}

#[test]
fn every_save_in_the_folder_is_offered_and_an_import_can_be_undone() {
    let (other, folder) = (saved_at(30, |_| {}), saved_at(9, |_| {}));
    fs::create_dir(folder.0.join("exports")).unwrap();
    for number in 0..6 {
        fs::copy(other.0.join(PROFILE), folder.0.join(format!("exports/{number}.ron"))).unwrap();
    }
    let mut rig = Rig::launch(Device::Desktop, "390x844", &folder.0);
    rig.tap(&["to-Settings", "import", "save-5", "replace-yes"]);
    assert_eq!((rig.place().0, rig.profile().wins()), (Screen::Home, 29));
    rig.tap(&["to-Settings", "import", "undo-import", "replace-yes"]);
    assert_eq!(rig.profile().wins(), 8);
}

#[test]
fn a_blocked_save_offers_quit_everywhere_but_on_ios() {
    for (device, offers_quit) in [(Device::Desktop, true), (Device::Ios, false)] {
        let folder = Scratch::new();
        block(&folder, PROFILE);
        let mut rig = Rig::launch(device, "390x844", &folder.0);
        assert_eq!(rig.place().0, Screen::Blocked);
        assert_eq!(rig.nodes().iter().any(|(name, ..)| name == "quit"), offers_quit);
    }
}
