//! Quitting with a write waiting, and importing.

use std::fs;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::rig::{Rig, saved_at};
use crate::{
    career::tests::disks::{BACKUP, PROFILE, Scratch},
    client::{
        device::Device,
        screen::{Menu, Screen},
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
fn closing_the_window_writes_what_is_waiting() {
    let (folder, mut rig) = with_a_write_waiting();
    fs::remove_dir(folder.0.join(BACKUP)).unwrap();
    rig.send(WindowCloseRequested { window: rig.window });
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
        rig.frames(1);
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
