//! A battle that a kill cut off.

use super::{
    disks::{LOG, TestDisk, replaced},
    support::*,
};
use crate::{
    battle::{Playable, Recording},
    bundled::tables,
    career::{Career, Notice},
    players::Player,
    profile::BattleKind,
    record::{Action, BattleLog, stored},
    storage::OpenError,
};

fn begun(stage: u32) -> (TestDisk, Career, Recording) {
    let disk = TestDisk::holding(&profile_at(stage));
    let mut career = disk.launch();
    let battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    (disk, career, battle)
}

#[test]
fn a_resumed_battle_has_every_action_and_is_within_5_s_with_the_same_hash() {
    let (disk, mut career, mut battle) = begun(30);
    let mut player = Player::normal(tables());
    while !battle.is_over() && battle.view().tick() < 500 {
        match player.act(&battle) {
            Some(action) => battle.apply(action).unwrap(),
            None => (0..7).for_each(|_| _ = battle.step()),
        }
        career.keep(&mut battle, false);
        let mut relaunched = disk.launch();
        let mut resumed = relaunched.resume().unwrap();
        assert_eq!(resumed.log(), battle.log());
        // The kill may come after a further frame, which runs up to one simulated second.
        let behind = battle.view().tick() - resumed.view().tick();
        assert!(behind + 20 <= 100, "{behind} ticks behind");
        (0..behind).for_each(|_| _ = resumed.step());
        assert_eq!(resumed.hash(), battle.hash());
        assert_eq!(relaunched.profile().stamina.points, 25);
    }
    assert!(battle.log().len() > 3);
}

#[test]
fn a_paused_battle_resumes_at_its_very_tick_with_its_whole_replay() {
    let (disk, mut career, mut battle) = begun(30);
    play_to(&mut career, &mut battle, 217);
    career.keep(&mut battle, true);
    assert!(disk.launch().resume().unwrap().to_replay() == battle.to_replay());
}

#[test]
fn a_resumed_battle_goes_on_being_logged() {
    let (disk, mut career, mut battle) = begun(30);
    play_to(&mut career, &mut battle, 100);
    let mut career = disk.launch();
    let mut battle = career.resume().unwrap();
    play_to(&mut career, &mut battle, 300);
    assert!(disk.launch().resume().unwrap().view().tick() >= 200);
}

#[test]
fn a_kill_does_not_take_back_giving_up() {
    let (disk, mut career, mut battle) = begun(30);
    battle.apply(Action::GiveUp).unwrap();
    career.keep(&mut battle, false);
    let mut career = disk.launch();
    let mut battle = career.resume().unwrap();
    assert_eq!(career.settle(&mut battle).unwrap().gold, 0);
    assert_eq!(assets(&career), (0, 29, 0, 0, 25));
}

#[test]
fn a_settled_battle_is_not_resumed() {
    let (disk, mut career, battle) = begun(30);
    career.settle(&mut won(&battle)).unwrap();
    let mut career = disk.launch();
    assert!(career.resume().is_none());
    assert_eq!((career.profile().stamina.points, career.notices), (25, vec![]));
}

#[test]
fn a_bad_log_refunds_the_stamina_once_and_leaves_the_profile_whole() {
    fn edited(text: &str, edit: fn(&mut BattleLog)) -> Option<String> {
        let mut log = BattleLog::parse(text).unwrap();
        edit(&mut log);
        stored::to_text(&log).ok()
    }
    let faults: [fn(&str) -> Option<String>; 7] = [
        |_| None,
        |text| Some(text.chars().take(900).collect()),
        |text| edited(text, |log| log.number += 1),
        |text| edited(text, |log| log.hash.0 ^= 1),
        |text| edited(text, |log| log.tick = u32::MAX),
        |text| edited(text, |log| log.actions.reverse()),
        |text| edited(text, |log| log.actions.insert(0, (0, Action::Undo))),
    ];
    for (which, fault) in faults.into_iter().enumerate() {
        let (disk, mut career, mut battle) = begun(30);
        play_to(&mut career, &mut battle, 100);
        let mut expected = career.profile().clone();
        (expected.pending, expected.stamina.points) = (None, 30);
        let disk = match fault(&disk.text(LOG)) {
            Some(text) => disk.with(LOG, &text),
            None => disk.without(LOG),
        };
        for notices in [vec![Notice::BattleLost { refund: 5 }], vec![]] {
            let mut career = disk.launch();
            assert!(career.resume().is_none(), "fault {which}");
            assert_eq!((career.profile(), &career.notices), (&expected, &notices));
        }
    }
}

#[test]
fn a_free_battle_that_is_lost_to_a_bad_log_refunds_nothing() {
    let mut career = begun(4).0.without(LOG).launch();
    assert!(career.resume().is_none());
    assert_eq!(career.notices, [Notice::BattleLost { refund: 0 }]);
    assert_eq!(career.profile().stamina.points, 30);
}

#[test]
fn a_battle_whose_log_is_from_a_newer_version_is_not_given_up() {
    let disk = begun(30).0;
    let disk = disk.clone().with(LOG, &replaced(&disk.text(LOG), "format: 2", "format: 3"));
    let files = disk.files();
    assert!(matches!(disk.open(), Err(OpenError::Newer)));
    assert_eq!(disk.files(), files);
}
