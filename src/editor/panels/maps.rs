//! Paints the authored boards.

use bevy_egui::egui::{
    self, Align2, ComboBox, FontId, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::PanelContext;
use crate::{
    client::{
        ink::glyph_colour,
        text::{Localization, TextKey, key},
        ui::palette,
    },
    editor::{
        boards::{self, AuthoredBoard, Brush, boards, toggle_wall},
        style::ink,
        widgets::{Named, control_name, number},
    },
    rules::roads::Flow,
    tables::{
        glyph::Glyph,
        grid::{Cell, Direction},
        map::{Map, Terrain, Tile},
        tile_shape::Shape,
    },
};

const GATE: f32 = 24.0;
const LARGEST_CELL: f32 = 96.0;
const TERRAINS: [(Terrain, TextKey); 5] = [
    (Terrain::Open, key!("ed-open")),
    (Terrain::Rock, key!("ed-rock")),
    (Terrain::Gap, key!("ed-gap")),
    (Terrain::Drill, key!("ed-drill")),
    (Terrain::Camp, key!("ed-camp")),
];

pub(in crate::editor) struct MapPainter {
    file: &'static str,
    /// Those of that file, at this revision of the workspace.
    boards: (Option<u64>, Vec<AuthoredBoard>),
    chosen: usize,
    /// `None` while the brush lays `tile`.
    terrain: Option<Terrain>,
    tile: Tile,
}

impl Default for MapPainter {
    fn default() -> Self {
        let tile = Tile {
            glyph: Glyph::BLADE,
            shape: Shape::all().next().expect("there are ten"),
            tier: 1,
        };
        Self {
            file: boards::FILES[0],
            boards: (None, Vec::new()),
            chosen: 0,
            terrain: Some(Terrain::Rock),
            tile,
        }
    }
}

impl MapPainter {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut PanelContext) {
        ui.horizontal(|ui| {
            for file in boards::FILES {
                if ui.selectable_value(&mut self.file, file, file).named(file).changed() {
                    (self.boards.0, self.chosen) = (None, 0);
                }
            }
        });
        let text = editor.workspace.file(self.file).text().unwrap_or_default().to_owned();
        if self.boards.0 != Some(editor.workspace.revision) {
            self.boards = (Some(editor.workspace.revision), boards(self.file, &text));
        }
        ui.horizontal_wrapped(|ui| {
            for (place, board) in self.boards.1.iter().enumerate() {
                if ui
                    .selectable_value(&mut self.chosen, place, board.owner.to_string())
                    .named(format_args!("board-{place}"))
                    .clicked()
                    && let boards::BoardOwner::Stage(stage) = board.owner
                {
                    *editor.stage = stage;
                }
            }
        });
        ui.separator();
        let glyphs = editor
            .workspace
            .tables
            .as_ref()
            .map_or(Glyph::BASICS.into(), |tables| tables.content.glyphs());
        ui.horizontal_wrapped(|ui| self.show_brushes(ui, editor.words, &glyphs));
        ui.weak(editor.words.get(key!("ed-paint-help")));
        match self.boards.1.get(self.chosen) {
            Some(board) => {
                let brush = self.terrain.map_or(Brush::Tile(self.tile), Brush::Terrain);
                let map = paint(ui, editor.words, board.map.clone(), brush);
                if map != board.map {
                    editor.workspace.edit([(self.file, board.redrawn(&text, &map))]);
                }
            }
            None => _ = ui.label(editor.words.get(key!("ed-no-boards"))),
        }
        ui.take_available_space();
    }

    fn show_brushes(&mut self, ui: &mut Ui, words: &Localization, glyphs: &[Glyph]) {
        for (terrain, key) in TERRAINS
            .map(|(terrain, key)| (Some(terrain), key))
            .into_iter()
            .chain([(None, key!("ed-tile"))])
        {
            ui.selectable_value(&mut self.terrain, terrain, words.get(key))
                .named(control_name(key));
        }
        if self.terrain.is_none() {
            ComboBox::from_id_salt("glyph")
                .width(44.0)
                .selected_text(self.tile.glyph.to_string())
                .show_ui(ui, |ui| {
                    glyphs.iter().for_each(|&glyph| {
                        _ = ui.selectable_value(&mut self.tile.glyph, glyph, glyph.to_string())
                    });
                });
            number(ui, words, key!("ed-tier"), &mut self.tile.tier, 1..=9);
            ui.end_row();
            for shape in Shape::all() {
                let (area, swatch) = ui.allocate_exact_size(Vec2::splat(30.0), Sense::click());
                let ground = if shape == self.tile.shape { palette::WOOD } else { palette::PAPER };
                ui.painter().rect_filled(area, 3.0, ink(ground));
                draw_openings(ui.painter(), area, shape, palette::ROAD);
                if swatch.named(format_args!("shape-{}", shape.index())).clicked() {
                    self.tile.shape = shape;
                }
            }
        }
    }
}

fn toward(direction: Direction) -> Vec2 {
    let (across, down) = direction.offset();
    vec2(across.into(), down.into())
}

fn draw_openings(painter: &Painter, area: Rect, shape: Shape, colour: bevy::color::Color) {
    for side in Direction::ALL.into_iter().filter(|&side| shape.opens(side)) {
        let ends = [
            area.center() - toward(side) * area.width() / 14.0,
            area.center() + toward(side) * area.width() / 2.0,
        ];
        painter.line_segment(ends, Stroke::new(area.width() / 7.0, ink(colour)));
    }
}

/// Draws the map, and returns it as this frame's click has left it.
fn paint(ui: &mut Ui, words: &Localization, mut map: Map, brush: Brush) -> Map {
    let grid = map.grid;
    let cells = vec2(grid.columns.into(), grid.rows.into());
    let side = ((ui.available_size() - Vec2::splat(2.0 * GATE)) / cells)
        .min_elem()
        .clamp(30.0, LARGEST_CELL);
    let origin = ui.allocate_space(cells * side + vec2(2.0 * GATE, GATE)).1.min + Vec2::splat(GATE);
    let (drawn, painter) = (map.clone(), ui.painter());
    let flow = Flow::new(&drawn, &drawn.laid);
    for cell in grid.cells() {
        let area = Rect::from_min_size(
            origin + vec2(grid.column(cell).into(), grid.row(cell).into()) * side,
            Vec2::splat(side),
        );
        let spot = ui
            .interact(area, egui::Id::new(("cell", cell.index())), Sense::click())
            .named(format_args!("paint-{}", cell.index()));
        draw_cell(painter, words, area.shrink(1.5), &drawn, cell, flow.reaches(cell));
        if spot.hovered() {
            painter.rect_stroke(
                area,
                4.0,
                Stroke::new(2.0, ink(palette::VERMILION)),
                StrokeKind::Inside,
            );
        }
        if spot.clicked() {
            brush.paint(&mut map, cell);
        } else if spot.secondary_clicked() {
            Brush::Terrain(Terrain::Open).paint(&mut map, cell);
        }
        for gate in
            Direction::ALL.into_iter().filter_map(|direction| grid.gate_beside(cell, direction))
        {
            let (out, walled) = (toward(gate.direction()), drawn.walls.contains(&gate));
            let bar = Rect::from_center_size(
                area.center() + out * (side + GATE) / 2.0,
                Vec2::splat(side - 6.0) - out.abs() * (side - GATE),
            );
            let spot = ui
                .interact(bar, egui::Id::new(("gate", gate.order())), Sense::click())
                .named(format_args!("{gate:?}"));
            painter.rect_filled(
                bar,
                3.0,
                ink(if walled { palette::DARK_WOOD } else { palette::PAPER }),
            );
            if !walled {
                painter.arrow(
                    bar.center() - out * 6.0,
                    out * 12.0,
                    Stroke::new(1.5, ink(palette::VERMILION)),
                );
            }
            if spot.clicked() {
                toggle_wall(&mut map, gate);
            }
        }
    }
    map
}

fn draw_cell(
    painter: &Painter,
    words: &Localization,
    area: Rect,
    map: &Map,
    cell: Cell,
    reached: bool,
) {
    let (ground, mark) = match map.terrain(cell) {
        Terrain::Open => (palette::PALE_WOOD, None),
        Terrain::Gap => (palette::PAPER, Some((key!("ed-gap"), palette::MUTED))),
        Terrain::Rock => (palette::ROAD, Some((key!("ed-rock"), palette::TILE))),
        Terrain::Drill => (palette::GOLD, Some((key!("ed-drill"), palette::INK))),
        Terrain::River => (palette::WATER, Some((key!("ed-river"), palette::INK))),
        Terrain::Workshop(glyph) => {
            (glyph_colour(glyph), Some((key!("ed-workshop"), palette::TILE)))
        }
        Terrain::Camp => (palette::VERMILION, Some((key!("ed-camp"), palette::TILE))),
    };
    painter.rect_filled(area, 4.0, ink(ground));
    let write = |text: String, share: f32, colour| {
        painter.text(
            area.center(),
            Align2::CENTER_CENTER,
            text,
            FontId::proportional(area.width() * share),
            ink(colour),
        )
    };
    if let Some(tile) = map.laid[cell.index()] {
        draw_openings(
            painter,
            area,
            tile.shape,
            if reached { palette::ROAD } else { palette::HAIRLINE },
        );
        painter.circle_filled(area.center(), area.width() * 0.3, ink(palette::TILE));
        let tier = if tile.tier > 1 { tile.tier.to_string() } else { String::new() };
        write(format!("{}{tier}", tile.glyph), 0.32, glyph_colour(tile.glyph));
    } else if let Some((key, colour)) = mark {
        write(words.get(key), 0.19, colour);
    }
}
