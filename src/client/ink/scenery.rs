//! Hills, sun, ground and the castles, which crack as they fall.

use bevy::prelude::*;

use super::{battle_runner::BattleRunner, field::FieldPicture};
use crate::{
    client::{
        frame::Frame,
        text::key,
        ui::{Artwork, Kit, TextSize, around, at, backdrop, fill, palette, picture, plate, rect},
    },
    record::Side,
};

const HILLS_ASPECT: f32 = 1536.0 / 320.0;
const CLEAR_OF_HUD: f32 = 50.0;
const MOST_STRETCH: f32 = 1.4;
const GROUND_ASPECT: f32 = 1024.0 / 200.0;
const CASTLE: Vec2 = Vec2::new(66.0, 93.5);
/// Where the castle stands in its picture, as a share of the height.
const CASTLE_FOOT: f32 = 322.0 / 340.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (paint_scenery, raise_banner, crack_castles)
            .chain()
            .run_if(resource_exists::<Artwork>)
            .in_set(Frame::Draw),
    );
}

#[derive(Component)]
struct Cracks {
    runner: Entity,
    side: Side,
}

pub(super) fn paint_scenery(
    mut commands: Commands,
    art: Res<Artwork>,
    assets: Res<AssetServer>,
    fields: Query<(Entity, &FieldPicture), Added<FieldPicture>>,
) {
    for (entity, field) in &fields {
        let (size, ground) = (field.size, field.ground());
        let band = |height: f32, aspect: f32, bottom: f32| {
            let width = size.x.max(height * aspect);
            at(rect((size.x - width) / 2.0, bottom - height, width, height))
        };
        let hills = (ground.min.y - 30.0).min(150.0).max(size.x / HILLS_ASPECT / MOST_STRETCH);
        commands.entity(entity).with_children(|scene| {
            let sun = Vec2::new(size.x * 0.69, ground.min.y - hills * 0.7);
            if sun.y > CLEAR_OF_HUD {
                scene.spawn((
                    around(sun, 28.0, 28.0),
                    picture(&art.disc, palette::VERMILION.with_alpha(0.6)),
                ));
            }
            scene.spawn((
                band(hills, HILLS_ASPECT, ground.min.y - 2.0),
                picture(&backdrop(&assets, field.backdrop), Color::WHITE.with_alpha(0.85)),
            ));
            scene.spawn((
                band(ground.height() + 14.0, GROUND_ASPECT, size.y),
                picture(&art.ground, Color::WHITE),
            ));
            for side in Side::BOTH {
                let centre = field.castle(side) - Vec2::Y * CASTLE.y * (CASTLE_FOOT - 0.5);
                scene.spawn((
                    around(centre, CASTLE.x, CASTLE.y),
                    picture(&art.castles[side as usize], Color::WHITE),
                    children![(
                        Cracks { runner: field.runner, side },
                        fill(),
                        picture(&art.cracks[0], Color::NONE)
                    )],
                ));
            }
        });
    }
}

/// The picture's flag is 魏's, and an expedition has other enemies.
fn raise_banner(
    mut commands: Commands,
    kit: Kit,
    runners: Query<&BattleRunner>,
    castles: Query<(&Cracks, &ChildOf), Added<Cracks>>,
) {
    for (cracks, castle) in castles.iter().filter(|(cracks, _)| cracks.side == Side::Theirs) {
        let Ok(runner) = runners.get(cracks.runner) else { continue };
        let engagement = runner.battle.view().snapshot().engagement();
        let Some(siege) = engagement.and_then(|each| each.siege.as_ref()) else { continue };
        let sign = siege.banner.map_or_else(|| kit.words.get(key!("art-rebels")), String::from);
        commands.spawn((
            plate(at(rect(10.0, 0.0, 23.0, 18.0)), palette::INDIGO, palette::INDIGO, 1.0),
            ChildOf(castle.parent()),
            children![kit.label(sign, TextSize::BrushSmall, palette::TILE)],
        ));
    }
}

fn crack_castles(
    art: Res<Artwork>,
    runners: Query<&BattleRunner>,
    mut cracks: Query<(&Cracks, &mut ImageNode)>,
) {
    for (cracks, mut image) in &mut cracks {
        let Ok(runner) = runners.get(cracks.runner) else { continue };
        let lost = 1.0 - runner.battle.view().castle(cracks.side).share_left();
        let stage = ((lost * (art.cracks.len() + 1) as f64) as usize).min(art.cracks.len());
        if let Some(picture) = stage.checked_sub(1).map(|stage| &art.cracks[stage])
            && (image.image != *picture || image.color != Color::WHITE)
        {
            (image.image, image.color) = (picture.clone(), Color::WHITE);
        }
    }
}
