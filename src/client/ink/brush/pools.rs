//! Shows each drawing with entities that are used again from frame to frame.

use bevy::{
    camera::visibility::NoFrustumCulling,
    math::{Affine3A, Vec3A},
    prelude::*,
    transform::StaticTransformOptimizations,
};
use strum::EnumCount;

use super::{
    PaintSet,
    atlas::Atlas,
    painter::{Drawing, Quad},
};
use crate::client::ui::{around, picture};

/// So many unused sprites are kept for later frames.
const SPARE: usize = 128;
/// The depth that each layer takes, and each sprite within it. The camera sees 1,000 deep.
const LAYER_DEPTH: f32 = 1000.0 / SpriteLayer::COUNT as f32;
const SPRITE_DEPTH: f32 = 0.005;
/// A pooled node keeps this size and is scaled, so that it needs no new layout.
const NODE_SIDE: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    // No sprite has a parent, and looking for still trees would wait for another thread each frame.
    app.insert_resource(StaticTransformOptimizations::Disabled)
        .add_systems(Update, (show_sprites, show_nodes).in_set(PaintSet::Show));
}

/// On a drawing that is shown with sprites. They lie behind all nodes, in this order.
#[derive(Component, Clone, Copy, PartialEq, EnumCount)]
#[require(Drawing)]
pub(crate) enum SpriteLayer {
    Field,
    Waves,
    Board,
    Walkers,
    Seals,
    Hand,
}

/// On a node whose drawing is shown by its children, from its top left corner.
#[derive(Component, Default)]
#[require(Drawing, Node)]
pub(crate) struct NodePool(Pool);

/// Each entity, with what it shows.
#[derive(Default)]
struct Pool(Vec<(Entity, Option<Quad>)>);

impl Pool {
    /// Calls `show` for each entity that must change. All must when an image has arrived.
    fn fill(
        &mut self,
        quads: &[Quad],
        is_stale: bool,
        mut show: impl FnMut(Entity, usize, Option<&Quad>),
    ) {
        for (place, (entity, shown)) in self.0.iter_mut().enumerate() {
            if is_stale || shown.as_ref() != quads.get(place) {
                show(*entity, place, quads.get(place));
                *shown = quads.get(place).cloned();
            }
        }
    }
}

/// The image that a quad shows, and its part in pixels. A backdrop may not have loaded yet.
fn source<'a>(
    quad: &'a Quad,
    atlas: &'a Atlas,
    images: &Assets<Image>,
) -> (&'a Handle<Image>, Option<Rect>) {
    let (image, size) = match &quad.image {
        Some(image) => (image, images.get(image).map(Image::size_f32)),
        None => (&atlas.image, Some(Vec2::splat(atlas.side as f32))),
    };
    (image, size.map(|size| Rect { min: quad.part.min * size, max: quad.part.max * size }))
}

fn any_arrived(events: &mut MessageReader<AssetEvent<Image>>) -> bool {
    events.read().filter(|event| matches!(event, AssetEvent::Added { .. })).count() > 0
}

fn shown_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}

fn show_sprites(
    mut commands: Commands,
    (atlas, images): (Res<Atlas>, Res<Assets<Image>>),
    mut arrivals: MessageReader<AssetEvent<Image>>,
    drawings: Query<(&SpriteLayer, &Drawing)>,
    mut sprites: Query<(&mut Sprite, &mut GlobalTransform, &mut Visibility)>,
    mut pools: Local<[Pool; SpriteLayer::COUNT]>,
) {
    let is_stale = any_arrived(&mut arrivals);
    for (layer, pool) in pools.iter_mut().enumerate() {
        let drawing = drawings.iter().find(|(own, _)| **own as usize == layer);
        let quads = drawing.map_or(&[][..], |(_, drawing)| &drawing.0);
        let dress = |sprite: &mut Sprite, quad: &Quad| {
            let (image, rect) = source(quad, &atlas, &images);
            if sprite.image != *image {
                sprite.image = image.clone();
            }
            (sprite.rect, sprite.color) = (rect, quad.tint);
        };
        let placed = |place: usize, quad: &Quad| {
            let (Rot2 { cos, sin }, size) = (quad.turn, quad.size);
            let depth = layer as f32 * LAYER_DEPTH + place as f32 * SPRITE_DEPTH;
            GlobalTransform::from(Affine3A::from_cols(
                Vec3A::new(cos, -sin, 0.0) * size.x,
                Vec3A::new(sin, cos, 0.0) * size.y,
                Vec3A::Z,
                Vec3A::new(quad.middle.x, -quad.middle.y, depth),
            ))
        };
        let kept = pool.0.len().min(quads.len() + SPARE);
        pool.0.drain(kept..).for_each(|(entity, _)| commands.entity(entity).despawn());
        pool.fill(quads, is_stale, |entity, place, quad| {
            let Ok((mut sprite, mut transform, mut visibility)) = sprites.get_mut(entity) else {
                return;
            };
            visibility.set_if_neq(shown_if(quad.is_some()));
            if let Some(quad) = quad {
                dress(&mut sprite, quad);
                // A sprite has no parent, so this spares Bevy the work of copying each from its `Transform`.
                *transform = placed(place, quad);
            }
        });
        for (place, quad) in quads.iter().enumerate().skip(pool.0.len()) {
            let mut sprite = Sprite::sized(Vec2::ONE);
            dress(&mut sprite, quad);
            let entity =
                commands.spawn((sprite, placed(place, quad).compute_transform(), NoFrustumCulling));
            pool.0.push((entity.id(), Some(quad.clone())));
        }
    }
}

fn show_nodes(
    mut commands: Commands,
    (atlas, images): (Res<Atlas>, Res<Assets<Image>>),
    mut arrivals: MessageReader<AssetEvent<Image>>,
    mut drawings: Query<(Entity, &Drawing, &mut NodePool)>,
    mut nodes: Query<(&mut ImageNode, &mut UiTransform, &mut Visibility)>,
) {
    let is_stale = any_arrived(&mut arrivals);
    let dressed = |quad: &Quad| {
        let (image, rect) = source(quad, &atlas, &images);
        let translation = Val2::px(quad.middle.x, quad.middle.y);
        (
            ImageNode { rect, ..picture(image, quad.tint) },
            UiTransform { translation, scale: quad.size / NODE_SIDE, rotation: quad.turn },
        )
    };
    for (parent, Drawing(quads), mut pool) in &mut drawings {
        pool.0.fill(quads, is_stale, |entity, _, quad| {
            let Ok((mut image, mut transform, mut visibility)) = nodes.get_mut(entity) else {
                return;
            };
            visibility.set_if_neq(shown_if(quad.is_some()));
            if let Some(quad) = quad {
                (*image, *transform) = dressed(quad);
            }
        });
        for quad in quads.iter().skip(pool.0.0.len()) {
            let node = around(Vec2::ZERO, NODE_SIDE, NODE_SIDE);
            pool.0.0.push((
                commands.spawn((node, dressed(quad), ChildOf(parent))).id(),
                Some(quad.clone()),
            ));
        }
    }
}
