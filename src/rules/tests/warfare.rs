//! The worked examples of the field rules.

use crate::{
    bundled::tables,
    rules::warfare::{
        fatigue::{Activity, Fatigue},
        ground::Ground,
        harm::{DamageParts, Nature, Resistances, rend},
        knock::by_charge,
    },
    tables::{
        tests::support::assert_close,
        warfare::{Land, Size, WarRules},
    },
};

const BLADE: Nature = Nature { spell: false, fire: false, missile: false };
const FIRE: Nature = Nature { fire: true, ..BLADE };

fn rules() -> &'static WarRules {
    &tables().warfare.rules
}

fn resists(edit: impl FnOnce(&mut Resistances), nature: Nature) -> i32 {
    let mut resistances = Resistances::default();
    edit(&mut resistances);
    resistances.against(&rules().harm, nature)
}

fn dealt(base: u64, piercing: u64, armour: u32, resistance: i32) -> f64 {
    DamageParts { base, piercing }.dealt(&rules().harm, armour, resistance).damage
}

#[test]
fn twenty_ward_and_twenty_physical_resist_40_percent_and_no_sum_passes_90() {
    assert_eq!(resists(|of| (of.ward, of.physical) = (20, 20), BLADE), 40);
    assert_eq!(resists(|of| (of.ward, of.physical) = (60, 60), BLADE), 90);
}

#[test]
fn only_the_resistances_that_apply_count_and_none_below_0() {
    let all = |of: &mut Resistances| {
        (of.ward, of.physical, of.spell, of.fire, of.missile) = (1, 2, 4, 8, 16)
    };
    assert_eq!(resists(all, BLADE), 1 + 2);
    assert_eq!(resists(all, Nature { spell: true, fire: true, missile: true }), 1 + 4 + 8 + 16);
    assert_eq!(resists(|of| (of.ward, of.physical) = (20, -30), BLADE), 20);
}

#[test]
fn a_ward_of_110_with_20_fire_weakness_still_resists_90_percent() {
    assert_eq!(resists(|of| (of.ward, of.fire_weakness) = (110, 20), FIRE), 90);
}

#[test]
fn fire_weakness_is_capped_at_100_first_and_so_at_most_doubles_fire() {
    assert_eq!(resists(|of| (of.ward, of.fire_weakness) = (30, 250), FIRE), -70);
    assert_eq!(resists(|of| of.fire_weakness = 250, BLADE), 0);
    assert_eq!(dealt(10, 10, 0, resists(|of| of.fire_weakness = 250, FIRE)), 40.0);
}

#[test]
fn at_90_resistance_4_and_4_deal_nothing_and_5_deals_1() {
    assert_eq!([dealt(4, 4, 0, 90), dealt(0, 5, 0, 90), dealt(5, 5, 0, 90)], [0.0, 1.0, 2.0]);
}

#[test]
fn armour_cuts_only_the_base() {
    assert_eq!([dealt(100, 30, 100, 0), dealt(100, 30, 200, 0)], [25.0 + 30.0, 30.0]);
}

#[test]
fn exhausted_100_armour_with_100_more_is_150() {
    assert_eq!(Fatigue(30_000.0).armour(&rules().fatigue, 100 + 100), 150);
}

#[test]
fn fatigue_stays_from_0_to_30000_and_uphill_adds_50_100_or_200_percent() {
    let after = |from, activity| {
        let mut fatigue = Fatigue(from);
        fatigue.pass_tick(&rules().fatigue, activity, 1.0);
        fatigue.0
    };
    assert_eq!(
        [after(1.0, Activity::Resting), after(29_999.0, Activity::Fighting)],
        [0.0, 30_000.0]
    );
    let gains =
        [-0.3, 0.05, 0.06, 0.11, 0.21].map(|slope| after(0.0, Activity::Marching { slope }) / 22.5);
    assert_eq!(gains, [1.0, 1.0, 1.5, 2.0, 3.0]);
}

#[test]
fn a_slope_of_minus_026_gives_26_percent_more_speed_and_none_changes_it_by_over_half() {
    let ground = Ground {
        rules: rules(),
        terrain: &tables().warfare.lands[&Land::Hill],
        field: &tables().battle.field,
    };
    assert_close(ground.slope_speed(-0.26), 1.26);
    assert_eq!([-0.8, 0.8].map(|slope| ground.slope_speed(slope)), [1.5, 0.5]);
}

#[test]
fn rend_is_1_at_full_health_and_its_most_at_1_percent_and_below() {
    for (left, factor) in [(1.0, 1.0), (0.505, 2.5), (0.01, 4.0), (0.001, 4.0)] {
        assert_close(rend(&rules().strikes, 4.0, left), factor);
    }
}

#[test]
fn a_charge_fells_by_the_gap_in_mass_and_in_size() {
    let chance = |charger| by_charge(&rules().knocks, charger, Size::Small);
    assert_close(chance(Size::Medium), 0.05 * (700.0 / 140.0 - 1.0) + 0.15);
    assert!(chance(Size::Large) > chance(Size::Medium) && chance(Size::Small) == 0.0);
}
