//! Brings a page up to date without taking it down, so that what moves on it goes on moving.
//!
//! The page is built afresh beside the old one. Each old node that matches a new one takes its values and stays.

use bevy::{
    ecs::{
        archetype::ArchetypeId,
        component::{ComponentId, Mutable},
    },
    platform::collections::{HashMap, HashSet},
    prelude::*,
    text::LineHeight,
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let kept = [
        world.register_component::<Name>(),
        world.register_component::<ChildOf>(),
        world.register_component::<Children>(),
    ];
    world.get_resource_or_init::<KnownComponents>().kept.extend(kept);
    app.replace_in_place::<Node>()
        .replace_in_place::<UiTransform>()
        .replace_in_place::<ZIndex>()
        .replace_in_place::<BackgroundColor>()
        .replace_in_place::<BorderColor>()
        .replace_in_place::<Outline>()
        .replace_in_place::<BoxShadow>()
        .replace_in_place::<ImageNode>()
        .replace_in_place::<Text>()
        .replace_in_place::<TextFont>()
        .replace_in_place::<TextColor>()
        .replace_in_place::<TextShadow>()
        .replace_in_place::<TextLayout>()
        .replace_in_place::<LineHeight>();
}

/// A node with any other component may have state that we know nothing of, and is replaced whole.
#[derive(Resource, Default, Clone)]
struct KnownComponents {
    replaced: HashMap<ComponentId, fn(&mut World, [Entity; 2])>,
    kept: HashSet<ComponentId>,
}

/// The components with which a node was built.
#[derive(Component, Clone, Copy, PartialEq)]
struct BuiltWith(ArchetypeId);

pub(crate) trait ReplaceInPlace {
    /// An old node takes the new one's `C`, and keeps its own of whatever `C` requires.
    fn replace_in_place<C: Component<Mutability = Mutable>>(&mut self) -> &mut Self;
}

impl ReplaceInPlace for App {
    fn replace_in_place<C: Component<Mutability = Mutable>>(&mut self) -> &mut Self {
        let world = self.world_mut();
        let id = world.register_component::<C>();
        let required: Vec<_> = world
            .get_required_components_by_id(id)
            .into_iter()
            .flat_map(|all| all.iter_ids())
            .collect();
        let mut known = world.get_resource_or_init::<KnownComponents>();
        known.kept.extend(required);
        known.replaced.insert(id, |world, pair| {
            let [mut old, mut new] = world.entity_mut(pair);
            if let (Some(mut old), Some(mut new)) = (old.get_mut::<C>(), new.get_mut::<C>()) {
                std::mem::swap(&mut *old, &mut *new);
            }
        });
        self
    }
}

/// Notes how each node of a new page was built, before anything is added to it.
pub(super) fn note_built(world: &mut World, node: Entity) {
    for child in children_of(world, node) {
        let archetype = world.entity(child).archetype().id();
        world.entity_mut(child).insert(BuiltWith(archetype));
        note_built(world, child);
    }
}

/// Gives the `old` root what the `new` one shows, and despawns the `new`.
pub(super) fn update_in_place(world: &mut World, old: Entity, new: Entity) {
    let known = world.resource::<KnownComponents>().clone();
    update_children(world, &known, [old, new]);
    world.despawn(new);
}

fn children_of(world: &World, node: Entity) -> Vec<Entity> {
    world.get::<Children>(node).map_or(Vec::new(), |children| children.to_vec())
}

fn update_children(world: &mut World, known: &KnownComponents, [old, new]: [Entity; 2]) {
    // Children that came later, such as a drawing's, are not the page's.
    let [mut olds, news] = [old, new].map(|parent| children_of(world, parent));
    olds.retain(|&child| world.entity(child).contains::<BuiltWith>());
    for (place, &fresh) in news.iter().enumerate() {
        match olds
            .get(place)
            .and_then(|&stale| Some((stale, shared_components(world, known, [stale, fresh])?)))
        {
            Some((stale, components)) => {
                components
                    .iter()
                    .filter_map(|id| known.replaced.get(id))
                    .for_each(|replace| replace(world, [stale, fresh]));
                update_children(world, known, [stale, fresh]);
            }
            None => {
                olds.get(place).into_iter().for_each(|&stale| _ = world.despawn(stale));
                world.entity_mut(old).insert_children(place, &[fresh]);
            }
        }
    }
    olds.into_iter().skip(news.len()).for_each(|stale| _ = world.despawn(stale));
}

/// `None` unless both have the same name, and were built with the same known components.
fn shared_components(
    world: &World,
    known: &KnownComponents,
    pair: [Entity; 2],
) -> Option<Vec<ComponentId>> {
    let [old, new] = pair.map(|node| (world.get::<BuiltWith>(node), world.get::<Name>(node)));
    let components = world.archetypes().get(old.0.filter(|_| old == new)?.0)?.components();
    let is_known = |id| known.replaced.contains_key(id) || known.kept.contains(id);
    components.iter().all(is_known).then(|| components.to_vec())
}
