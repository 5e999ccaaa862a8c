//! A player who does what the tutorial says, and nothing else, gets through it.

use super::{disks::TestDisk, support::*};
use crate::{
    battle::{Battle, Playable},
    bundled::tables,
    career::freeze,
    profile::{BattleKind, Course, Lineup},
    record::Action,
    tables::{lessons::LessonStep, training::Levels},
};

const BOW: usize = 1;
const HORSE: usize = 3;

/// Does as the guide says, taking that one of each choice.
pub(super) fn follow_steps(stage: u32, choice: usize, battle: &mut impl Playable) {
    let line = (battle.battle().view().snapshot().rules.field.length * 0.15) as u16;
    for &step in &tables().lessons.get(stage).unwrap().steps {
        if let LessonStep::Wait(until) = step {
            (battle.battle().view().tick()..until.0).for_each(|_| _ = battle.step());
        }
        let actions = Action::of_step(step, line);
        if let Some(&action) =
            actions.get(choice).or(actions.first()).filter(|_| !battle.battle().is_over())
        {
            let face_down = battle.battle().view().face_down();
            assert!(
                !matches!(action, Action::Place { slot, .. } if face_down == Some(slot)),
                "stage {stage}: {step:?} cannot be seen"
            );
            assert_eq!(battle.apply(action), Ok(()), "stage {stage}: {step:?}");
        }
    }
}

fn wins_by_its_steps(stage: u32, choice: usize, battle: &mut impl Playable) -> bool {
    follow_steps(stage, choice, battle);
    while battle.battle().is_running() {
        battle.step();
    }
    battle.battle().outcome().unwrap().won()
}

fn battle_of(stage: u32, levels: Levels, seed: u64) -> Battle {
    Battle::new(freeze(tables(), stage, &Lineup { levels, generals: [].into() }, seed))
}

fn losing_seeds(stage: u32, levels: Levels) -> Vec<u64> {
    let wins = |seed| {
        (0..2).all(|choice| wins_by_its_steps(stage, choice, &mut battle_of(stage, levels, seed)))
    };
    (0..30).filter(|&seed| !wins(seed)).collect()
}

#[test]
fn each_tutorial_stage_has_a_choice_that_makes_another_soldier() {
    for stage in 1..=4 {
        let [one, other] = [0, 1].map(|choice| {
            let mut battle = battle_of(stage, [1; 4], 0);
            follow_steps(stage, choice, &mut battle);
            Vec::from_iter(battle.view().roads().iter().map(|road| road.build))
        });
        assert_ne!(one, other, "stage {stage}");
    }
}

#[test]
fn the_tutorial_never_leaves_20_seconds_with_nothing_to_do() {
    for (stage, seed) in (1..=4).flat_map(|stage| (0..20).map(move |seed| (stage, seed))) {
        let mut battle = battle_of(stage, [1; 4], seed);
        wins_by_its_steps(stage, seed as usize % 2, &mut battle);
        let moments = Vec::from_iter(
            battle.log().iter().map(|&(tick, _)| tick).chain([battle.view().tick()]),
        );
        assert!(
            moments.windows(2).all(|pair| pair[1] - pair[0] < 20 * 20),
            "stage {stage}: {moments:?}"
        );
    }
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
            assert!(wins_by_its_steps(stage, 0, &mut battle), "stage {stage}");
            career.settle(&mut battle).unwrap();
        }
        let spent = if [BOW, HORSE].contains(&first_purchase) { 20 } else { 30 };
        assert_eq!(assets(&career), ((1..=4).map(reward_of).sum::<u64>() - spent, 4, 0, 100, 30));
    }
}
