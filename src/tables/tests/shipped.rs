//! What the specification fixes in the shipped tables.

use super::support::NUMERIC;
use crate::tables::Tables;

fn shipped() -> Tables {
    Tables::from_dir(NUMERIC.as_ref()).unwrap()
}

#[test]
fn there_are_163_training_levels_and_163_stages() {
    let tables = shipped();
    assert_eq!((tables.training.rows().len(), tables.difficulty.rows().len()), (163, 163));
}

#[test]
fn level_one_is_15_9_45_6() {
    assert_eq!(shipped().training.row(1).stats, [15.0, 9.0, 45.0, 6.0]);
}

#[test]
fn training_costs_have_their_fixed_values() {
    let tables = shipped();
    for (level, cost) in [(1, 10), (10, 352), (11, 150), (20, 1424), (21, 720)] {
        assert_eq!(tables.training.row(level).costs, [Some(cost); 4], "level {level}");
    }
}

#[test]
fn training_costs_fall_back_after_every_tenth_level() {
    let training = shipped().training;
    for (level, track) in (10..=160).step_by(10).flat_map(|level| (0..4).map(move |t| (level, t))) {
        assert!(training.row(level + 1).costs[track] < training.row(level).costs[track], "{level}");
    }
}

#[test]
fn level_163_has_no_cost_and_nothing_is_extrapolated_past_it() {
    let training = shipped().training;
    assert_eq!(training.row(163).costs, [None; 4]);
    assert_eq!(training.at([164, 200, 10_000, u32::MAX]), training.at([163; 4]));
}

#[test]
fn each_track_reads_the_row_of_its_own_level() {
    let table = shipped().training;
    let army = table.at([2, 30, 4, 150]);
    let expected = [(2, 0), (30, 1), (4, 2), (150, 3)].map(|(row, at)| table.row(row).stats[at]);
    assert_eq!([army.blade, army.bow, army.shield, army.horse], expected);
}

#[test]
fn the_rules_version_is_20261027_or_later() {
    assert!(shipped().battle.version >= 20_261_027);
}
