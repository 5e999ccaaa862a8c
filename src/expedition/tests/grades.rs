//! The source's tables of grades and tempers, cell by cell.

use super::*;
use crate::tables::warfare::Grade;

fn grade(name: &str) -> Grade {
    *Grade::ALL.iter().find(|grade| grade.names()[1] == name).unwrap()
}

/// Makes troops with so many men of 强悍, 平实 and 柔和.
fn mix(tempers: [u32; 3]) -> Troops {
    Troops { tempers, ..troops(0) }
}

#[test]
fn each_grade_begins_at_the_training_that_the_source_gives() {
    let table =
        [("丁", 20.0), ("丙", 40.0), ("次乙", 60.0), ("乙", 70.0), ("次甲", 80.0), ("甲", 90.0)];
    let at = |training| Troops { training, ..troops(100) }.grade(rules());
    for (name, training) in table {
        assert_eq!(at(training), grade(name));
    }
    for pair in table.windows(2) {
        assert_eq!(at(pair[1].1 - 0.1), grade(pair[0].0));
    }
}

#[test]
fn equipment_adds_the_last_ten_points() {
    let best = Troops { training: 90.0, ..troops(100) };
    assert_eq!([Arm::Standard, Arm::Heavy].map(|arm| best.quality(rules(), arm)), [90.0, 100.0]);
}

#[test]
fn recruits_start_at_their_tempers_grade() {
    for (temper, name) in [(Temper::Fierce, "丙"), (Temper::Plain, "丁"), (Temper::Gentle, "丁")]
    {
        assert_eq!(Troops::recruits(rules(), temper, 100).grade(rules()), grade(name));
    }
}

#[test]
fn training_stops_at_the_grade_that_the_mix_of_tempers_allows() {
    let table = [
        ([100, 0, 0], "甲"),
        ([99, 1, 0], "次甲"),
        ([51, 0, 49], "次甲"),
        ([50, 30, 20], "乙"),
        ([40, 25, 35], "乙"),
        ([0, 100, 0], "乙"),
        ([30, 60, 10], "乙"),
        ([10, 60, 30], "次乙"),
        ([20, 60, 20], "次乙"),
        ([35, 40, 25], "乙"),
        ([25, 40, 35], "次乙"),
        ([30, 40, 30], "次乙"),
        ([0, 0, 100], "丙"),
        ([30, 10, 60], "次乙"),
        ([35, 25, 40], "次乙"),
        ([50, 0, 50], "次乙"),
    ];
    for (tempers, name) in table {
        let mut troops = mix(tempers);
        troops.drill(rules(), 100.0);
        assert_eq!(
            [troops.grade(rules()), troops.ceiling(rules())],
            [grade(name); 2],
            "{tempers:?}"
        );
    }
}

#[test]
fn milder_men_who_join_lower_the_ceiling_and_the_training_with_it() {
    let mut elite = Troops { training: 90.0, ..mix([990, 0, 0]) };
    elite.join(rules(), Troops { training: 90.0, ..mix([0, 10, 0]) });
    assert_eq!((elite.men(), elite.training), (1000, 80.0));
}

#[test]
fn men_split_off_in_the_proportion_of_their_tempers() {
    let mut troops = mix([600, 300, 100]);
    assert_eq!((troops.split_off(100).tempers, troops.tempers), ([60, 30, 10], [540, 270, 90]));
    assert_eq!((troops.split_off(5000).men(), troops.men()), (900, 0));
}

#[test]
fn a_levy_takes_people_of_the_place_and_a_drill_is_refused_at_the_ceiling() {
    let (mut campaign, at) = (calm(), place("武都"));
    campaign.at("武都").garrison = troops(0);
    assert_eq!(campaign.change(Good::Men, Order::Work(at, Work::Levy)), 880);
    let here = campaign.at("武都");
    assert_eq!((here.people, here.garrison.tempers), (110_000 - 880, [880, 0, 0]));
    assert_eq!(campaign.give(Order::Work(at, Work::Drill)), Err(OrderError::Worked));

    // From 40, by 8 a month.
    for _ in 0..7 {
        campaign.pass(1);
        campaign.give(Order::Work(at, Work::Drill)).unwrap();
    }
    campaign.pass(1);
    assert_eq!(campaign.at("武都").garrison.training, 90.0);
    assert_eq!(campaign.give(Order::Work(at, Work::Drill)), Err(OrderError::AtItsBest));
}
