//! The board: terrain, gates, tiles and the flow through them.

use bevy::prelude::*;

use super::tile::{TileLook, draw_arm, draw_gloss};
use crate::{
    client::{
        battle::state::{
            BattlePanels, BoardLayout, CurrentBattle, DragState, Preview, RIM, Spot, heading,
        },
        text::key,
        ui::{Kit, Panel, Parent, TextSize, around, at, column, palette, picture, plate, shadow},
    },
    record::Snapshot,
    rules::roads::{Flow, Road},
    tables::{
        grid::{Cell, Direction},
        map::{Terrain, Tiles},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_board.in_set(BattlePanels));
}

#[derive(PartialEq)]
pub(crate) struct BoardPicture {
    tiles: Tiles,
    glowing: Vec<Cell>,
    held: Option<Spot>,
    over: Option<Spot>,
}

fn show_board(
    mut panel: Panel<BoardPicture>,
    kit: Kit,
    played: CurrentBattle,
    drag: Res<DragState>,
    preview: Res<Preview>,
) {
    let view = played.battle.view();
    let map = &view.snapshot().map;
    let over = drag.over.filter(|spot| matches!(spot, Spot::Cell(_)));
    let picture = BoardPicture {
        tiles: *view.tiles(),
        glowing: preview.glowing.clone(),
        held: drag.held,
        over,
    };
    panel.show(picture, |parent, picture| {
        let mut board = Painter {
            parent,
            kit: &kit,
            layout: BoardLayout::of(&kit.canvas, map),
            snapshot: view.snapshot(),
        };
        board.parent.spawn((
            plate(at(board.layout.board), palette::WOOD, palette::DARK_WOOD, 7.0),
            shadow(),
        ));
        for cell in map.grid.cells() {
            board.terrain(cell);
            Direction::ALL.into_iter().for_each(|side| board.gate(cell, side, view.roads()));
        }
        board.tiles(&picture.tiles, view.roads());
        map.grid.cells().for_each(|cell| board.highlight(cell, picture));
    });
}

struct Painter<'a, 'p> {
    parent: &'a mut Parent<'p>,
    kit: &'a Kit<'a>,
    layout: BoardLayout,
    snapshot: &'a Snapshot,
}

impl Painter<'_, '_> {
    fn square(&self, cell: Cell) -> Node {
        around(self.layout.cell_centre(cell), self.layout.cell - 3.0, self.layout.cell - 3.0)
    }

    fn drill_bonus(&self) -> String {
        self.kit
            .words
            .with(key!("drill-bonus"), &[("layers", &self.snapshot.rules.board.drill_layers)])
    }

    fn terrain(&mut self, cell: Cell) {
        let (kit, centre, side, node) =
            (self.kit, self.layout.cell_centre(cell), self.layout.cell, self.square(cell));
        let terrain = self.snapshot.map.terrain(cell);
        let (ground, edge) = match terrain {
            Terrain::Open | Terrain::Rock => (palette::PALE_WOOD, palette::WOOD.darker(0.04)),
            Terrain::Drill => (palette::PALE_WOOD.mix(&palette::GOLD, 0.18), palette::GOLD),
            Terrain::Camp => (palette::VERMILION, palette::VERMILION),
            Terrain::Gap => return,
        };
        self.parent
            .spawn((Name::new(format!("cell-{}", cell.index())), plate(node, ground, edge, 4.0)));
        let brushed = |key, ink| {
            (
                around(centre, 0.0, 0.0),
                children![kit.label(kit.words.get(key), TextSize::BrushLarge, ink)],
            )
        };
        match terrain {
            Terrain::Open | Terrain::Gap => {}
            Terrain::Rock => {
                self.parent.spawn((self.square(cell), picture(&kit.art.rock, Color::WHITE)));
                self.parent.spawn(brushed(key!("art-rock"), Color::srgb_u8(0x4E, 0x56, 0x52)));
                draw_gloss(
                    self.parent,
                    kit,
                    centre + Vec2::Y * (side / 2.0 - 8.0),
                    key!("gloss-rock"),
                    palette::MUTED,
                );
            }
            Terrain::Drill => {
                let name = kit.label(kit.words.get(key!("drill")), TextSize::Body, palette::OCHRE);
                let bonus = kit.label(self.drill_bonus(), TextSize::Small, palette::OCHRE);
                self.parent
                    .spawn((self.square(cell), children![(column(1.0), children![name, bonus])]));
            }
            Terrain::Camp => {
                draw_arm(
                    self.parent,
                    centre - Vec2::Y * (side / 2.0 - 3.5),
                    Vec2::Y,
                    7.0,
                    palette::ROAD,
                );
                self.parent.spawn((
                    brushed(key!("art-camp"), palette::TILE),
                    UiTransform::from_scale(Vec2::splat(side / 60.0)),
                ));
            }
        }
    }

    /// An open gate is a notch in the rim, red while a road uses it; a walled one is a dark bar.
    fn gate(&mut self, cell: Cell, side: Direction, roads: &[Road]) {
        let Some(gate) = self
            .snapshot
            .map
            .grid
            .gate_beside(cell, side)
            .filter(|_| self.snapshot.map.terrain(cell).takes_tile())
        else {
            return;
        };
        let (ink, length) = if self.snapshot.map.walls.contains(&gate) {
            (palette::DARK_WOOD, self.layout.cell + 1.0)
        } else if roads.iter().any(|road| road.gate == gate) {
            (palette::VERMILION, 19.0)
        } else {
            (palette::TILE, 19.0)
        };
        let (along, centre) = (heading(side), self.layout.cell_centre(cell));
        let size = along.abs() * RIM + along.perp().abs() * length;
        let node = around(centre + along * (self.layout.cell + RIM) / 2.0, size.x, size.y);
        self.parent.spawn(plate(node, ink, palette::DARK_WOOD.mix(&ink, 0.5), 1.5));
        if ink != palette::DARK_WOOD {
            let mark = if ink == palette::TILE { palette::MUTED } else { palette::TILE };
            let turn = UiTransform::from_rotation(Rot2::degrees(90.0 * f32::from(side as u8)));
            let node = around(centre + along * (self.layout.cell + RIM) / 2.0, 5.0, 4.0);
            self.parent.spawn((node, picture(&self.kit.art.flow, mark), turn));
        }
    }

    fn tiles(&mut self, tiles: &Tiles, roads: &[Road]) {
        let flow = Flow::new(&self.snapshot.map, tiles);
        for (cell, tile) in
            self.snapshot.map.grid.cells().filter_map(|cell| Some((cell, tiles[cell.index()]?)))
        {
            let dimmed = !roads.iter().flat_map(|road| &road.steps).any(|step| step.cell == cell);
            let look = TileLook {
                tile,
                dimmed,
                joined: flow.reaches(cell),
                flows: Direction::ALL.map(|side| flow.leaves(cell, side)),
            };
            let (centre, side) = (self.layout.cell_centre(cell), self.layout.cell);
            look.draw_in_cell(self.parent, self.kit, &self.snapshot.content, centre, side);
            // Where the camp's path stops short, and wants the next tile.
            let is_loose = |&way: &Direction| {
                flow.reaches(cell)
                    && tile.shape.opens(way)
                    && self.snapshot.map.grid.neighbour(cell, way).is_some_and(|next| {
                        tiles[next.index()].is_none()
                            && self.snapshot.map.terrain(next).takes_tile()
                    })
            };
            for way in Direction::ALL.into_iter().filter(is_loose) {
                self.parent
                    .spawn(plate(
                        around(centre + heading(way) * (side / 2.0 + 2.0), 9.0, 9.0),
                        palette::GOLD,
                        palette::TILE,
                        9.0,
                    ))
                    .insert(ZIndex(1));
            }
            if self.snapshot.map.terrain(cell) == Terrain::Drill {
                let tag = around(centre - (side / 2.0 - 9.0), 14.0, 12.0);
                let bonus = self.kit.label(
                    format!("+{}", self.snapshot.rules.board.drill_layers),
                    TextSize::Gloss,
                    palette::TILE,
                );
                self.parent
                    .spawn((plate(tag, palette::OCHRE, palette::OCHRE, 2.0), children![bonus]));
            }
        }
    }

    fn highlight(&mut self, cell: Cell, picture: &BoardPicture) {
        let (here, glowing) = (Some(Spot::Cell(cell)), picture.glowing.contains(&cell));
        let (edge, width) = match (picture.held == here, picture.over == here) {
            (true, _) => (palette::VERMILION, 2.0),
            (_, true) if picture.held.is_some() => (palette::VERMILION, 2.0),
            _ if glowing => (palette::JADE, 2.0),
            (_, true) => (palette::MUTED, 1.0),
            _ => return,
        };
        let wash = if glowing { Color::srgba_u8(0x7F, 0xD0, 0x8E, 70) } else { Color::NONE };
        let node = Node {
            border: UiRect::all(px(width)),
            border_radius: BorderRadius::all(px(4)),
            ..self.square(cell)
        };
        self.parent.spawn((node, BackgroundColor(wash), BorderColor::all(edge)));
    }
}
