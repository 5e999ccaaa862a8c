//! The lie of the land under the field rules: woods, water, a hill, ledges and an outer wall.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    battle_runner::BattleRunner,
    field::{FieldPicture, RELIEF, facing},
    scenery::paint_scenery,
};
use crate::{
    client::{
        frame::Frame,
        ui::{Artwork, Parent, around, at, palette, picture},
    },
    record::Side,
    rules::warfare::ground::Ground,
    tables::warfare::Cover,
};

const TREE: Vec2 = Vec2::new(34.0, 42.0);
/// The ground that each tree takes.
const TREE_ROOM: Vec2 = Vec2::new(26.0, 24.0);
const HILL_PIXELS: UVec2 = UVec2::new(768, 256);
const CONTOURS: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (paint_land, ruin_ramparts).chain().after(paint_scenery);
    app.add_systems(Update, systems.run_if(resource_exists::<Artwork>).in_set(Frame::Draw));
}

#[derive(Component)]
struct Rampart {
    runner: Entity,
    side: Side,
}

fn paint_land(
    mut commands: Commands,
    art: Res<Artwork>,
    mut images: ResMut<Assets<Image>>,
    runners: Query<&BattleRunner>,
    fields: Query<(Entity, &FieldPicture), Added<FieldPicture>>,
) {
    for (entity, field) in &fields {
        let Ok(snapshot) = runners.get(field.runner).map(|runner| runner.battle.view().snapshot())
        else {
            continue;
        };
        let Some(engagement) = snapshot.engagement() else { continue };
        let (ground, strip) = (engagement.ground(&snapshot.rules.field), field.ground());
        commands.entity(entity).with_children(|scene| {
            if !engagement.terrain.heights.is_empty() {
                let top = engagement
                    .terrain
                    .heights
                    .iter()
                    .map(|height| height.metres)
                    .fold(0.0, f64::max)
                    * engagement.rules.metre;
                let area = Rect::new(
                    strip.min.x,
                    strip.min.y - top as f32 * RELIEF - 2.0,
                    strip.max.x,
                    field.size.y,
                );
                scene.spawn((
                    at(area),
                    picture(&images.add(hill(ground, strip, area)), palette::DARK_WOOD),
                ));
            }
            for band in &engagement.terrain.bands {
                let [left, right] =
                    [band.from, band.to].map(|share| strip.min.x + strip.width() * share as f32);
                paint_band(
                    scene,
                    &art,
                    Rect::new(left, strip.min.y, right, strip.max.y),
                    band.cover,
                );
            }
            for side in Side::BOTH.into_iter().filter(|&side| engagement.force(side).rampart) {
                let middle = Vec2::new(
                    strip.center().x - facing(side) * (strip.width() / 2.0 + 6.0),
                    strip.center().y - 9.0,
                );
                let wall = ImageNode {
                    flip_x: side == Side::Ours,
                    ..picture(&art.ramparts[0], Color::WHITE)
                };
                scene.spawn((
                    Rampart { runner: field.runner, side },
                    around(middle, 28.0, strip.height() + 30.0),
                    wall,
                ));
            }
        });
    }
}

fn paint_band(scene: &mut Parent, art: &Artwork, area: Rect, cover: Cover) {
    match cover {
        Cover::Shallows => {
            let banks = Rect::from_center_size(
                area.center(),
                area.size() * Vec2::new(1.35, 1.0) + Vec2::Y * 16.0,
            );
            scene.spawn((at(banks), picture(&art.water, Color::WHITE)));
        }
        Cover::Ledge(width) => {
            let drop = area.height() * (1.0 - width as f32) / 2.0 + 8.0;
            for (flip_y, y) in
                [(true, area.min.y + drop / 2.0 - 8.0), (false, area.max.y - drop / 2.0 + 8.0)]
            {
                let ledge = ImageNode { flip_y, ..picture(&art.ledge, Color::WHITE) };
                scene.spawn((
                    around(Vec2::new(area.center().x, y), area.width() + 44.0, drop + 4.0),
                    ledge,
                ));
            }
        }
        Cover::Forest => {
            let counts = (area.size() / TREE_ROOM).round().max(Vec2::ONE).as_uvec2();
            for (row, column) in
                (0..counts.y).flat_map(|row| (0..counts.x).map(move |column| (row, column)))
            {
                let turn = row * 7 + column * 3 + area.min.x as u32;
                let stray = Vec2::new(scatter(turn), scatter(turn + 50)) * 0.7;
                let foot = area.min
                    + (UVec2::new(column, row).as_vec2() + 0.5 + stray) / counts.as_vec2()
                        * area.size();
                // Paler toward the front, where they would hide the soldiers.
                let ink = Color::WHITE.with_alpha(0.9 - 0.35 * row as f32 / counts.y as f32);
                scene.spawn((
                    around(foot - Vec2::Y * TREE.y * 0.46, TREE.x, TREE.y),
                    picture(&art.trees[(turn as usize + row as usize) % art.trees.len()], ink),
                ));
            }
        }
    }
}

/// From −0.5 to 0.5, with no pattern that the eye can find.
fn scatter(number: u32) -> f32 {
    (number.wrapping_mul(2_654_435_761).rotate_left(13).wrapping_mul(40_503) >> 16) as f32
        / 65_536.0
        - 0.5
}

/// Drawn from the table's own heights: contours along the field, each with a wash below it that deepens with height.
fn hill(ground: Ground, strip: Rect, area: Rect) -> Image {
    let pixel = |index: u32| {
        let place = UVec2::new(index % HILL_PIXELS.x, index / HILL_PIXELS.x);
        let point = area.min + place.as_vec2() / HILL_PIXELS.as_vec2() * area.size();
        let x = f64::from((point.x - strip.min.x) / strip.width()) * ground.field.length;
        // Averaged, so that the table's corners come out round.
        let lift = (-3..=3).map(|step| ground.height(x + f64::from(step) * 14.0)).sum::<f64>()
            as f32
            / 7.0
            * RELIEF;
        let depth = (point.y + lift - strip.min.y + (point.x * 0.11).sin() * 0.6) / strip.height()
            * CONTOURS;
        let below = depth.fract() * strip.height() / CONTOURS;
        let line = (1.3 - below).clamp(0.0, 1.0)
            * if depth < 1.0 {
                1.0
            } else {
                0.4 + (point.x * 0.07 + depth.floor() * 2.0).sin() * 0.3
            };
        let wash = (0.12 + 0.26 * (1.0 - depth.fract()).powi(2)) * (1.0 + 0.5 * scatter(index / 3));
        let fade = ((area.max.y - point.y) / 10.0).min(lift / 9.0).clamp(0.0, 1.0);
        let alpha = if depth < 0.0 { 0.0 } else { (line + wash).min(1.0) * fade };
        [255, 255, 255, (alpha * 255.0) as u8]
    };
    let size = Extent3d { width: HILL_PIXELS.x, height: HILL_PIXELS.y, depth_or_array_layers: 1 };
    let bytes = (0..HILL_PIXELS.element_product()).flat_map(pixel).collect();
    Image::new(
        size,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

fn ruin_ramparts(
    art: Res<Artwork>,
    runners: Query<&BattleRunner>,
    mut ramparts: Query<(&Rampart, &mut ImageNode)>,
) {
    for (&Rampart { runner, side }, mut image) in &mut ramparts {
        let Ok(view) = runners.get(runner).map(|runner| runner.battle.view()) else { continue };
        let stands = view
            .snapshot()
            .engagement()
            .is_some_and(|engagement| engagement.has_rampart(side, view.castle(side)));
        let wanted = &art.ramparts[usize::from(!stands)];
        if image.image != *wanted {
            image.image = wanted.clone();
        }
    }
}
