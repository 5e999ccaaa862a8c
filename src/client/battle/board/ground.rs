//! What lies under the tiles: the wall with its gates, and each cell's terrain.

use bevy::prelude::*;

use super::tile::{ROAD_WIDTH, paint_chevron};
use crate::{
    battle::View,
    client::{
        battle::state::{BoardLayout, RIM, heading},
        ink::{Ink, Painter, Patch, Pen, glyph_colour, glyph_icon},
        text::{Localization, key},
        ui::palette,
    },
    record::Snapshot,
    rules::roads::Road,
    tables::{
        grid::{Cell, Direction},
        map::Terrain,
        ticks::TICKS_PER_SECOND,
    },
};

const ROCK_INK: Color = Color::srgb_u8(0x4E, 0x56, 0x52);

pub(super) fn paint_ground(
    painter: &mut Painter,
    layout: &BoardLayout,
    view: View,
    roads: &[Road],
) {
    let (board, snapshot) = (layout.board, view.snapshot());
    painter.patch(
        Patch::Square,
        board.center(),
        board.size() - Vec2::new(RIM, 0.0),
        palette::DARK_WOOD,
    );
    painter.patch(
        Patch::Square,
        board.center(),
        board.size() - Vec2::new(0.0, RIM),
        palette::DARK_WOOD,
    );
    for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
        painter.patch(
            Patch::Disc,
            board.center() + corner * (board.size() - RIM) / 2.0,
            Vec2::splat(RIM),
            palette::DARK_WOOD,
        );
    }
    painter.patch(Patch::Square, board.center(), board.size() - 2.0 * RIM, palette::WOOD);
    for cell in snapshot.map.grid.cells() {
        painter.with(Pen::at(layout.cell_centre(cell)), |painter| {
            paint_terrain(painter, snapshot, cell, layout.cell);
            for side in
                Direction::ALL.into_iter().filter(|_| snapshot.map.terrain(cell).takes_tile())
            {
                let gate = snapshot
                    .map
                    .grid
                    .gate_beside(cell, side)
                    .filter(|gate| !snapshot.map.walls.contains(gate));
                if let Some(gate) = gate {
                    paint_gate(
                        painter,
                        side,
                        layout.cell,
                        roads.iter().any(|road| road.gate == gate),
                    );
                    if let Some(from) = snapshot.ground_rules().floods_at(&snapshot.map, gate) {
                        paint_flood(painter, side, layout.cell, from.saturating_sub(view.tick()));
                    }
                }
            }
        });
    }
}

fn drill_bonus(words: &Localization, snapshot: &Snapshot) -> String {
    words.with(key!("drill-bonus"), &[("layers", &snapshot.rules.board.drill_layers)])
}

fn paint_terrain(painter: &mut Painter, snapshot: &Snapshot, cell: Cell, side: f32) {
    let (words, size, terrain) =
        (painter.words, Vec2::splat(side - 3.0), snapshot.map.terrain(cell));
    let ground = match terrain {
        Terrain::Open | Terrain::Rock => palette::PALE_WOOD,
        Terrain::Drill => palette::PALE_WOOD.mix(&palette::GOLD_LEAF, 0.55),
        Terrain::Workshop(glyph) => palette::TILE.mix(&glyph_colour(glyph), 0.16),
        Terrain::River => return paint_river(painter, side),
        Terrain::Camp => palette::VERMILION,
        Terrain::Gap => {
            return painter.patch(
                Patch::Square,
                Vec2::ZERO,
                Vec2::splat(side + 0.5),
                palette::DARK_WOOD,
            );
        }
    };
    painter.patch(Patch::Rounded, Vec2::ZERO, size, ground);
    match terrain {
        Terrain::Open | Terrain::Gap | Terrain::River => {}
        Terrain::Workshop(glyph) => {
            if let Some(icon) = glyph_icon(painter.art, glyph) {
                painter.picture(icon, Vec2::NEG_Y * 9.0, Vec2::splat(18.0), glyph_colour(glyph));
            }
            painter.print(&format!("+{glyph}"), glyph_colour(glyph), Vec2::Y * 10.0);
        }
        Terrain::Rock => {
            painter.picture(&painter.art.rock, Vec2::ZERO, size, Color::WHITE);
            painter.characters(
                &words.get(key!("art-rock")),
                side * 0.64,
                Ink::bare(ROCK_INK),
                Vec2::ZERO,
            );
        }
        Terrain::Drill => {
            painter.print(&words.get(key!("drill")), palette::OCHRE, Vec2::NEG_Y * 8.0);
            painter.print(&drill_bonus(words, snapshot), palette::OCHRE, Vec2::Y * 8.0);
        }
        Terrain::Camp => {
            painter.patch(
                Patch::Square,
                Vec2::NEG_Y * side * 0.44,
                Vec2::new(ROAD_WIDTH, 0.12) * side,
                palette::TILE,
            );
            painter.characters(
                &words.get(key!("art-camp")),
                side * 0.62,
                Ink::bare(palette::TILE),
                Vec2::ZERO,
            );
        }
    }
}

/// An opening in the wall, as wide as a road. One that a road uses has red posts.
fn paint_gate(painter: &mut Painter, side: Direction, cell: f32, is_used: bool) {
    let (outward, middle) = (heading(side), heading(side) * (cell + RIM) / 2.0);
    let sized = |deep: f32, wide: f32| outward.abs() * deep + outward.perp().abs() * wide;
    let (floor, mark) = if is_used {
        (palette::TILE, palette::VERMILION)
    } else {
        (palette::PALE_WOOD, palette::DARK_WOOD)
    };
    painter.patch(Patch::Square, middle, sized(RIM + 0.5, ROAD_WIDTH * cell), floor);
    paint_chevron(painter, middle, side, if is_used { 11.0 } else { 8.0 }, mark);
    for way in [-1.0, 1.0].into_iter().filter(|_| is_used) {
        let post = middle + outward.perp() * way * (ROAD_WIDTH * cell / 2.0 + 4.0);
        painter.patch(Patch::Rounded, post, sized(RIM + 5.0, 9.0), palette::TILE);
        painter.patch(Patch::Rounded, post, sized(RIM + 3.0, 7.0), palette::VERMILION);
    }
}

/// Water with ripples, and the faint planks of the bridge that it wants.
fn paint_river(painter: &mut Painter, side: f32) {
    let wash = palette::WATER.mix(&palette::PAPER, 0.45);
    painter.patch(Patch::Square, Vec2::ZERO, Vec2::new(side + 0.5, side - 3.0), wash);
    for (across, down) in [(-0.25, -0.28), (0.3, -0.05), (-0.32, 0.14), (0.22, 0.32)] {
        let (at, size) = (Vec2::new(across, down) * side, Vec2::new(0.3 * side, 3.5));
        painter.picture(&painter.art.stroke, at, size, palette::TILE.with_alpha(0.7));
    }
    for plank in -2..=2 {
        let (at, size) = (Vec2::Y * plank as f32 * side * 0.19, Vec2::new(0.3, 0.12) * side);
        painter.patch(Patch::Square, at, size, palette::DARK_WOOD.with_alpha(0.2));
    }
}

/// Water over a gate, or the seconds until it comes.
fn paint_flood(painter: &mut Painter, side: Direction, cell: f32, ticks_left: u32) {
    let middle = heading(side) * (cell + RIM) / 2.0;
    if ticks_left == 0 {
        painter.patch(Patch::Square, middle, Vec2::new(RIM + 1.0, cell + 0.5), palette::WATER);
        for drop in [-0.25, 0.25] {
            painter.picture(
                &painter.art.drop,
                middle + Vec2::Y * drop * cell,
                Vec2::splat(9.0),
                palette::TILE,
            );
        }
    } else {
        let at = middle + Vec2::new(heading(side).x * -5.0, 0.38 * cell);
        painter.patch(Patch::Rounded, at, Vec2::new(19.0, 15.0), palette::TILE);
        painter.print(&ticks_left.div_ceil(TICKS_PER_SECOND).to_string(), palette::INDIGO, at);
    }
}
