//! What the client asks of a browser's page, and shared battles.

use bevy::prelude::*;

use super::rig::{Rig, saved_at};
use crate::{
    career::Export,
    client::{
        platform::{AskPage, Device, FileChosen, Pasted},
        ui::{Menu, Screen},
    },
};

#[derive(Resource, Default)]
struct Requests(Vec<AskPage>);

fn listening(mut rig: Rig) -> Rig {
    rig.app.init_resource::<Requests>().add_observer(
        |request: On<AskPage>, mut requests: ResMut<Requests>| requests.0.push(request.clone()),
    );
    rig
}

fn latest<T>(rig: &Rig, pick: impl Fn(AskPage) -> Option<T>) -> T {
    rig.app.world().resource::<Requests>().0.iter().cloned().rev().find_map(pick).unwrap()
}

/// Gives up a battle, and returns its code and last hash.
fn share(rig: &mut Rig) -> (String, String) {
    rig.press(&["march", "fight"]);
    rig.lay_a_road();
    rig.press(&["start", "menu", "give-up", "give-up-yes"]);
    rig.await_menu(Menu::Result);
    rig.press(&["share"]);
    let code = latest(rig, |request| match request {
        AskPage::CopyLink { code } => Some(code),
        _ => None,
    });
    (code, rig.battle().hash().to_string())
}

#[test]
fn the_history_gets_an_entry_for_each_step_from_home() {
    let folder = saved_at(30, |_| {});
    let mut rig = listening(Rig::launch(Device::Browser, "1280x720", &folder.0));
    let walk = [
        ("to-Settings", 1),
        ("screen-Keys", 2),
        ("key-Card2", 3),
        ("cancel", 2),
        ("back", 1),
        ("back", 0),
    ];
    for (control, expected) in walk {
        rig.press(&[control]);
        let steps = latest(&rig, |request| match request {
            AskPage::Depth { steps } => Some(steps),
            _ => None,
        });
        assert_eq!(steps, expected, "after {control}");
    }
}

#[test]
fn a_browser_offers_neither_quit_nor_full_screen_and_downloads_its_export() {
    let folder = saved_at(30, |profile| profile.gold = 4321);
    let mut rig = listening(Rig::launch(Device::Browser, "1280x720", &folder.0));
    rig.press(&["to-Settings", "export"]);
    assert!(!rig.offers("quit") && !rig.offers("full-screen"));
    let text = latest(&rig, |request| match request {
        AskPage::Download { text, .. } => Some(text),
        _ => None,
    });
    assert_eq!(Export::parse(&text).unwrap().profile.gold, 4321);
    assert!(!folder.0.join("exports").exists());

    rig.app.world_mut().trigger(FileChosen::Content(text.into_bytes()));
    rig.await_menu(Menu::Replace);
}

#[test]
fn a_pasted_code_plays_the_shared_battle_and_comes_back_to_the_replays() {
    let folder = saved_at(30, |_| {});
    let mut rig = listening(Rig::launch(Device::Browser, "1280x720", &folder.0));
    let (code, hash) = share(&mut rig);
    rig.press(&["go-home", "to-Replays", "paste-battle"]);
    assert!(rig.app.world().resource::<Requests>().0.contains(&AskPage::Paste));
    let score = rig.profile().score;
    rig.app.world_mut().trigger(Pasted(code));
    rig.await_menu(Menu::Result);
    assert_eq!(rig.battle().hash().to_string(), hash);
    rig.press(&["leave"]);
    assert_eq!((rig.place(), rig.profile().score), ((Screen::Replays, Menu::None), score));
}

#[test]
fn a_link_is_watched_with_the_players_settings_and_leaves_his_save_as_it_was() {
    let sender = saved_at(30, |_| {});
    let (code, hash) = share(&mut listening(Rig::launch(Device::Browser, "1280x720", &sender.0)));
    let folder = saved_at(8, |profile| profile.settings.music = 0);
    let save = || std::fs::read(folder.0.join("profile.ron")).unwrap();
    let before = save();
    let mut rig =
        Rig::launch_with(Device::Desktop, &folder.0, &["--window", "1280x720", "--battle", &code]);
    rig.await_menu(Menu::Result);
    assert_eq!((rig.battle().hash().to_string(), rig.profile().settings.music), (hash, 0));
    assert!(save() == before && !folder.0.join("lock").exists());
    rig.press(&["leave"]);
    rig.finish_jobs();
    assert_eq!((rig.place().0, rig.profile().stage()), (Screen::Home, 8));
}
