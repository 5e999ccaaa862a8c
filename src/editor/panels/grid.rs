//! A CSV table, cell by cell.

use std::collections::BTreeMap;

use bevy_egui::egui::{
    Align, Color32, Id, Key, Label, Rect, RichText, ScrollArea, TextEdit, Ui, Vec2,
    text::{CCursor, CCursorRange},
};

use super::{PanelContext, field_help};
use crate::{
    client::{text::key, ui::palette},
    editor::{
        sheet::GridSheet,
        style::{ink, wash},
        widgets::{Named, button},
        workspace::Workspace,
    },
    tables::{Problem, document::CellPlace},
};

const ROW_HEIGHT: f32 = 23.0;
const GUTTER: f32 = 34.0;

#[derive(Default)]
pub(super) struct TableGrid {
    sheet: Option<GridSheet>,
    typed: Option<Typed>,
    /// The cell that last had the cursor.
    current: Option<CellPlace>,
    /// A cell to bring into view and give the cursor.
    wanted: Option<CellPlace>,
}

/// What is in a cell before it is taken in.
struct Typed {
    place: CellPlace,
    /// Finds the row again if the file is saved from elsewhere meanwhile.
    key: Vec<String>,
    text: String,
}

fn column_width(characters: usize) -> f32 {
    (characters as f32 * 8.4 + 16.0).clamp(44.0, 240.0)
}

impl TableGrid {
    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    /// Catches up with the workspace, and says whether the file has a grid.
    pub fn follow(&mut self, workspace: &Workspace, file: &'static str) -> bool {
        let shown = self.sheet.as_ref().map(|sheet| (sheet.file, sheet.revision));
        if shown != Some((file, workspace.revision)) {
            self.current = self.current.filter(|_| shown.is_some_and(|(was, _)| was == file));
            self.sheet = GridSheet::of(workspace, file);
            if let Some((typed, GridSheet { document, .. })) =
                self.typed.as_mut().zip(self.sheet.as_ref())
                && document.rows.get(typed.place.0).is_none_or(|row| document.key(row) != typed.key)
            {
                typed.place.0 =
                    document.rows_by_key().get(&typed.key).copied().unwrap_or(usize::MAX);
            }
        }
        self.sheet.is_some()
    }

    pub fn commit(&mut self, workspace: &mut Workspace) {
        let Some(file) = self.sheet.as_ref().map(|sheet| sheet.file).filter(|_| self.is_typing())
        else {
            return;
        };
        self.follow(workspace, file);
        if let Some((Typed { place, text, .. }, sheet)) = self.typed.take().zip(self.sheet.as_ref())
            && sheet.document.rows.get(place.0).is_some_and(|row| row.cell(place.1) != text)
        {
            workspace.edit([(file, sheet.document.with_cells(&[(place, text)].into()))]);
        }
    }

    /// Says whether the problem is at a cell, or at no line at all.
    pub fn go_to(&mut self, workspace: &Workspace, file: &'static str, problem: &Problem) -> bool {
        self.follow(workspace, file);
        self.wanted = self.sheet.as_ref().and_then(|sheet| sheet.place_of(problem));
        self.wanted.is_some() || problem.line.is_none()
    }

    pub fn show_row_buttons(&mut self, ui: &mut Ui, editor: &mut PanelContext) {
        let (copies, deletes) = (
            button(ui, editor.words, key!("ed-copy-row"), true),
            button(ui, editor.words, key!("ed-delete-row"), self.current.is_some()),
        );
        if !copies && !deletes {
            return;
        }
        self.commit(editor.workspace);
        let Some(GridSheet { file, document, .. }) =
            self.sheet.as_ref().and_then(|sheet| GridSheet::of(editor.workspace, sheet.file))
        else {
            return;
        };
        let current =
            self.current.take().map(|(row, _)| row).filter(|&row| row < document.rows.len());
        let text = match current.filter(|_| deletes) {
            Some(row) => document.without_row(row),
            None => {
                let row = current.or(document.rows.iter().rposition(|row| !row.is_comment));
                self.wanted = Some((row.map_or(0, |row| row + 1), 0));
                let cells = row.map_or(vec!["1".into()], |row| document.rows[row].cells.clone());
                document.with_rows(row, &[cells])
            }
        };
        editor.workspace.edit([(file, text)]);
        self.follow(editor.workspace, file);
    }

    pub fn show(&mut self, ui: &mut Ui, editor: &mut PanelContext) {
        let Some(sheet) = self.sheet.take() else { return };
        if !sheet.document.preamble().is_empty() {
            ui.weak(sheet.document.preamble());
        }
        let errors = editor.workspace.errors.iter();
        let faults: BTreeMap<_, _> =
            errors.filter_map(|error| Some((sheet.place_of(error)?, &*error.message))).collect();
        let mut typing = false;
        ScrollArea::horizontal().id_salt(sheet.file).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(1.0);
            ui.horizontal(|ui| {
                ui.add_space(GUTTER + 1.0);
                for (column, &width) in sheet.widths.iter().enumerate() {
                    let name = RichText::new(sheet.document.header.cell(column))
                        .color(ink(palette::INDIGO));
                    let label = Label::new(name).truncate().show_tooltip_when_elided(false);
                    let header = ui.add_sized([column_width(width), ROW_HEIGHT], label);
                    header.on_hover_ui(|ui| {
                        ui.strong(sheet.document.header.cell(column));
                        if let Some(field) = sheet.document.field(column) {
                            field_help::describe(ui, editor.words, field);
                        }
                    });
                }
            });
            let rows =
                ScrollArea::vertical().id_salt(sheet.file).auto_shrink(false).animated(false);
            rows.show_rows(ui, ROW_HEIGHT, sheet.document.rows.len(), |ui, visible| {
                if let Some((row, _)) = self.wanted.filter(|(row, _)| !visible.contains(row)) {
                    let down = (row as f32 - visible.start as f32) * (ROW_HEIGHT + 1.0);
                    ui.scroll_to_rect(
                        Rect::from_min_size(
                            ui.cursor().min + Vec2::Y * down,
                            Vec2::splat(ROW_HEIGHT),
                        ),
                        Some(Align::Center),
                    );
                }
                for row in visible {
                    ui.horizontal(|ui| typing |= self.show_row(ui, &sheet, row, &faults));
                }
            });
        });
        self.wanted = self
            .wanted
            .filter(|&(row, _)| sheet.document.rows.get(row).is_some_and(|row| !row.is_comment));
        self.sheet = Some(sheet);
        if !typing {
            self.commit(editor.workspace);
        }
    }

    /// Says whether the cell that is being typed in is in this row, and still has the cursor.
    fn show_row(
        &mut self,
        ui: &mut Ui,
        sheet: &GridSheet,
        row: usize,
        faults: &BTreeMap<CellPlace, &str>,
    ) -> bool {
        let record = &sheet.document.rows[row];
        ui.add_sized(
            [GUTTER, ROW_HEIGHT],
            Label::new(RichText::new(record.line.to_string()).weak()),
        );
        if record.is_comment {
            ui.add(Label::new(RichText::new(record.cells.join(" ")).weak()).truncate());
            return false;
        }
        let mut typing = false;
        for (column, &width) in sheet.widths.iter().enumerate() {
            let (place, fault) = ((row, column), faults.get(&(row, column)));
            let typed = self.typed.as_ref().filter(|typed| typed.place == place);
            let mut text = typed.map_or(record.cell(column), |typed| &typed.text).to_owned();
            let ground = match (fault, sheet.changed.contains(&place)) {
                (Some(_), _) => wash(palette::VERMILION),
                (None, true) => wash(palette::GOLD),
                _ if self.current.is_some_and(|current| current.0 == row) => ink(palette::TILE),
                _ => Color32::WHITE,
            };
            let id = Id::new((sheet.file, place));
            let field = TextEdit::singleline(&mut text)
                .id(id)
                .background_color(ground)
                .vertical_align(Align::Center);
            let mut cell = ui
                .add_sized([column_width(width), ROW_HEIGHT], field)
                .named(format_args!("cell-{row}-{column}"));
            if let Some(&fault) = fault {
                cell = cell.on_hover_text(fault);
            }
            let arrives = self.wanted.take_if(|wanted| *wanted == place).is_some();
            if arrives {
                cell.request_focus();
                cell.scroll_to_me(None);
            }
            if arrives || cell.gained_focus() {
                self.current = Some(place);
                select_all(ui, id, &text);
            }
            if cell.changed() {
                self.typed = Some(Typed { place, key: sheet.document.key(record), text });
            }
            let pressed = |key| ui.input(|input| input.key_pressed(key));
            if cell.lost_focus() && pressed(Key::Escape) {
                self.typed = None;
            } else if cell.lost_focus() && pressed(Key::Enter)
                || cell.has_focus() && !arrives && pressed(Key::ArrowDown)
            {
                self.wanted = Some((row + 1, column));
            } else if cell.has_focus() && !arrives && pressed(Key::ArrowUp) {
                self.wanted = Some((row.saturating_sub(1), column));
            }
            typing |= cell.has_focus()
                && self.wanted.is_none()
                && self.typed.as_ref().is_some_and(|typed| typed.place == place);
        }
        typing
    }
}

/// Typing replaces a cell, as in a spreadsheet.
fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        CCursor::new(0),
        CCursor::new(text.chars().count()),
    )));
    state.store(ui.ctx(), id);
}
