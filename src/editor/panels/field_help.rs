//! Shows what the schema says of a table's fields.

use bevy_egui::egui::{CollapsingHeader, ScrollArea, Ui};

use crate::{
    client::text::{Language, Localization, key},
    editor::widgets::Named,
    tables::{
        schema::{Field, SchemaLanguage},
        table,
    },
};

const LIST_HEIGHT: f32 = 220.0;

fn language_of(words: &Localization) -> SchemaLanguage {
    match words.language {
        Language::Chinese => SchemaLanguage::Chinese,
        Language::English => SchemaLanguage::English,
    }
}

pub(super) fn describe(ui: &mut Ui, words: &Localization, field: &Field) {
    let language = language_of(words);
    ui.label(language.of(field.about));
    ui.weak(field.takes(language));
}

/// A RON table has no column headers to hover over, so its fields are listed above its text.
pub(super) fn list(ui: &mut Ui, words: &Localization, file: &str) {
    let Some(table) = table(file).filter(|table| !table.has_rows()) else { return };
    let list =
        CollapsingHeader::new(words.get(key!("ed-fields"))).id_salt("fields").show(ui, |ui| {
            ScrollArea::vertical().id_salt((file, "fields")).max_height(LIST_HEIGHT).show(
                ui,
                |ui| {
                    ui.label(language_of(words).of(table.about));
                    for (path, field) in table.all_fields() {
                        ui.horizontal_wrapped(|ui| {
                            ui.strong(path);
                            describe(ui, words, field);
                        });
                    }
                },
            );
        });
    list.header_response.named("fields");
}
