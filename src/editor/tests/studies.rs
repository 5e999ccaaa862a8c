//! Simulating and tuning on a thread.

use super::Bench;
use crate::{
    battle::Recording,
    editor::{
        background_study::{BackgroundStudy, Sample, StudyTask},
        sheet::GridSheet,
    },
    lab::{rewrite::patched, stage_study::worst_run},
};

const STAGE: u32 = 8;
const SAMPLE: Sample = Sample { stage: STAGE, runs: 60, seed: 1 };

/// With stage 8's soldiers tripled, in a table that has a comment.
fn hardened() -> Bench {
    let mut bench = Bench::new();
    bench.write("ai.csv", format!("# kept\n{}", bench.on_disk("ai.csv")));
    let document = GridSheet::of(&bench.workspace, "ai.csv").unwrap().document;
    for (place, row) in document.rows.iter().enumerate().filter(|(_, row)| row.cell(0) == "8") {
        bench.type_in(
            "ai.csv",
            place,
            "soldiers",
            &(row.cell(2).parse::<f64>().unwrap() * 3.0).to_string(),
        );
    }
    bench
}

#[test]
fn a_simulation_marks_the_changed_stage_and_its_worst_run_is_a_loss() {
    let workspace = hardened().workspace;
    let study = BackgroundStudy::start(
        SAMPLE,
        workspace.tables.unwrap(),
        StudyTask::Compare(workspace.baseline.unwrap()),
    );
    let findings = study.findings().unwrap();
    let marks: Vec<_> = findings
        .stages
        .iter()
        .map(|change| (change.stage, change.changed, change.beyond_noise))
        .collect();
    assert_eq!(marks, [(7, false, false), (8, true, true), (9, false, false)]);
    let worst = Recording::replay_of(&worst_run(&findings.after, &findings.stages[1])).unwrap();
    assert!(!worst.outcome().unwrap().won());
}

#[test]
fn a_tuning_is_a_proposal_that_meets_the_target_and_goes_in_as_one_step() {
    let mut workspace = hardened().workspace;
    let (present, text) =
        (workspace.tables.clone().unwrap(), workspace.file("ai.csv").text().unwrap().to_owned());
    let findings = BackgroundStudy::start(
        SAMPLE,
        present.clone(),
        StudyTask::Tune(workspace.read().unwrap().into()),
    )
    .findings()
    .unwrap();
    assert!(!findings.stages[1].old.missed.is_empty() && findings.stages[1].new.missed.is_empty());

    workspace.edit(patched(&findings.before, &findings.after, |file| {
        workspace.file(file).text().map(String::from)
    }));
    assert!(workspace.tables == Some(findings.after));
    let others =
        |text: &str| text.lines().filter(|line| !line.starts_with("8,")).collect::<String>();
    assert_eq!(others(workspace.file("ai.csv").text().unwrap()), others(&text));
    workspace.undo();
    assert!(workspace.tables == Some(present));
}

#[test]
fn a_cancelled_job_stops_early_and_has_no_findings() {
    let workspace = Bench::new().workspace;
    let endless = Sample { runs: 1_000_000, ..SAMPLE };
    let study = BackgroundStudy::start(
        endless,
        workspace.tables.clone().unwrap(),
        StudyTask::Tune(workspace.read().unwrap().into()),
    );
    while study.progress()[0] == 0 {
        std::thread::yield_now();
    }
    study.cancel();
    assert!(study.findings().is_none());
}
