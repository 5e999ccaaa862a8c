//! The unit calculator.

use bevy_egui::egui::{TextEdit, Ui};

use super::{Desk, formula};
use crate::{
    editor::widgets::{Named, Say, button, levels, number},
    rules::{build::Build, panel::Armoury},
    tables::{
        Tables,
        glyph::{General, Glyph, Spelling},
        training::Levels,
    },
};

pub(in crate::editor) struct Calculator {
    spelling: String,
    levels: Levels,
    stars: u8,
    reference_level: u32,
}

impl Default for Calculator {
    fn default() -> Self {
        let spelling = Spelling(vec![Glyph::Blade, Glyph::Shield]).into();
        Self { spelling, levels: [1; 4], stars: 1, reference_level: 1 }
    }
}

impl Calculator {
    pub fn show(&mut self, ui: &mut Ui, desk: &Desk, tables: &Tables) {
        let (words, top) = (desk.words, tables.ranked.max_level);
        ui.horizontal(|ui| {
            ui.label(words.say("spelling"));
            ui.add(TextEdit::singleline(&mut self.spelling).desired_width(180.0)).named("spelling");
            if button(ui, words, "clear", true) {
                self.spelling.clear();
            }
        });
        ui.horizontal_wrapped(|ui| {
            for glyph in Glyph::ALL {
                if ui.button(glyph.to_string()).named(format_args!("add-{glyph:?}")).clicked() {
                    self.spelling.push(glyph.into());
                }
            }
        });
        ui.horizontal_wrapped(|ui| levels(ui, words, &mut self.levels, top));
        ui.horizontal_wrapped(|ui| {
            number(
                ui,
                words,
                "stars",
                &mut self.stars,
                1..=tables.career.recruiting.max_stars() as u8,
            );
            number(ui, words, "reference-level", &mut self.reference_level, 1..=top);
        });
        ui.separator();
        match self.spelling.parse::<Spelling>() {
            Ok(spelling) => {
                let build = Build::from(&spelling);
                let stars = General::ALL.map(|general| (general, self.stars)).into();
                let armoury = Armoury::trained(tables, self.levels, self.reference_level, &stars);
                ui.heading(words.identity(build.identity()));
                formula::show(ui, words, &armoury, &build);
            }
            Err(fault) => _ = ui.colored_label(ui.visuals().error_fg_color, fault),
        }
    }
}
