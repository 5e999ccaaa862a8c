//! The lab never calls a failure a success, and always ends.

use std::{fs, process::Stdio, thread::sleep, time::Duration};

use serde_json::json;

use crate::support::{Numeric, lab, lab_command, scratch, utf8};

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_exits_with_1() {
    for args in [&["sim", "--stages", "1", "--runs", "1", "--json"][..], &["check"], &["--help"]] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let output = lab_command(args).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{args:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the output"));
    }
}

#[test]
fn a_reader_that_has_seen_enough_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert!(lab_command(&["economy"]).stdout(writer).status().unwrap().success());
}

#[test]
fn a_length_far_outside_its_band_is_a_miss_however_few_the_wins() {
    let numeric = Numeric::copy("few-wins");
    let text = fs::read_to_string(numeric.0.join("targets.csv")).unwrap();
    let header = text.lines().find(|line| line.contains("win_seconds_min")).unwrap();
    fs::write(numeric.0.join("targets.csv"), format!("{header}\n5,0,1,1,2,5,5,5\n")).unwrap();
    for runs in ["3", "20"] {
        let (status, json) = numeric.lab(&["sim", "--stages", "5", "--runs", runs, "--check"]);
        assert_eq!((status, &json["results"][0]["missed"]), (1, &json!(["win_seconds"])), "{json}");
    }
}

#[test]
fn a_report_that_is_cut_off_leaves_the_old_page_or_none() {
    for old in [None, Some("the old page")] {
        let dir = scratch("cut-off-report");
        let (page, draft) = (dir.join("report.html"), dir.join(".killed.yizi-draft"));
        old.into_iter().for_each(|text| fs::write(&page, text).unwrap());
        fs::write(&draft, "").unwrap();
        let mut report = lab_command(&["report", "--out", utf8(&page), "--threads", "1"]);
        let mut report = report.stdout(Stdio::null()).spawn().unwrap();
        // It clears old drafts as it begins.
        while draft.exists() && report.try_wait().unwrap().is_none() {
            sleep(Duration::from_millis(10));
        }
        report.kill().and_then(|()| report.wait()).unwrap();
        assert_eq!((fs::read_to_string(&page).ok().as_deref(), draft.exists()), (old, false));
    }
}

#[test]
fn tuning_stages_that_have_no_target_is_refused() {
    let out = scratch("tune-nothing").join("out");
    assert_eq!(lab(&["tune", "--stages", "500-501", "--out", utf8(&out)]).0, 2);
    assert!(!out.exists());
}

#[test]
fn rerolls_that_pay_for_themselves_are_a_warning_and_the_model_still_fights() {
    let numeric = Numeric::copy("rich-grain").replacing(
        "battle.ron",
        "grain_percent: 8",
        "grain_percent: 30",
    );
    // Five slots, each with 30/70 粮 of 30 points before a tile comes.
    assert!(numeric.lab(&["check"]).1["warnings"].to_string().contains("a reroll pays 64"));
    let (status, json) = numeric.lab(&["sim", "--stages", "31", "--runs", "10"]);
    assert_eq!((status, &json["results"][0]["runs"]), (0, &json!(10)));
}

#[test]
fn a_campaign_whose_stamina_hardly_returns_is_given_up() {
    let numeric = Numeric::copy("slow-stamina")
        .replacing("career.ron", "full: 30", "full: 10000")
        .replacing("career.ron", "battle: 5", "battle: 10000")
        .replacing("career.ron", "regain_every: 300", "regain_every: 86400");
    // A battle every 10,000 days, so the hundred years end before stage 9.
    let (status, json) =
        numeric.lab(&["campaign", "--to", "20", "--paths", "1", "--visits-per-day", "1"]);
    assert_eq!((status, &json["completed"]), (1, &json!(0)));
}
