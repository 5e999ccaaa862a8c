//! Save, undo and redo, and the questions before anything would be lost.

use bevy_egui::egui::{Key, Modal, Modifiers, Ui};

use super::{Desk, tables::TablesPanel};
use crate::editor::{
    file::TableFile,
    widgets::{Named, Say, button},
};

#[derive(Default)]
pub(in crate::editor) struct Toolbar {
    /// Why the last save failed, for each file that it failed on.
    failures: Vec<String>,
    pub closing: bool,
}

impl Toolbar {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, tables: &mut TablesPanel) {
        // A text field that is being typed in has an undo of its own.
        let typing = tables.is_typing();
        let pressed =
            |ui: &Ui, modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        let [can_undo, can_redo] = desk.workspace.history();
        let edited = typing || !desk.workspace.names_where(TableFile::is_edited).is_empty();
        if button(ui, desk.words, "save", edited) || pressed(ui, Modifiers::COMMAND, Key::S) {
            self.save(desk, tables);
        }
        let redo_keys = !typing
            && (pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
                || pressed(ui, Modifiers::COMMAND, Key::Y));
        if button(ui, desk.words, "undo", can_undo)
            || !typing && pressed(ui, Modifiers::COMMAND, Key::Z)
        {
            tables.commit(desk);
            desk.workspace.undo();
        }
        if button(ui, desk.words, "redo", can_redo) || redo_keys {
            desk.workspace.redo();
        }
    }

    fn save(&mut self, desk: &mut Desk, tables: &mut TablesPanel) {
        tables.commit(desk);
        self.write(desk);
    }

    fn write(&mut self, desk: &mut Desk) {
        let explain = |(file, error)| {
            desk.words
                .with("ed-unsaved", &[("file", &file), ("cause", &desk.words.io_cause(&error))])
        };
        self.failures = desk.workspace.save().into_iter().map(explain).collect();
    }

    pub fn show_conflicts(&mut self, ui: &mut Ui, desk: &mut Desk) {
        for failure in &self.failures {
            ui.colored_label(ui.visuals().error_fg_color, failure);
        }
        for file in desk.workspace.names_where(TableFile::is_in_conflict) {
            ui.colored_label(
                ui.visuals().error_fg_color,
                desk.words.with("ed-conflict", &[("file", &file)]),
            )
            .named("conflict");
            ui.horizontal(|ui| {
                if button(ui, desk.words, "take-disk", true) {
                    desk.workspace.drop_edits(file);
                }
                if button(ui, desk.words, "overwrite", true) {
                    desk.workspace.keep_edits(file);
                    self.write(desk);
                }
            });
        }
    }

    /// Once the window has been asked to close: whether every edit is saved or given up.
    pub fn may_close(&mut self, ui: &Ui, desk: &mut Desk, tables: &mut TablesPanel) -> bool {
        if !self.closing {
            return false;
        }
        tables.commit(desk);
        let edited = desk.workspace.names_where(TableFile::is_edited);
        let question = |ui: &mut Ui| {
            ui.heading(desk.words.say("closing"));
            ui.label(edited.join(", "));
            ui.horizontal(|ui| {
                if button(ui, desk.words, "save-and-close", true) {
                    self.save(desk, tables);
                    self.closing = desk.workspace.names_where(TableFile::is_edited).is_empty();
                }
                let discards = button(ui, desk.words, "discard", true);
                self.closing &= !button(ui, desk.words, "stay", true);
                discards
            })
            .inner
        };
        edited.is_empty() || Modal::new("closing".into()).show(ui.ctx(), question).inner
    }
}
