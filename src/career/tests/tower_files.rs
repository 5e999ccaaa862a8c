//! A run's files: old, lost, damaged and replayed.

use std::cell::Cell;

use super::{
    climbs::*,
    disks::{PROFILE, RUN, Scratch, TestDisk, replaced},
    first_release::assert_as_seen,
    old_saves::fixture,
    support::*,
};
use crate::{
    battle::{Playable, Recording},
    career::{Career, Export, Notice},
    job::Job,
    profile::BattleKind,
    record::{Action, Replay, Side, stored},
    storage::OpenError,
    tables::tests::support::{Mutation, cell, for_all},
};

/// Saved at `noon`, with five floors cleared and a tactic due.
fn mid_run() -> TestDisk {
    TestDisk::default()
        .with(PROFILE, &fixture("profile-tower-v1.ron"))
        .with(RUN, &fixture("tower-v1.ron"))
}

#[test]
fn a_format_1_run_goes_on_as_it_did() {
    let mut career = mid_run().launch();
    assert_eq!(career.notices, []);
    assert_eq!(assets(&career), (12 + 14 + 16 + 18 + 20, 29, 1, 200, 30));
    assert_eq!((floor_of(&career), career.profile().tower.best_floor), (Some(6), 5));
    assert_eq!(career.profile().day.floors_cleared, (1..=5).collect());
    assert_eq!(entries(&career), 0);
    let mut battle = career.begin(BattleKind::Floor, &noon()).unwrap();
    choose_any(&mut battle);
    battle.apply(Action::Start).unwrap();
    run_out(&mut battle);
    assert_as_seen("tower-v1", &battle.to_replay());
    assert_eq!(career.settle(&mut battle).unwrap().gold, 22);
}

#[test]
fn a_missing_damaged_or_foreign_run_file_gives_the_entry_back_and_keeps_what_was_paid() {
    let whole = fixture("tower-v1.ron");
    let cut: String = whole.chars().take(2000).collect();
    let texts = [String::new(), cut, replaced(&whole, "number: ", "number: 7")];
    for text in texts.iter().map(Some).chain([None]) {
        for in_a_floor in [false, true] {
            let disk = mid_run();
            if in_a_floor {
                disk.launch().begin(BattleKind::Floor, &noon()).unwrap();
            }
            let disk = match text {
                Some(text) => disk.with(RUN, text),
                None => disk.without(RUN),
            };
            assert_eq!(disk.launch().notices, [Notice::RunLost]);
            let mut career = disk.launch();
            assert!(career.resume().is_none() && career.notices.is_empty());
            assert_eq!((floor_of(&career), entries(&career)), (None, 1));
            assert_eq!(assets(&career), (80, 29, 1, 200, 30));
            career.enter_tower(&noon()).unwrap();
            assert_eq!(clear(&mut career, 1, &noon())[0].gold, 0);
        }
    }
}

#[test]
fn another_accounts_bare_profile_has_no_run_and_gets_its_entry_back() {
    let mut career = climbing(climber(1));
    let other =
        replaced(&fixture("profile-tower-v1.ron"), "seed: 1,\n  rolls: 6", "seed: 2,\n  rolls: 6");
    career.import(Export::parse(&other).unwrap(), &noon()).unwrap();
    assert_eq!((floor_of(&career), entries(&career)), (None, 1));
    assert_eq!(career.notices, [Notice::RunLost]);
    assert_eq!(career.profile().tower.best_floor, 5);
}

#[test]
fn a_run_at_floor_6_goes_on_after_an_import_of_any_kind() {
    let (disk, folder) = (mid_run(), Scratch::new());
    let exported = disk.text(&disk.launch().export(&noon()).finish().unwrap());
    folder.put(RUN, fixture("tower-v1.ron"));
    let elsewhere = || TestDisk::holding(&profile_at(9));
    let imports = [
        (elsewhere(), Export::parse(&exported)),
        (elsewhere(), Export::parse(&fixture("export-v2.ron"))),
        (elsewhere(), Export::load(&folder.put(PROFILE, fixture("profile-tower-v1.ron")))),
        // An export of format 1, on the device that still has the run's rules.
        (mid_run(), Export::parse(&fixture("profile-tower-v1.ron"))),
    ];
    for (disk, export) in imports {
        disk.launch().import(export.unwrap(), &noon()).unwrap();
        let mut career = disk.launch();
        assert_eq!((floor_of(&career), &career.notices), (Some(6), &vec![]));
        let mut battle = career.begin(BattleKind::Floor, &noon()).unwrap();
        choose_any(&mut battle);
        battle.apply(Action::Start).unwrap();
        run_out(&mut battle);
        assert_as_seen("tower-v1", &battle.to_replay());
    }
}

#[test]
fn the_replay_of_each_floor_verifies_by_itself_after_it_is_written_and_read() {
    let mut career = climbing(climber(40));
    for _ in 0..6 {
        let battle = fight_floor(&mut career);
        let text = stored::to_text(&battle.to_replay()).unwrap();
        let replayed = Recording::replay_of(&Replay::parse(&text).unwrap()).unwrap();
        assert_eq!((replayed.hash(), replayed.outcome()), (battle.hash(), battle.outcome()));
    }
}

/// Buys, fights a while and leaves, as far as the files allow. Says whether there was a floor to play.
fn play_on(disk: &TestDisk, career: &mut Career) -> bool {
    career.resume();
    let Ok(mut battle) = career.begin(BattleKind::Floor, &noon()) else { return false };
    choose_any(&mut battle);
    for action in [Action::Place { slot: 0, cell: cell(0, 0) }, Action::Reroll, Action::Start] {
        _ = battle.apply(action);
    }
    (0..200).for_each(|_| _ = battle.step());
    assert!(Side::BOTH.iter().all(|&side| battle.view().castle(side).left().is_finite()));
    _ = battle.apply(Action::GiveUp);
    assert!(career.settle(&mut battle).is_some());
    assert_eq!(disk.launch().profile(), career.profile());
    true
}

#[test]
fn a_mutated_run_file_plays_or_gives_the_entry_back() {
    let (valid, played) = (fixture("tower-v1.ron"), Cell::new(0));
    for_all(200, Mutation::few(), |mutations| {
        let disk = mid_run().with(RUN, &Mutation::apply_all(&mutations, &valid));
        let mut career = disk.launch();
        if career.notices.is_empty() {
            // The slip may be in any floor.
            let (run, carry) = (career.frozen_run().unwrap(), career.profile().tower.run.as_ref());
            let carry = run.rest(carry.unwrap().carry.clone().unwrap());
            (1..=31).for_each(|floor| run.floor(floor, Some(&carry)).check().unwrap());
            assert!(play_on(&disk, &mut career));
            played.set(played.get() + 1);
        } else {
            assert_eq!((entries(&career), &career.notices), (1, &vec![Notice::RunLost]));
            assert_eq!(assets(&career), (80, 29, 1, 200, 30));
        }
    });
    assert!(played.get() > 20, "too few mutations got past the reader to show anything");
}

#[test]
fn a_mutated_profile_with_a_run_is_set_aside_or_plays_and_saves() {
    let (valid, played) = (fixture("profile-tower-v1.ron"), Cell::new(0));
    for_all(200, Mutation::few(), |mutations| {
        let text = Mutation::apply_all(&mutations, &valid);
        let disk = mid_run().with(PROFILE, &text);
        match disk.open() {
            Err(error) => assert!(matches!(error, OpenError::Newer) && disk.text(PROFILE) == text),
            Ok(mut career) => {
                if play_on(&disk, &mut career) {
                    played.set(played.get() + 1);
                } else {
                    assert!(!career.notices.is_empty(), "the run went without a word");
                }
            }
        }
    });
    assert!(played.get() > 20, "too few mutations got past the reader to show anything");
}
