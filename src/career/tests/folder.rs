//! Saves in a real folder.

use std::fs;

use super::{
    disks::{BACKUP, LOG, PROFILE, RUN, Scratch, read_save, text_of},
    support::*,
};
use crate::{
    career::Notice,
    profile::{BattleKind, Course, Recovery},
    record::FileError,
    storage::{Folder, OpenError},
};

#[test]
fn a_first_launch_makes_the_folder_and_the_next_finds_everything() {
    let scratch = Scratch::new();
    fs::remove_dir(&scratch.0).unwrap();
    let mut career = scratch.open().unwrap();
    win(&mut career, &noon());
    career.train(Course::Track(1)).unwrap();
    career.adjust(|settings| settings.language = Some("en".into()));
    let mut battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    play_to(&mut career, &mut battle, 50);
    career.keep(&mut battle, true);
    let profile = career.profile().clone();
    drop(career);
    let mut career = scratch.open().unwrap();
    assert_eq!(career.resume().unwrap().hash(), battle.hash());
    assert_eq!(career.profile(), &profile);
}

#[test]
fn a_second_copy_is_refused_until_the_first_lets_go() {
    let scratch = Scratch::new();
    let first = Folder::lock(&scratch.0).unwrap();
    for _ in 0..2 {
        assert!(matches!(scratch.open(), Err(OpenError::InUse)));
    }
    drop(first);
    assert!(scratch.open().is_ok());
}

#[test]
fn a_save_of_16_mib_opens_and_one_a_byte_longer_is_too_large() {
    let (scratch, mut bytes) = (Scratch::new(), text_of(&profile_at(9)).into_bytes());
    bytes.extend(b"//");
    bytes.resize((16 << 20) - 1, b' ');
    bytes.push(b'\n');
    assert_eq!(read_save(&scratch.put("edge.ron", &bytes)).unwrap(), profile_at(9));
    bytes.push(b'\n');
    assert!(matches!(read_save(&scratch.put("edge.ron", &bytes)), Err(FileError::TooLarge)));
}

#[test]
fn a_save_that_is_too_large_empty_or_not_text_is_set_aside_as_it_is() {
    for bytes in [vec![b' '; (16 << 20) + 1], vec![], vec![0xff, 0xfe, 0x28, 0]] {
        let scratch = Scratch::new();
        scratch.put(PROFILE, &bytes);
        scratch.put(BACKUP, text_of(&profile_at(9)));
        let (career, aside) = (scratch.open().unwrap(), "profile.damaged-1.ron");
        assert_eq!(career.notices, [Notice::Recovered(Recovery::FromBackup(vec![aside.into()]))]);
        assert_eq!(read_save(&scratch.0.join(PROFILE)).unwrap(), profile_at(9));
        assert!(scratch.bytes(aside) == bytes);
    }
}

#[test]
fn a_save_that_cannot_be_read_is_not_taken_for_a_damaged_one() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.0.join(PROFILE)).unwrap();
    assert!(matches!(scratch.open(), Err(OpenError::Unusable(FileError::Unreadable(_)))));
    assert!(scratch.0.join(PROFILE).is_dir());
}

#[test]
fn a_write_that_the_folder_refuses_keeps_the_old_save_until_a_retry() {
    let scratch = Scratch::new();
    let path = scratch.put(PROFILE, text_of(&profile_at(9)));
    let mut career = scratch.open().unwrap();
    fs::create_dir(scratch.0.join(BACKUP)).unwrap();
    win(&mut career, &noon());
    assert!(career.write_failure().is_some());
    assert_eq!(read_save(&path).unwrap(), profile_at(9));
    fs::remove_dir(scratch.0.join(BACKUP)).unwrap();
    career.retry_writes();
    assert!(career.write_failure().is_none());
    assert_eq!(read_save(&path).unwrap().wins(), 9);
}

#[test]
fn a_battle_or_a_run_whose_file_is_out_of_reach_waits_for_it() {
    for name in [LOG, RUN] {
        let (scratch, mut profile) = (Scratch::new(), profile_at(30));
        profile.best_score = 10_000;
        scratch.put(PROFILE, text_of(&profile));
        let mut career = scratch.open().unwrap();
        career.enter_tower(&noon()).unwrap();
        career.begin(BattleKind::Floor, &noon()).unwrap();
        drop(career);
        let (path, away) = (scratch.0.join(name), scratch.0.join("away"));
        fs::rename(&path, &away).and_then(|()| fs::create_dir(&path)).unwrap();
        assert!(matches!(scratch.open(), Err(OpenError::Unusable(_))), "{name}");
        fs::remove_dir(&path).and_then(|()| fs::rename(&away, &path)).unwrap();
        let mut career = scratch.open().unwrap();
        assert!(career.resume().is_some() && career.frozen_run().is_some());
    }
}

#[test]
fn a_launch_clears_the_drafts_of_killed_writes_and_nothing_else() {
    let scratch = Scratch::new();
    fs::create_dir_all(scratch.0.join("exports/replays")).unwrap();
    let drafts =
        [".a1B2c3.yizi-draft", "exports/replays/.a1B2c3.yizi-draft", ".profile.ron.x7KqB2"];
    let others = [".profile.ron.backup", ".profile.ron.261229", "exports/draft"];
    let [drafts, others] = [drafts, others].map(|names| names.map(|name| scratch.put(name, "")));
    scratch.open().unwrap();
    assert!(drafts.iter().all(|path| !path.exists()) && others.iter().all(|path| path.exists()));
}

#[test]
#[cfg(unix)]
fn a_save_that_is_a_link_stays_one_through_writes_damage_and_its_folders_absence() {
    let (synced, scratch) = (Scratch::new(), Scratch::new());
    let (target, link) = (synced.put("mine.ron", text_of(&profile_at(9))), scratch.0.join(PROFILE));
    std::os::unix::fs::symlink(&target, &link).unwrap();
    win(&mut scratch.open().unwrap(), &noon());
    assert!(link.is_symlink() && read_save(&target).unwrap().wins() == 9);

    synced.put("mine.ron", "(gold");
    scratch.open().unwrap();
    assert!(link.is_symlink() && read_save(&target).is_ok());
    assert_eq!(scratch.bytes("profile.damaged-1.ron"), b"(gold");

    drop(synced);
    assert!(matches!(scratch.open(), Err(OpenError::Unusable(_))) && link.is_symlink());
}
