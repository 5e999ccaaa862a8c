//! Battles frozen from small tables whose every number is known, and from mutated ones.

use std::cell::Cell;

use proptest::sample::select;

use crate::{
    battle::Battle,
    career::{freeze, freeze_skirmish, throwaway_battle},
    forge::{Split, create},
    profile::{Lineup, Skirmish},
    record::{Action, Snapshot},
    rules::random::{Purpose, Stream},
    tables::{
        forge::Weapon,
        tests::support::{Folder, Mutation, for_all},
        training::{Levels, Training},
        warfare::{Arm, Land, Officer},
    },
};

/// Stage 1 with level 2 and a castle factor of 6. The 盾 column is 45, 1500 and 1650.5.
fn first_stage(levels: Levels) -> Snapshot {
    let tables = Folder::small().replacing("difficulty.csv", "1,20,1,", "1,20,2,").read().unwrap();
    freeze(&tables, 1, &Lineup { levels, generals: [].into() }, 0)
}

#[test]
fn the_enemy_castle_is_the_shield_value_of_the_stages_level_and_not_of_its_row() {
    assert_eq!(first_stage([1; 4]).theirs.castle, 1500.0 * 6.0);
}

#[test]
fn our_castle_goes_by_our_shield_level_alone() {
    assert_eq!(first_stage([3, 3, 1, 3]).ours.castle, 45.0 * 6.0);
    assert_eq!(first_stage([1, 1, 3, 1]).ours.castle, 1650.5 * 6.0);
}

#[test]
fn the_enemy_and_the_reference_speed_have_the_stages_level_however_we_train() {
    for snapshot in [first_stage([1; 4]), first_stage([3; 4])] {
        let level_two = Training { blade: 16.5, bow: 9.9, shield: 1500.0, horse: 6.6 };
        assert_eq!(snapshot.theirs.training, level_two);
        assert_eq!((snapshot.theirs.castle, snapshot.reference_horse), (9000.0, 6.6));
    }
}

#[test]
fn our_training_is_frozen_track_by_track() {
    let expected = Training { blade: 18.15, bow: 9.0, shield: 1500.0, horse: 6.0 };
    assert_eq!(first_stage([3, 1, 2, 1]).ours.training, expected);
}

#[test]
fn mutated_tables_are_refused_in_words_or_make_battles_that_run() {
    let (clean, ran) = (Folder::small(), Cell::new(0));
    let files: Vec<_> = clean.0.keys().cloned().collect();
    for_all(500, (select(files), Mutation::few()), |(file, mutations)| {
        let text = Mutation::apply_all(&mutations, &clean.text(&file));
        match clean.clone().with(&file, text).read() {
            Err(problems) => {
                assert!(!problems.0.is_empty());
                assert!(problems.0.iter().all(|problem| !problem.message.is_empty()));
            }
            Ok(tables) => {
                let regions = tables.regions.rows().iter().map(|region| region.first_stage);
                regions.for_each(|stage| _ = throwaway_battle(&tables, stage, 0));
                for stage in [1, 60] {
                    let mut battle = Battle::new(throwaway_battle(&tables, stage, 0));
                    assert_eq!(battle.apply(Action::Start), Ok(()));
                    (0..200).for_each(|_| _ = battle.step());
                }
                let terms =
                    Skirmish { land: Land::Pass, ours: Arm::Siege, ..Skirmish::first(&tables) };
                let mut art =
                    create(&tables.forge, Weapon::Sword, Split::even(&tables.forge.rules)).art();
                while art.form.improvements > 0 {
                    art.form.improve(&tables.forge, art.locks, &mut Stream::new(0, Purpose::Forge));
                }
                let officer =
                    Officer { strike: art.strike(&tables.forge), ..terms.leader(&tables).clone() };
                let mut battle = Battle::new(freeze_skirmish(
                    &tables,
                    terms,
                    tables.warfare.rank(1),
                    officer,
                    0,
                ));
                assert_eq!(battle.apply(Action::Start), Ok(()));
                (0..500).for_each(|_| _ = battle.step());
                ran.set(ran.get() + 1);
            }
        }
    });
    assert!(ran.get() > 50, "too few mutations got past the reader to show anything");
}
