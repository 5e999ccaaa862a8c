//! `yizi-lab unit`, `waves` and `sim`, and the exit status of bad usage.

use serde_json::{Value, json};

use crate::support::{Numeric, lab, lab_output};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[track_caller]
fn report(line: &str) -> Value {
    let (status, report) = lab(&words(line));
    assert_eq!(status, 0, "{report}");
    report
}

#[track_caller]
fn assert_numbers(report: &Value, expected: &[(&str, f64)]) {
    for (field, value) in expected {
        assert!((report[field].as_f64().unwrap() - value).abs() < 1e-9, "{field} in {report}");
    }
}

#[test]
fn unit_gives_the_specifications_zhao_yun() {
    let unit = report("unit 刀盾赵赵赵云云");
    assert_eq!(unit["identity"], "赵云");
    assert_numbers(&unit, &[("melee", 31.05), ("ranged", 0.0), ("hp", 51.75), ("range", 0.0)]);
    assert_numbers(&unit, &[("interval", 0.9375), ("speed", 46.75), ("reduction", 0.33)]);
}

#[test]
fn unit_names_all_seven_identities_in_chinese() {
    let spellings = ["", "盾刀", "弓骑", "赵云", "黄忠", "张飞", "关羽"];
    let names = spellings.map(|spelling| lab(&["unit", spelling]).1["identity"].clone());
    assert_eq!(names, ["普通", "刀盾", "骑射", "赵云", "黄忠", "张飞", "关羽"]);
}

#[test]
fn unit_takes_training_by_track_stars_and_a_reference_level_from_the_given_tables() {
    let numeric = Numeric::copy("unit")
        .set("training.csv", 3, "blade", "100")
        .set("training.csv", 4, "bow", "200")
        .set("training.csv", 5, "shield", "300")
        .set("training.csv", 6, "horse", "10")
        .set("training.csv", 7, "horse", "16");
    let line = "unit 骑弓赵云刀盾 --training 2,3,4,5 --stars 3 --reference-level 6";
    let (status, unit) = numeric.lab(&words(line));
    assert_eq!(status, 0);
    assert_numbers(&unit, &[("melee", 198.0), ("ranged", 396.0), ("hp", 330.0)]);
    assert_numbers(&unit, &[("interval", 1.2), ("range", 320.0), ("reduction", 0.0)]);
}

#[test]
fn waves_come_every_9_s_to_300_s_each_in_its_band() {
    let listed = report("waves --stage 30 --seed 1");
    let waves = listed["waves"].as_array().unwrap();
    assert_eq!(waves.len(), 33);
    for (time, wave) in (9..).step_by(9).zip(waves) {
        let band = [10, 20, 30, 50, 80, 120].iter().filter(|&&start| start <= time).count();
        assert_numbers(wave, &[("time", f64::from(time)), ("band", band as f64)]);
        for soldier in wave["soldiers"].as_array().unwrap() {
            assert!(
                soldier.as_str().unwrap().chars().all(|c| "刀弓盾骑赵云黄忠张飞关羽将".contains(c))
            );
        }
    }
}

#[test]
fn waves_follow_the_seed_from_stage_5_and_a_script_before() {
    let waves = |stage, seed| report(&format!("waves --stage {stage} --seed {seed}"));
    assert_eq!(waves(4, 1), waves(4, 2));
    assert_eq!(waves(5, 1), waves(5, 1));
    assert_ne!(waves(5, 1), waves(5, 2));
    assert_eq!(waves(164, 1), waves(163, 1));
}

#[test]
fn sim_reports_each_stage_with_figures_that_add_up() {
    let sim = report("sim --stages 9-10 --runs 6 --seed 1 --player normal --training mid");
    let results = sim["results"].as_array().unwrap();
    assert_eq!(results.len(), 2);
    for (stage, result) in (9..).zip(results) {
        let number = |field: &str| result[field].as_f64().unwrap();
        let wins = number("wins");
        assert_numbers(result, &[("stage", stage.into()), ("runs", 6.0), ("win_rate", wins / 6.0)]);
        assert!([0.0, 1.0, 3.0].contains(&number("kind")));
        let [low, high] = [0, 1].map(|end| result["win_rate_ci95"][end].as_f64().unwrap());
        assert!([0.0, low, wins / 6.0, high, 1.0].is_sorted() && low < high, "{result}");
        let reasons = result["loss_reasons"].as_object().unwrap();
        assert_eq!(reasons.values().map(|count| count.as_f64().unwrap()).sum::<f64>(), 6.0 - wins);
        for (field, battles) in [("median_win_s", wins), ("median_loss_s", 6.0 - wins)] {
            let median = result.get(field).unwrap().as_f64();
            assert_eq!(median.is_some_and(|time| time > 0.0 && time <= 300.0), battles > 0.0);
        }
        assert!((0.0..=1.0).contains(&number("castle_left")));
        assert!((6.0..=6.0 * 6000.0).contains(&number("ticks")));
    }
}

#[test]
fn sim_trains_to_the_level_asked_for() {
    let wins = |level| {
        report(&format!("sim --stages 80 --runs 3 --training {level}"))["results"][0]["wins"]
            .clone()
    };
    assert_eq!([wins(1), wins(163)], [json!(0), json!(3)]);
}

#[test]
fn sim_prints_the_same_for_any_number_of_threads() {
    let printed = |threads| {
        let line = format!("sim --json --stages 21-22 --runs 6 --seed 5 --threads {threads}");
        String::from_utf8(lab_output(&words(&line)).stdout).unwrap()
    };
    let alone = printed(1);
    assert!(alone.contains("win_rate"));
    assert_eq!(alone, printed(2));
}

#[test]
fn a_stages_result_follows_the_seed_and_not_the_other_stages() {
    let last = |stages, seed| {
        let sim = report(&format!("sim --stages {stages} --runs 3 --seed {seed}"));
        sim["results"].as_array().unwrap().last().unwrap().clone()
    };
    let alone = last("8", 1);
    assert_eq!(alone, last("7-8", 1));
    assert_ne!(alone, last("8", 2));
}

#[test]
fn without_json_each_command_prints_a_readable_table() {
    let lines = [
        ("check", "errors: 0"),
        ("unit 刀盾", "22.5"),
        ("waves --stage 5", "297 s"),
        ("sim --stages 1 --runs 1", "not player data"),
    ];
    for (line, expected) in lines {
        let output = lab_output(&words(line));
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success() && text.contains(expected) && !text.contains('{'),
            "{text}"
        );
        assert!(output.stderr.is_empty(), "progress shows only on a terminal");
    }
}

#[test]
fn bad_usage_gives_status_2_and_a_message() {
    let lines = [
        "conquer",
        "unit 剑",
        "unit 刀 --training 1,1,1",
        "unit 刀 --training 1,1,1,164",
        "unit 刀 --stars 6",
        "unit 刀 --reference-level 0",
        "waves --seed 1",
        "waves --stage 0",
        "sim --stages 9-5",
        "sim --stages 5 --runs 0",
        "sim --stages 5 --training 164",
        "sim --stages 5 --player nobody",
        "check --threads 0",
        "replay",
    ];
    for line in lines {
        let output = lab_output(&words(line));
        assert_eq!(output.status.code(), Some(2), "{line}");
        assert!(output.stdout.is_empty() && output.stderr.starts_with(b"error:"), "{line}");
    }
}
