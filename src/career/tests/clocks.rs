//! The 04:00 day, and clocks that are wrong or change.

use jiff::{
    SignedDuration, Timestamp, Zoned,
    tz::{TimeZone, offset},
};

use super::{disks::TestDisk, support::*};
use crate::{career::Career, profile::Reward};

/// Whether the day's one tower video was still there. It is used up either way.
fn allowance(career: &mut Career, now: &Zoned) -> bool {
    watch(career, Reward::TowerEntry, now).is_ok()
}

#[test]
fn the_day_turns_at_04_00_and_not_at_midnight() {
    let disk = TestDisk::default();
    let times = ["27T12:00", "28T00:00", "28T03:59:59", "28T04:00", "28T23:59", "29T04:00"];
    let found = times.map(|time| allowance(&mut disk.launch(), &at(&format!("2026-10-{time}"))));
    assert_eq!(found, [true, false, false, true, false, true]);
}

#[test]
fn days_away_do_not_pile_up_allowances() {
    let mut career = career_at(5);
    let found = [0, 9 * DAY, 9 * DAY].map(|at| allowance(&mut career, &after(at)));
    assert_eq!(found, [true, true, false]);
}

#[test]
fn a_fast_clock_corrected_leaves_stamina_as_it_was_and_returning() {
    for ahead in [8 * HOUR, 365 * DAY] {
        let disk = TestDisk::holding(&profile_at(5));
        let mut career = disk.launch();
        career.observe(&noon());
        (0..5).for_each(|_| _ = give_up(&mut career, &after(ahead)));
        let mut career = disk.launch();
        let points = [60, 359, 360].map(|at| {
            career.observe(&after(at));
            career.profile().stamina.points
        });
        assert_eq!(points, [5, 5, 6], "{ahead} s ahead");
        assert_eq!(win(&mut career, &after(360)).gold, reward_of(5));
    }
}

#[test]
fn a_day_begun_by_a_clock_8_hours_fast_stays_current_until_it_ends() {
    let mut career = career_at(5);
    let times = ["27T22:00", "28T06:00", "27T22:05", "28T04:00", "29T03:59", "29T04:00"];
    let found = times.map(|time| allowance(&mut career, &at(&format!("2026-10-{time}"))));
    assert_eq!(found, [true, true, false, false, false, true]);
}

#[test]
fn a_day_a_year_ahead_is_replaced_by_today_with_nothing_renewed_until_tomorrow() {
    let mut career = career_at(5);
    let times = [365 * DAY, 0, 16 * HOUR - 1, 16 * HOUR];
    assert_eq!(times.map(|at| allowance(&mut career, &after(at))), [true, false, false, true]);
}

#[test]
fn a_day_is_forgotten_only_when_it_is_over_48_hours_ahead() {
    for (corrected, forgotten) in [("2026-10-28T04:00", false), ("2026-10-28T03:59", true)] {
        let mut career = career_at(5);
        assert!(allowance(&mut career, &at("2026-10-30T04:00")));
        assert!(!allowance(&mut career, &at(corrected)));
        assert_eq!(allowance(&mut career, &at("2026-10-29T04:00")), forgotten);
    }
}

#[test]
fn moving_from_utc_plus_8_to_minus_8_and_back_renews_nothing() {
    for hour in 0..24 {
        let (mut career, east) = (career_at(5), after(hour * HOUR));
        let west = east.with_time_zone(TimeZone::fixed(offset(-8)));
        give_up(&mut career, &east);
        let found = [&east, &west, &east, &west].map(|now| allowance(&mut career, now));
        assert_eq!(found, [true, false, false, false], "{east}");
        assert_eq!(career.profile().stamina.points, 25);
    }
}

#[test]
fn each_of_helsinkis_clock_changes_gives_one_new_day_at_04_00() {
    let helsinki = TimeZone::posix("EET-2EEST,M3.5.0/3,M10.5.0/4").unwrap();
    // In spring 03:00 becomes 04:00; in autumn 04:00 becomes 03:00, and comes an hour later.
    for turn in ["2026-03-29T01:00Z", "2026-10-25T02:00Z"] {
        let (mut career, turn) = (career_at(5), turn.parse::<Timestamp>().unwrap());
        let renewed: Vec<_> = (-600..=600)
            .filter(|&minutes| {
                let now = (turn + SignedDuration::from_mins(minutes)).to_zoned(helsinki.clone());
                allowance(&mut career, &now)
            })
            .collect();
        assert_eq!(renewed, [-600, 0], "{turn}");
    }
}
