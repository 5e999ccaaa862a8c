//! Damage, health and the rounding noise that may not decide them.

use crate::{
    bundled::tables,
    rules::damage::{Health, damage},
    tables::tests::support::assert_close,
};

fn dealt(attack: f64, share_taken: f64) -> f64 {
    damage(&tables().battle.formula, attack, share_taken)
}

#[test]
fn reduction_scales_damage() {
    assert_close(dealt(100.0, 0.67), 67.0);
}

#[test]
fn reduction_stops_at_85_percent() {
    assert_close(dealt(100.0, 0.1), 15.0);
    assert_close(dealt(100.0, 0.0), 15.0);
}

#[test]
fn any_attack_does_at_least_0_1_but_no_attack_does_nothing() {
    assert_eq!([dealt(0.001, 0.67), dealt(0.0, 1.0)], [0.1, 0.0]);
}

#[test]
fn rounding_noise_leaves_no_sliver_of_health() {
    let mut health = Health::new(1.0);
    (0..10).for_each(|_| _ = health.lose(0.1));
    assert!(health.is_gone());
    assert_eq!(health.left(), 0.0);
}

#[test]
fn a_real_sliver_of_health_is_alive() {
    let mut health = Health::new(1e9);
    health.lose(1e9 - 0.1);
    assert!(!health.is_gone());
}

#[test]
fn no_more_is_lost_than_is_left() {
    let mut health = Health::new(20.0);
    assert_eq!([15.0; 3].map(|blow| health.lose(blow)), [15.0, 5.0, 0.0]);
}
