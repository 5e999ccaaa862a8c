//! Simulates or tunes a stage, and shows before and after against its targets.

use std::{ops::RangeInclusive, sync::Arc};

use bevy_egui::egui::{Grid, ProgressBar, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::PanelContext;
use crate::{
    battle::{ReplayCheck, ReplayPlayer},
    client::{
        text::{Localization, key},
        ui::palette,
    },
    editor::{
        background_study::{BackgroundStudy, Findings, Sample, StudyTask},
        style::{ink, wash},
        widgets::{Named, button, control_name, number},
    },
    job::Job,
    lab::{
        diff::{StageChange, changes},
        rewrite::patched,
        sim::StageResult,
        stage_study::worst_run,
    },
    tables::Tables,
};

pub(in crate::editor) struct LabPanel {
    runs: u32,
    seed: u32,
    study: Option<BackgroundStudy>,
    findings: Option<Findings>,
    /// The cells that a proposal would change.
    proposal: Vec<String>,
}

impl Default for LabPanel {
    fn default() -> Self {
        Self { runs: 200, seed: 0, study: None, findings: None, proposal: Vec::new() }
    }
}

impl LabPanel {
    /// Returns a run that the designer wants to watch.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut PanelContext,
        tables: &Arc<Tables>,
    ) -> Option<ReplayPlayer> {
        let words = editor.words;
        ui.horizontal_wrapped(|ui| {
            number(ui, words, key!("ed-stage"), editor.stage, 1..=tables.ranked.last_stage);
            number(ui, words, key!("ed-runs"), &mut self.runs, 10..=10_000);
            number(ui, words, key!("ed-seed"), &mut self.seed, 0..=u32::MAX);
        });
        ui.horizontal_wrapped(|ui| self.show_start(ui, editor, tables));
        ui.weak(words.get(key!("ed-lab-help")));
        self.show_progress(ui, words);

        let findings = self.findings.as_ref()?;
        let mut watched = None;
        for change in &findings.stages {
            ui.separator();
            if show_stage(ui, words, &findings.after, change) {
                watched = ReplayCheck::new(worst_run(&findings.after, change)).finish().ok();
            }
        }
        ui.separator();
        if !self.proposal.is_empty() {
            if button(ui, words, key!("ed-apply"), true) {
                let text_of = |file: &str| editor.workspace.file(file).text().map(String::from);
                editor.workspace.edit(patched(&findings.before, &findings.after, text_of));
                self.proposal.clear();
            }
            self.proposal.iter().for_each(|cell| _ = ui.label(cell));
        } else if findings.after != *tables {
            ui.colored_label(ui.visuals().warn_fg_color, words.get(key!("ed-lab-stale")));
        }
        watched
    }

    fn show_start(&mut self, ui: &mut Ui, editor: &mut PanelContext, tables: &Arc<Tables>) {
        let (words, stage, ready) = (
            editor.words,
            *editor.stage,
            self.study.is_none() && editor.workspace.errors.is_empty(),
        );
        let baseline = editor.workspace.baseline.clone().unwrap_or(tables.clone());
        let tunable =
            stage > tables.ranked.tutorial_stages && tables.targets.stages.contains_key(&stage);
        let task = match (
            button(ui, words, key!("ed-simulate"), ready),
            button(ui, words, key!("ed-tune"), ready && tunable),
        ) {
            (true, _) => Some(StudyTask::Compare(baseline.clone())),
            (_, true) => editor.workspace.read().ok().map(|copy| StudyTask::Tune(copy.into())),
            _ => None,
        };
        if let Some(task) = task {
            self.study = Some(BackgroundStudy::start(
                Sample { stage, runs: self.runs, seed: self.seed.into() },
                tables.clone(),
                task,
            ));
        }
        if button(ui, words, key!("ed-pin"), !Arc::ptr_eq(&baseline, tables)) {
            editor.workspace.baseline = Some(tables.clone());
        }
    }

    fn show_progress(&mut self, ui: &mut Ui, words: &Localization) {
        if let Some(findings) =
            self.study.take_if(|study| study.is_finished()).and_then(BackgroundStudy::findings)
        {
            let cells = changes(&findings.before, &findings.after)
                .into_iter()
                .filter(|_| findings.proposed);
            self.proposal = cells
                .map(|cell| {
                    format!(
                        "{}, {}, {}: {} → {}",
                        cell.file, cell.row, cell.column, cell.old, cell.new
                    )
                })
                .collect();
            self.findings = Some(findings);
        }
        let Some(study) = &self.study else { return };
        ui.horizontal(|ui| {
            if button(ui, words, key!("ed-cancel"), true) {
                study.cancel();
            }
            let [played, total] = study.progress();
            ui.add(
                ProgressBar::new(played as f32 / total.max(1) as f32)
                    .text(format!("{played} / {total}")),
            );
        });
    }
}

/// Says whether its worst run is asked for.
fn show_stage(ui: &mut Ui, words: &Localization, tables: &Tables, change: &StageChange) -> bool {
    let target = tables.targets.stages.get(&change.stage);
    let heading = |ui: &mut Ui| {
        ui.heading(words.with(key!("ed-stage-number"), &[("stage", &change.stage)]));
        ui.label(words.get(match (change.changed, change.beyond_noise) {
            (false, _) => key!("ed-unchanged"),
            (true, false) => key!("ed-within-noise"),
            (true, true) => key!("ed-beyond-noise"),
        }));
        ui.button(words.get(key!("ed-worst-run")))
            .named(format_args!("worst-run-{}", change.stage))
            .clicked()
    };
    let wanted = ui.horizontal_wrapped(heading).inner;
    Grid::new(change.stage).spacing([10.0, 2.0]).show(ui, |ui| {
        if let Some(target) = target {
            let (rate, length) = (&target.win_rate, &target.win_seconds);
            ui.weak(words.get(key!("ed-target")));
            ui.weak(format!("{:.0}–{:.0}%", rate.start() * 100.0, rate.end() * 100.0));
            ui.weak(words.get(key!("ed-win-rate")));
            ui.weak(format!("{}–{} s", length.start(), length.end()));
            ui.end_row();
        }
        for (key, result) in [(key!("ed-before"), &change.old), (key!("ed-after"), &change.new)] {
            ui.label(words.get(key));
            ui.label(format!("{:.0}%", result.win_rate * 100.0));
            draw_interval(ui, result, target.map(|target| &target.win_rate));
            ui.label(result.median_win_s.map_or("–".into(), |length| format!("{length:.0} s")));
            let inside = target.is_none_or(|target| {
                target.win_rate.contains(&result.win_rate)
                    && result
                        .median_win_s
                        .is_some_and(|length| target.win_seconds.contains(&length))
            });
            let (verdict, colour) = match (result.missed.is_empty(), inside) {
                (true, true) => (key!("ed-met"), palette::JADE),
                (true, false) => (key!("ed-unsure"), palette::OCHRE),
                (false, _) => (key!("ed-missed"), palette::VERMILION),
            };
            ui.colored_label(ink(colour), words.get(verdict)).named(format_args!(
                "{}-{}-{}",
                control_name(key),
                change.stage,
                control_name(verdict)
            ));
            ui.end_row();
        }
    });
    wanted
}

/// The win rate and its 95% interval, on a scale from 0 to 100% with the band shaded.
fn draw_interval(ui: &mut Ui, result: &StageResult, band: Option<&RangeInclusive<f64>>) {
    let (scale, _) = ui.allocate_exact_size(vec2(180.0, 14.0), Sense::hover());
    let at = |share: f64| pos2(scale.left() + scale.width() * share as f32, scale.center().y);
    let painter = ui.painter();
    painter.rect_filled(scale, 2.0, ink(palette::PAPER));
    if let Some(band) = band {
        let shaded =
            Rect::from_x_y_ranges(at(*band.start()).x..=at(*band.end()).x, scale.y_range());
        painter.rect_filled(shaded, 0.0, wash(palette::JADE));
    }
    painter.line_segment(result.win_rate_ci95.map(at), Stroke::new(2.0, ink(palette::INK)));
    painter.circle_filled(at(result.win_rate), 3.5, ink(palette::INK));
}
