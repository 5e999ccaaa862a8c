//! A player who does what the tutorial says, and nothing else, gets through it.

use super::{disks::TestDisk, support::*};
use crate::{
    battle::{Battle, Playable},
    bundled::tables,
    career::freeze,
    profile::{BattleKind, Course, Lineup},
    tables::training::Levels,
};

const BOW: usize = 1;
const HORSE: usize = 3;

fn wins_by_its_steps(stage: u32, battle: &mut impl Playable) -> bool {
    for &step in &tables().lessons.get(stage).unwrap().steps {
        battle.apply(step.into()).unwrap();
    }
    while battle.battle().is_running() {
        battle.step();
    }
    battle.battle().outcome().unwrap().won()
}

fn losing_seeds(stage: u32, levels: Levels) -> Vec<u64> {
    let lineup = Lineup { levels, generals: [].into() };
    let battle = |seed| Battle::new(freeze(tables(), stage, &lineup, seed));
    (0..30).filter(|&seed| !wins_by_its_steps(stage, &mut battle(seed))).collect()
}

#[test]
fn the_steps_alone_win_stages_1_to_3_at_level_1() {
    for stage in 1..=3 {
        assert_eq!(losing_seeds(stage, [1; 4]), [0; 0], "stage {stage}");
    }
}

#[test]
fn the_steps_alone_win_stage_4_with_bow_and_horse_at_level_2() {
    assert_eq!(losing_seeds(4, [1, 2, 1, 2]), [0; 0]);
}

#[test]
fn the_tutorials_gold_pays_for_a_first_purchase_and_for_bow_and_horse() {
    for first_purchase in 0..4 {
        let mut career = TestDisk::default().launch();
        for stage in 1..=4 {
            for track in 0..4 {
                let wanted = match stage {
                    2 => track == first_purchase,
                    4 => [BOW, HORSE].contains(&track) && track != first_purchase,
                    _ => false,
                };
                if wanted {
                    career.train(Course::Track(track)).unwrap();
                }
            }
            let mut battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
            assert!(wins_by_its_steps(stage, &mut battle), "stage {stage}");
            career.settle(&mut battle).unwrap();
        }
        let spent = if [BOW, HORSE].contains(&first_purchase) { 20 } else { 30 };
        assert_eq!(assets(&career), ((1..=4).map(reward_of).sum::<u64>() - spent, 4, 0, 100, 30));
    }
}
