//! What lies under the tiles: the wall with its gates, and each cell's terrain.

use bevy::prelude::*;

use super::tile::{ROAD_WIDTH, paint_chevron};
use crate::{
    client::{
        battle::state::{BoardLayout, RIM, heading},
        ink::{Ink, Painter, Patch, Pen},
        text::{Localization, key},
        ui::palette,
    },
    record::Snapshot,
    rules::roads::Road,
    tables::{
        grid::{Cell, Direction},
        map::Terrain,
    },
};

const ROCK_INK: Color = Color::srgb_u8(0x4E, 0x56, 0x52);

pub(super) fn paint_ground(
    painter: &mut Painter,
    layout: &BoardLayout,
    snapshot: &Snapshot,
    roads: &[Road],
) {
    let board = layout.board;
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
        Terrain::Open | Terrain::Gap => {}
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
