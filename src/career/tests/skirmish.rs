//! What a skirmish costs, pays and ignores.

use super::{disks::TestDisk, support::*};
use crate::{
    battle::Playable,
    bundled::tables,
    profile::{BattleKind, Denied, Skirmish},
    record::{Action, Side},
    tables::warfare::{Arm, Land},
};

fn heavy() -> BattleKind {
    BattleKind::Skirmish(Skirmish {
        ours: Arm::Heavy,
        land: Land::Hill,
        ..Skirmish::first(tables())
    })
}

#[test]
fn it_opens_after_the_tutorial_and_neither_training_nor_generals_count() {
    assert_eq!(career_at(6).begin(heavy(), &noon()).err(), Some(Denied::Locked { wins: 6 }));
    let battle = career_at(100).begin(heavy(), &noon()).unwrap();
    let ours = &battle.view().snapshot().ours;
    assert_eq!((ours.training.blade, ours.training.shield, ours.generals.len()), (150.0, 450.0, 0));
}

#[test]
fn it_changes_no_asset_and_gives_the_type_that_fought_its_ranks() {
    let mut career = career_at(7);
    let before = assets(&career);
    for (wins, experience, rank) in
        [(false, 1, 0), (true, 4, 0), (true, 7, 1), (false, 8, 1), (false, 9, 2)]
    {
        let battle = career.begin(heavy(), &noon()).unwrap();
        assert_eq!(
            battle.view().snapshot().engagement().unwrap().force(Side::Ours).veterancy.rank,
            rank
        );
        career.settle(&mut if wins { won(&battle) } else { lost_after(&battle, 5) }).unwrap();
        assert_eq!(
            [Arm::Heavy, Arm::Mobile].map(|arm| career.profile().drills.experience(arm)),
            [experience, 0]
        );
    }
    let mut battle = career.begin(heavy(), &noon()).unwrap();
    battle.apply(Action::GiveUp).unwrap();
    assert_eq!((career.settle(&mut battle).unwrap().experience, assets(&career)), (0, before));
}

#[test]
fn one_that_is_killed_resumes_with_the_same_hash() {
    let disk = TestDisk::holding(&profile_at(7));
    let mut career = disk.launch();
    let mut battle = career.begin(heavy(), &noon()).unwrap();
    play_to(&mut career, &mut battle, 600);
    career.keep(&mut battle, true);
    assert_eq!(disk.launch().resume().unwrap().hash(), battle.hash());
}
