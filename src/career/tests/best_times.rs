//! The quickest win of each stage.

use super::{disks::TestDisk, old_saves::fixture, support::*, tutorial::follow_steps};
use crate::{
    career::Career,
    profile::{BattleKind, Profile},
};

fn win(career: &mut Career, kind: BattleKind, stage: u32, choice: usize) -> u32 {
    let mut battle = career.begin(kind, &noon()).unwrap();
    follow_steps(stage, choice, &mut battle);
    run_out(&mut battle);
    career.settle(&mut battle).unwrap();
    battle.outcome().filter(|outcome| outcome.won()).unwrap().ticks
}

#[test]
fn practice_can_better_a_time_and_a_rehearsal_sets_none() {
    let disk = TestDisk::default();
    let mut career = disk.launch();
    let first = win(&mut career, BattleKind::Ranked, 1, 0);
    assert_eq!(career.profile().best_times, [(1, first)].into());
    let later = [1, 0].map(|choice| win(&mut career, BattleKind::Practice(1), 1, choice));
    win(&mut career, BattleKind::Practice(2), 2, 0);
    drop(career);
    assert_ne!(later[0], later[1]);
    assert_eq!(disk.launch().profile().best_times, [(1, first.min(later[0]).min(later[1]))].into());
}

#[test]
fn a_format_5_profile_has_its_times_and_an_earlier_one_none() {
    let times = |file| Profile::parse(&fixture(file)).unwrap().best_times;
    assert_eq!(
        (times("profile-v5.ron"), times("profile-v4.ron")),
        ([(1, 620), (5, 1490)].into(), [].into())
    );
}
