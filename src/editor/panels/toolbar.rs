//! Save, undo and redo, and the questions before anything would be lost.

use bevy_egui::egui::{Key, Modal, Modifiers, Ui};

use super::{PanelContext, tables::TablesPanel};
use crate::{
    client::text::key,
    editor::{
        file::TableFile,
        widgets::{Named, button},
    },
};

#[derive(Default)]
pub(in crate::editor) struct Toolbar {
    /// Why the last save failed, for each file that it failed on.
    failures: Vec<String>,
    pub closing: bool,
}

impl Toolbar {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut PanelContext, tables: &mut TablesPanel) {
        // A text field that is being typed in has an undo of its own.
        let typing = tables.is_typing();
        let pressed =
            |ui: &Ui, modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        let [can_undo, can_redo] = editor.workspace.history();
        let edited = typing || !editor.workspace.names_where(TableFile::is_edited).is_empty();
        if button(ui, editor.words, key!("ed-save"), edited)
            || pressed(ui, Modifiers::COMMAND, Key::S)
        {
            self.save(editor, tables);
        }
        let redo_keys = !typing
            && (pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
                || pressed(ui, Modifiers::COMMAND, Key::Y));
        if button(ui, editor.words, key!("ed-undo"), can_undo)
            || !typing && pressed(ui, Modifiers::COMMAND, Key::Z)
        {
            tables.commit(editor);
            editor.workspace.undo();
        }
        if button(ui, editor.words, key!("ed-redo"), can_redo) || redo_keys {
            editor.workspace.redo();
        }
    }

    fn save(&mut self, editor: &mut PanelContext, tables: &mut TablesPanel) {
        tables.commit(editor);
        self.write(editor);
    }

    fn write(&mut self, editor: &mut PanelContext) {
        let explain = |(file, error)| {
            editor.words.with(
                key!("ed-unsaved"),
                &[("file", &file), ("cause", &editor.words.io_cause(&error))],
            )
        };
        self.failures = editor.workspace.save().into_iter().map(explain).collect();
    }

    pub fn show_conflicts(&mut self, ui: &mut Ui, editor: &mut PanelContext) {
        for failure in &self.failures {
            ui.colored_label(ui.visuals().error_fg_color, failure);
        }
        for file in editor.workspace.names_where(TableFile::is_in_conflict) {
            ui.colored_label(
                ui.visuals().error_fg_color,
                editor.words.with(key!("ed-conflict"), &[("file", &file)]),
            )
            .named("conflict");
            ui.horizontal(|ui| {
                if button(ui, editor.words, key!("ed-take-disk"), true) {
                    editor.workspace.drop_edits(file);
                }
                if button(ui, editor.words, key!("ed-overwrite"), true) {
                    editor.workspace.keep_edits(file);
                    self.write(editor);
                }
            });
        }
    }

    /// Once the window has been asked to close: whether every edit is saved or given up.
    pub fn may_close(
        &mut self,
        ui: &Ui,
        editor: &mut PanelContext,
        tables: &mut TablesPanel,
    ) -> bool {
        if !self.closing {
            return false;
        }
        tables.commit(editor);
        let edited = editor.workspace.names_where(TableFile::is_edited);
        let question = |ui: &mut Ui| {
            ui.heading(editor.words.get(key!("ed-closing")));
            ui.label(edited.join(", "));
            ui.horizontal(|ui| {
                if button(ui, editor.words, key!("ed-save-and-close"), true) {
                    self.save(editor, tables);
                    self.closing = editor.workspace.names_where(TableFile::is_edited).is_empty();
                }
                let discards = button(ui, editor.words, key!("ed-discard"), true);
                self.closing &= !button(ui, editor.words, key!("ed-stay"), true);
                discards
            })
            .inner
        };
        edited.is_empty() || Modal::new("closing".into()).show(ui.ctx(), question).inner
    }
}
