//! The game under `--overlay`.

use std::fs;

use super::rig::{Rig, saved_at};
use crate::{
    career::tests::disks::{PROFILE, Scratch},
    client::platform::Device,
    record::{Action, Side},
    tables::tests::{names::MA_CHAO, support::cell},
};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/fifth-general/.");

fn launch(folder: &Scratch, language: &str) -> Rig {
    Rig::launch_with(
        Device::Desktop,
        &folder.0,
        &["--lang", language, "--window", "1280x720", "--overlay", EXAMPLE],
    )
}

#[test]
fn it_plays_on_a_profile_of_its_own_and_leaves_the_players_alone() {
    let folder = saved_at(60, |_| {});
    let before = fs::read(folder.0.join(PROFILE)).unwrap();
    assert_eq!(launch(&folder, "en").profile().stage(), 1);
    assert!(folder.0.join("overlays/fifth-general").join(PROFILE).exists());
    assert_eq!(fs::read(folder.0.join(PROFILE)).unwrap(), before);
}

#[test]
fn the_fifth_general_is_listed_explained_and_drawn_in_both_languages() {
    for (language, name, skill) in
        [("en", "Ma Chao", "On a kill: deals 120% damage"), ("zh-CN", "马超", "击杀敌兵时")]
    {
        let (folder, own) = (Scratch::new(), saved_at(60, |_| {}));
        fs::create_dir(folder.0.join("overlays")).unwrap();
        fs::rename(&own.0, folder.0.join("overlays/fifth-general"))
            .and(fs::create_dir(&own.0))
            .unwrap();
        let mut rig = launch(&folder, language);
        rig.tap(&["to-Roster"]);
        assert!(rig.shows(name) && rig.shows(skill), "{language}");
        rig.press(&["trial-马超"]);
        rig.tap(&["card-0", "cell-12", "card-1", "cell-7", "card-2", "cell-2"]);
        assert_eq!(rig.actions()[1], Action::Place { slot: 1, cell: cell(2, 1) });

        rig.tap(&["start"]);
        // He leaves the board within 3 s.
        rig.frames(80);
        assert_eq!(rig.battle().view().soldiers().next().unwrap().build.general(), Some(MA_CHAO));
        let [ours] =
            Vec::from_iter(rig.field().bodies().filter(|&(side, _)| side == Side::Ours))[..]
        else {
            panic!("he is not drawn")
        };
        // Two characters, one above the other.
        assert_eq!((ours.1.height() / ours.1.width()).round(), 2.0);
    }
}
