//! Picks a file, and shows it as a grid or as text.

use bevy_egui::egui::{RichText, Ui};

use super::{Desk, grid::Grid, text::TextView};
use crate::{
    editor::widgets::{Named, Say},
    tables::{FILES, Problem, difficulty},
};

pub(in crate::editor) struct TablesPanel {
    file: &'static str,
    /// A CSV file as its text, for its header and comments.
    as_text: bool,
    grid: Grid,
    text: TextView,
}

impl Default for TablesPanel {
    fn default() -> Self {
        Self {
            file: difficulty::FILE,
            as_text: false,
            grid: Grid::default(),
            text: TextView::default(),
        }
    }
}

impl TablesPanel {
    pub fn is_typing(&self) -> bool {
        self.grid.is_typing()
    }

    /// Takes in the cell that is being typed.
    pub fn commit(&mut self, desk: &mut Desk) {
        self.grid.commit(desk.workspace);
    }

    pub fn go_to(&mut self, desk: &mut Desk, problem: &Problem) {
        self.commit(desk);
        self.file = FILES.into_iter().find(|file| *file == problem.file).unwrap_or(self.file);
        self.as_text = !self.grid.go_to(desk.workspace, self.file, problem);
        self.text.wanted_line = problem.line.filter(|_| self.as_text);
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.horizontal_wrapped(|ui| {
            for file in FILES {
                let edited = if desk.workspace.file(file).is_edited() { " *" } else { "" };
                let mut name = RichText::new(format!("{file}{edited}"));
                if desk.workspace.errors.iter().any(|error| error.file == file) {
                    name = name.color(ui.visuals().error_fg_color);
                }
                if ui.selectable_label(self.file == file, name).named(file).clicked() {
                    self.commit(desk);
                    (self.file, self.as_text) = (file, false);
                }
            }
        });
        ui.separator();
        if desk.workspace.file(self.file).text().is_none() {
            ui.label(desk.words.say("not-text"));
            return ui.take_available_space();
        }
        let has_grid = self.grid.follow(desk.workspace, self.file);
        if has_grid {
            ui.horizontal(|ui| {
                ui.checkbox(&mut self.as_text, desk.words.say("as-text")).named("as-text");
                if !self.as_text {
                    self.grid.show_row_buttons(ui, desk);
                }
            });
        }
        if has_grid && !self.as_text {
            self.grid.show(ui, desk);
        } else {
            self.commit(desk);
            self.text.show(ui, desk, self.file);
        }
    }
}
