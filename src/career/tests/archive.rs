//! The latest battles, kept as replays.

use super::support::*;
use crate::{
    battle::Recording,
    career::Career,
    profile::Bout,
    record::{FileError, Replay},
};

/// Keeps a loss that lasted this long, and returns its hash.
fn keep_a_loss(career: &mut Career, seconds: u32) -> String {
    let mut battle = lost_after(&career.begin(Bout::Practice(1), &noon()).unwrap(), seconds);
    career.settle(&mut battle).unwrap();
    let replay = crate::record::stored::to_text(&battle.to_replay()).unwrap();
    career.archive(&battle, &replay, Bout::Practice(1), &after(seconds.into())).unwrap();
    battle.hash().to_string()
}

fn hash_of(replay: Result<Replay, FileError>) -> String {
    Recording::replay_of(&replay.unwrap()).unwrap().hash().to_string()
}

#[test]
fn the_last_20_are_listed_latest_first_and_each_plays_back_to_its_own_end() {
    let mut career = career_at(2);
    let hashes: Vec<_> = (1..=25).map(|seconds| keep_a_loss(&mut career, seconds)).collect();
    let listed = career.archived();
    assert!(listed.iter().map(|battle| battle.ticks / 20).eq((6..=25).rev()));
    assert!(
        listed
            .iter()
            .map(|battle| hash_of(career.replay(battle)))
            .eq(hashes.into_iter().skip(5).rev())
    );
    assert!(!career.saves.disk.exists("replays/battle-21.ron"));
}

#[test]
fn an_export_outlives_the_list_and_never_replaces_another() {
    let mut career = career_at(2);
    let hash = keep_a_loss(&mut career, 3);
    let battle = career.archived()[0];
    let names = [(); 2].map(|()| career.export_replay(&battle).unwrap());
    assert_eq!(names, [1, 2].map(|number| format!("exports/replays/2026-10-27-{number}.ron")));
    (0..22).for_each(|_| _ = keep_a_loss(&mut career, 1));
    assert_eq!(hash_of(Replay::parse(&career.saves.disk.read(&names[0]).unwrap())), hash);
}

#[test]
fn a_damaged_list_starts_again_and_a_newer_one_is_left_alone() {
    let mut career = career_at(2);
    career.saves.disk.write("replays/index.ron", "(format: 1, batt").unwrap();
    keep_a_loss(&mut career, 1);
    assert_eq!(career.archived().len(), 1);

    career.saves.disk.write("replays/index.ron", "(format: 2)").unwrap();
    let battle = won(&career.begin(Bout::Ranked, &noon()).unwrap());
    assert!(career.archive(&battle, "", Bout::Ranked, &noon()).is_err());
    assert_eq!(career.saves.disk.read("replays/index.ron").unwrap(), "(format: 2)");
}

#[test]
fn a_list_of_format_1_opens() {
    let mut career = career_at(2);
    career
        .saves
        .disk
        .write("replays/index.ron", include_str!("../../../tests/fixtures/replay-index-v1.ron"))
        .unwrap();
    let listed: Vec<_> = career
        .archived()
        .iter()
        .map(|battle| (battle.bout, battle.stage, battle.won, battle.ticks))
        .collect();
    assert_eq!(
        listed,
        [(Bout::Puzzle(noon().date()), 66, true, 1480), (Bout::Floor, 7, false, 902)]
    );
}
