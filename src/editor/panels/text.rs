//! A file as its text, with changed and faulty lines marked.

use std::{collections::BTreeSet, sync::Arc};

use bevy_egui::egui::{
    Align, Align2, Color32, Galley, Id, ScrollArea, TextBuffer, TextEdit, TextFormat, TextStyle,
    Ui, pos2, text::LayoutJob,
};

use super::PanelContext;
use crate::{
    client::ui::palette,
    editor::{
        style::{ink, wash},
        widgets::Named,
    },
};

const GUTTER: f32 = 34.0;
/// Typing after a longer pause is a new step to undo.
const BURST_SECONDS: f64 = 1.5;

#[derive(Default)]
pub(super) struct TextView {
    /// To be brought into view.
    pub wanted_line: Option<u64>,
    last_typed: Option<f64>,
}

impl TextView {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut PanelContext, name: &'static str) {
        let file = editor.workspace.file(name);
        let mut text = file.text().unwrap_or_default().to_owned();
        let saved: BTreeSet<_> = file.text_on_disk().unwrap_or_default().lines().collect();
        let errors = editor.workspace.errors.iter().filter(|error| error.file == name);
        let faulty: BTreeSet<_> = errors.filter_map(|error| error.line).collect();
        let font = TextStyle::Monospace.resolve(ui.style());
        let mut mark_lines = |ui: &Ui, text: &dyn TextBuffer, _: f32| -> Arc<Galley> {
            let mut job = LayoutJob::default();
            for (number, line) in (1..).zip(text.as_str().split_inclusive('\n')) {
                let background = match (
                    faulty.contains(&number),
                    saved.contains(line.trim_end_matches(['\r', '\n'])),
                ) {
                    (true, _) => wash(palette::VERMILION),
                    (false, false) => wash(palette::GOLD),
                    (false, true) => Color32::TRANSPARENT,
                };
                let is_comment = line.trim_start().starts_with(['/', '#']);
                let color = ink(if is_comment { palette::MUTED } else { palette::INK });
                job.append(
                    line,
                    0.0,
                    TextFormat { font_id: font.clone(), color, background, ..Default::default() },
                );
            }
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let mut changed = false;
        ScrollArea::both().id_salt((name, "text")).auto_shrink(false).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.add_space(GUTTER);
                let field = TextEdit::multiline(&mut text)
                    .id(Id::new(name))
                    .code_editor()
                    .desired_width(f32::INFINITY);
                let shown = field.layouter(&mut mark_lines).show(ui);
                for (number, row) in (1..).zip(&shown.galley.rows) {
                    let line = row.rect().translate(shown.galley_pos.to_vec2());
                    if self.wanted_line.take_if(|wanted| *wanted == number).is_some() {
                        ui.scroll_to_rect(
                            line.with_min_x(line.left() - GUTTER).with_max_x(line.left()),
                            Some(Align::Center),
                        );
                    }
                    if ui.clip_rect().y_range().contains(line.center().y) {
                        let at = pos2(line.left() - 8.0, line.center().y);
                        ui.painter().text(
                            at,
                            Align2::RIGHT_CENTER,
                            number,
                            font.clone(),
                            ink(palette::MUTED),
                        );
                    }
                }
                changed = shown.response.response.named("text").changed();
            });
        });
        if changed {
            let now = ui.input(|input| input.time);
            match self.last_typed.replace(now).filter(|then| now - then < BURST_SECONDS) {
                Some(_) => editor.workspace.amend(name, text),
                None => editor.workspace.edit([(name, text)]),
            }
        }
    }
}
