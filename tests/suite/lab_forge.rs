//! `yizi-lab forge`.

use serde_json::{Value, json};

use crate::support::{lab, lab_output};

fn forge(args: &str) -> Value {
    let (status, report) = lab(&[&["forge"], &args.split(' ').collect::<Vec<_>>()[..]].concat());
    assert_eq!(status, 0, "{report}");
    report
}

fn near(value: &Value, expected: f64, within: f64) -> bool {
    (value.as_f64().unwrap() - expected).abs() <= within
}

#[test]
fn show_gives_the_known_sword_however_it_is_typed() {
    let art = forge("show --weapon 剑 --split 2/6/10/2");
    assert!(
        near(&art["initial_growth"], 21.96, 0.005) && near(&art["target_growth"], 99.97, 0.005),
        "{art}"
    );
    assert_eq!(
        [&art["seed"], &art["improvements"], &art["grade"]],
        [&json!(36733), &json!(20), &json!("grey")]
    );
    assert!(
        ["style", "range", "effect", "cost", "power"].iter().all(|field| !art[field].is_null())
    );
    assert_eq!(art, forge("show --weapon Sword --split 2，6，10，2"));
}

#[test]
fn search_lists_the_splits_in_order_and_narrows_by_style() {
    let all = forge("search --weapon 剑 --improvements 20");
    assert_eq!(all["splits"], json!(["2/3/6/9", "2/6/10/2", "6/1/6/7", "9/1/3/7", "9/7/2/2"]));
    let counts = ["physical", "magical", "fire", "piercing"].map(|style| {
        forge(&format!("search --weapon 剑 --style {style}"))["splits"].as_array().unwrap().len()
    });
    assert_eq!(counts.iter().sum::<usize>(), 891);
}

#[test]
fn odds_with_no_wish_are_certain_and_cost_2_a_step() {
    let odds = forge("odds --weapon 剑 --split 2/6/10/2 --runs 4000");
    assert_eq!([&odds["chance"], &odds["mean_cost"]], [1.0, 40.0]);
    assert!(
        near(&odds["growth_mean"], 111.96, 0.07) && near(&odds["growth_sd"], 1.29, 0.05),
        "{odds}"
    );
    assert!(near(
        &forge("odds --weapon 剑 --split 2/6/10/2 --runs 4000 --effect none")["power_sd"],
        2.21,
        0.08
    ));
}

#[test]
fn a_bad_split_or_weapon_is_told_what_is_allowed() {
    let allowed = "from 0 to 10 that add up to 20";
    let cases = [
        ("剑", "5/5/5/6", "adds up to 21"),
        ("剑", "11/9/0/0", allowed),
        ("剑", "10/10", allowed),
        ("剑", "-1/1/10/10", allowed),
        ("剑", "4294967295/21/0/0", allowed),
        ("斧", "5/5/5/5", "dart (暗器)"),
    ];
    for (weapon, split, expected) in cases {
        let output = lab_output(&["forge", "show", "--weapon", weapon, "--split", split]);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(expected), "{message}");
    }
}
