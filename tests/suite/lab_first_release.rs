//! The first release's tables give the figures that its own lab gave.

use std::fs;

use serde_json::Value;

use crate::support::{checkout, lab, utf8};

/// Fields may have been added since. `missed` is a verdict on the figures, and has become stricter.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, path: &str) {
    match then {
        Value::Object(fields) => fields
            .iter()
            .filter(|(name, _)| *name != "missed")
            .for_each(|(name, then)| assert_holds(&now[name], then, &format!("{path}.{name}"))),
        Value::Array(items) if now.as_array().is_some_and(|now| now.len() == items.len()) => {
            items
                .iter()
                .enumerate()
                .for_each(|(at, then)| assert_holds(&now[at], then, &format!("{path}[{at}]")));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

#[test]
fn sim_tower_skirmish_and_expedition_give_what_they_gave_then() {
    let commands = [
        "sim --stages 88-90 --runs 4 --general 黄忠 --general 张飞 --general 关羽",
        "tower --training 8 --runs 6 --general 关羽",
        "skirmish --runs 4",
        "expedition --paths 1",
    ];
    let then = checkout("tests/fixtures/first-release");
    for command in commands {
        let (args, numeric): (Vec<_>, _) = (command.split(' ').collect(), then.join("numeric"));
        let (status, now) = lab(&[&["--numeric", utf8(&numeric)], &args[..]].concat());
        let recorded = fs::read_to_string(then.join(format!("lab/{}.json", args[0]))).unwrap();
        assert_eq!(status, 0, "{now}");
        assert_holds(&now, &serde_json::from_str(&recorded).unwrap(), args[0]);
    }
}
