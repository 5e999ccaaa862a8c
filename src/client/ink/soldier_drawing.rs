//! A soldier built from his characters: 兵 holds 刀 or 弓, carries 盾 and rides 骑; a general is his name.

use bevy::prelude::*;

use super::{colours::side_colour, field::facing};
use crate::{
    client::{
        text::key,
        ui::{Kit, Parent, TextSize, around, palette, picture, plate},
    },
    record::Side,
    rules::build::Build,
    tables::{glyph::Glyph, warfare::Size},
};

/// How far a rider sits above the ground.
const SADDLE: f32 = 15.0;

/// The parts that move.
pub(crate) struct FigureParts {
    pub body: Entity,
    pub blade: Option<Entity>,
    pub bow: Option<Entity>,
    /// From the feet to the middle of the body.
    pub chest: f32,
}

/// An elite or an officer is his name, half as large again, on a dark wash.
pub(super) fn draw_elite(
    parent: &mut Parent,
    kit: &Kit,
    side: Side,
    name: &str,
    shoots: bool,
) -> FigureParts {
    let (chest, width, ink) = (19.0, 30.0 * name.chars().count() as f32, side_colour(side));
    parent.spawn((
        around(Vec2::ZERO, 52.0, 12.0),
        picture(
            if side == Side::Ours { &kit.art.disc } else { &kit.art.diamond },
            ink.with_alpha(0.7),
        ),
    ));
    let mut weapon = None;
    let mut body = parent.spawn(around(Vec2::ZERO, 0.0, 0.0));
    body.with_children(|body| {
        let middle = Vec2::new(0.0, -chest);
        body.spawn((around(middle, width + 18.0, 44.0), picture(&kit.art.disc, ink)));
        let name = (
            kit.label(name, TextSize::BrushLarge, palette::TILE),
            UiTransform::from_scale(Vec2::splat(0.85)),
        );
        body.spawn((around(middle, 0.0, 0.0), children![name]));
        let glyph = if shoots { Glyph::BOW } else { Glyph::BLADE };
        let held =
            around(middle - Vec2::new(-facing(side) * (width / 2.0 + 17.0), 4.0), 22.0, 22.0);
        weapon = Some(
            body.spawn((
                held,
                children![kit.label(glyph.to_string(), TextSize::Brush, palette::INK)],
            ))
            .id(),
        );
    });

    FigureParts {
        body: body.id(),
        blade: weapon.filter(|_| !shoots),
        bow: weapon.filter(|_| shoots),
        chest,
    }
}

/// Draws a soldier with his feet at the parent's top left corner. `weapons` says whether he has 刀 and 弓.
pub(super) fn draw_figure(
    parent: &mut Parent,
    kit: &Kit,
    side: Side,
    build: &Build,
    weapons: [bool; 2],
    size: Option<Size>,
) -> FigureParts {
    let (art, colour, forward) = (&kit.art, side_colour(side), facing(side));
    let has = |glyph| build.layers(glyph) > 0;
    let mount = match size {
        Some(Size::VeryLarge) => Some(kit.words.get(key!("art-engine"))),
        _ => (has(Glyph::HORSE) || size >= Some(Size::Medium)).then(|| Glyph::HORSE.to_string()),
    };
    let chest = 12.0 + if mount.is_some() { SADDLE } else { 0.0 };
    // A wash of paper keeps him readable in front of a castle or another soldier.
    let wash = BoxShadow::new(palette::PAPER.with_alpha(0.75), px(0), px(0), px(0), px(3));
    let body_area = around(Vec2::new(0.0, -chest / 2.0 - 6.0), 34.0, chest + 10.0);
    parent.spawn((Node { border_radius: BorderRadius::MAX, ..body_area }, wash));
    let base = if side == Side::Ours { &art.disc } else { &art.diamond };
    parent.spawn((around(Vec2::ZERO, 24.0, 7.0), picture(base, colour.with_alpha(0.6))));

    let (mut blade, mut bow) = (None, None);
    let mut body = parent.spawn(around(Vec2::ZERO, 0.0, 0.0));
    body.with_children(|body| {
        let (name, half_width) = match build.general() {
            Some(general) => (general.to_string(), 24.0),
            None => (kit.words.get(key!("art-soldier")), 15.0),
        };
        // The enemy is light on a dark block, so that the sides differ without colour.
        let middle = Vec2::new(0.0, -chest);
        let (ink, scale) = match (side, build.general()) {
            (Side::Theirs, general) => {
                let (width, edge) =
                    if general.is_some() { (40.0, palette::GOLD) } else { (20.0, palette::PAPER) };
                body.spawn(plate(around(middle, width, 21.0), colour, edge, 3.0));
                (palette::TILE, 0.8)
            }
            (Side::Ours, Some(_)) => {
                body.spawn((
                    around(middle, 46.0, 27.0),
                    picture(&art.disc, palette::GOLD.with_alpha(0.4)),
                ));
                (colour, 0.9)
            }
            (Side::Ours, None) => {
                body.spawn(plate(around(middle, 22.0, 22.0), palette::TILE, colour, 11.0));
                (colour, 0.85)
            }
        };
        let mut write = |text: String, x: f32, height: f32, style, ink, scale: f32| {
            let place = around(Vec2::new(x * forward, -height), 16.0, 16.0);
            let size = UiTransform::from_scale(Vec2::splat(scale));
            body.spawn((place, children![(kit.label(text, style, ink), size)])).id()
        };
        if let Some(mount) = mount {
            write(mount, 0.0, 9.0, TextSize::Brush, palette::OCHRE, 0.8);
        }
        write(name, 0.0, chest, TextSize::Brush, ink, scale);
        // A deeper stack of a character is drawn larger.
        let mut carry = |glyph: Glyph, x, lift| {
            let scale = 0.8 + 0.06 * build.layers(glyph).clamp(1, 6) as f32;
            write(glyph.to_string(), x, chest + lift, TextSize::BrushSmall, palette::INK, scale)
        };
        if has(Glyph::SHIELD) {
            carry(Glyph::SHIELD, -half_width, -2.0);
        }
        let both = weapons == [true; 2];
        blade = weapons[0]
            .then(|| carry(Glyph::BLADE, half_width + 1.0, if both { -4.0 } else { 3.0 }));
        bow = weapons[1].then(|| carry(Glyph::BOW, half_width, if both { 8.0 } else { 3.0 }));
    });
    FigureParts { body: body.id(), blade, bow, chest }
}
