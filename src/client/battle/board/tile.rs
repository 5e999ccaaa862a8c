//! A tile, as it is drawn on the board, on a card and under the finger.

use bevy::prelude::*;

use crate::{
    client::{
        battle::state::heading,
        ink::glyph_colour,
        text::TextKey,
        ui::{Kit, Parent, TOUCH_TARGET, TextSize, around, palette, picture, plate},
    },
    tables::{content::Content, grid::Direction, map::Tile},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TileLook {
    pub tile: Tile,
    pub dimmed: bool,
    /// Its openings are drawn dark even so: it is connected to the camp, or not on the board.
    pub joined: bool,
    /// The sides by which the flow leaves, in the order of `Direction::ALL`.
    pub flows: [bool; 4],
}

impl TileLook {
    pub fn still(tile: Tile, dimmed: bool) -> Self {
        Self { tile, dimmed, joined: true, flows: [false; 4] }
    }

    /// In a small cell the whole tile shrinks, or its face would hide its openings.
    pub fn draw_in_cell(
        &self,
        parent: &mut Parent,
        kit: &Kit,
        content: &Content,
        centre: Vec2,
        side: f32,
    ) {
        if side >= TOUCH_TARGET {
            return self.draw(parent, kit, content, centre, side);
        }
        let shrunk = UiTransform::from_scale(Vec2::splat(side / TOUCH_TARGET));
        parent
            .spawn((around(centre, 0.0, 0.0), shrunk))
            .with_children(|tile| self.draw(tile, kit, content, Vec2::ZERO, TOUCH_TARGET));
    }

    /// `side` is the distance between neighbours' centres; the arms reach that far, so that they meet.
    pub fn draw(&self, parent: &mut Parent, kit: &Kit, content: &Content, centre: Vec2, side: f32) {
        let Tile { glyph, shape, tier } = self.tile;
        let arm_ink = if self.joined { palette::ROAD } else { palette::HAIRLINE.darker(0.1) };
        let (ground, ink) = if self.dimmed {
            (palette::FADED, palette::MUTED)
        } else {
            (palette::TILE, glyph_colour(glyph))
        };
        parent.spawn(plate(around(centre, side - 3.0, side - 3.0), ground, palette::HAIRLINE, 4.0));
        for direction in Direction::ALL.into_iter().filter(|&direction| shape.opens(direction)) {
            let along = heading(direction);
            draw_arm(parent, centre + along * side / 4.0, along, side / 2.0, arm_ink);
            if self.flows[direction as usize] {
                let turn =
                    UiTransform::from_rotation(Rot2::degrees(90.0 * f32::from(direction as u8)));
                parent.spawn((
                    around(centre + along * (side / 2.0 - 4.5), 6.0, 6.0),
                    picture(&kit.art.flow, palette::TILE),
                    turn,
                ));
            }
        }
        let ring = (side * 0.6).clamp(if kit.words.glosses() { 30.0 } else { 26.0 }, 33.0).round();
        let face = Node { flex_direction: FlexDirection::Column, ..around(centre, ring, ring) };
        parent
            .spawn(plate(face, palette::TILE, ink, if kit.words.glosses() { 9.0 } else { ring }))
            .with_children(|face| {
                // The gloss shares the face, so that it hides no opening.
                if kit.words.glosses() {
                    face.spawn(kit.label(glyph.to_string(), TextSize::BrushSmall, ink));
                    face.spawn(kit.label(kit.words.glyph(content, glyph), TextSize::Gloss, ink));
                } else {
                    face.spawn(kit.label(glyph.to_string(), TextSize::Brush, ink));
                }
            });
        if tier > 1 {
            let badge = around(centre + Vec2::new(1.0, -1.0) * (side / 2.0 - 9.0), 13.0, 13.0);
            let numeral = kit.label(kit.words.numeral(tier.into()), TextSize::Small, palette::TILE);
            let ground = if self.dimmed { palette::MUTED } else { palette::VERMILION };
            parent.spawn((plate(badge, ground, ground, 2.0), children![numeral]));
        }
    }
}

pub(super) fn draw_arm(parent: &mut Parent, centre: Vec2, along: Vec2, length: f32, ink: Color) {
    let size = along.abs() * length + along.perp().abs() * 9.0;
    parent.spawn((around(centre, size.x, size.y), BackgroundColor(ink)));
}

/// A character's meaning, for those who do not read it.
pub(crate) fn draw_gloss(parent: &mut Parent, kit: &Kit, centre: Vec2, key: TextKey, ink: Color) {
    if kit.words.glosses() {
        let pill = Node {
            padding: UiRect::horizontal(px(2)),
            border_radius: BorderRadius::all(px(3)),
            ..default()
        };
        let label = kit.label(kit.words.get(key), TextSize::Gloss, ink);
        parent.spawn((
            around(centre, 0.0, 0.0),
            children![(pill, BackgroundColor(palette::TILE), children![label])],
        ));
    }
}
