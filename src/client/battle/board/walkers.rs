//! What moves on the board: soldiers on their roads, the camp's timer, and the seal when one forms.

use bevy::prelude::*;

use crate::{
    battle::Walker,
    client::{
        audio::Cue,
        battle::state::{BoardLayout, CurrentBattle, heading},
        frame::Frame,
        ink::FixedStepSet,
        text::key,
        ui::{FadingMark, Kit, TextSize, Toast, around, fill, palette, picture, plate},
    },
    tables::glyph::Identity,
};

const TOKEN: f32 = 19.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (walk, show_camp_timer).in_set(Frame::Animate))
        .add_systems(FixedUpdate, stamp_seals.in_set(FixedStepSet::Follow));
}

/// The layer above the tiles.
#[derive(Component, Default)]
pub(crate) struct Walkers {
    tokens: Vec<Entity>,
    timer: Option<Entity>,
    /// The identities that have had their first seal.
    formed: Vec<Identity>,
}

/// Where a walker is after crossing `cells` cells: from the camp's mouth through each centre to the gate.
fn place(layout: &BoardLayout, walker: &Walker, camp: Vec2, cells: f32) -> Vec2 {
    let centres: Vec<_> =
        walker.road.steps.iter().map(|step| layout.cell_centre(step.cell)).collect();
    let outside = centres.last().copied().unwrap_or(camp)
        + heading(walker.road.gate.direction()) * layout.cell;
    let point = |index: usize| {
        if index == 0 { camp } else { centres.get(index - 1).copied().unwrap_or(outside) }
    };
    let along = cells.max(0.0) + 0.5;
    point(along as usize).lerp(point(along as usize + 1), along.fract())
}

fn walk(
    mut commands: Commands,
    played: CurrentBattle,
    kit: Kit,
    time: Res<Time<Fixed>>,
    layer: Single<(Entity, &mut Walkers)>,
    mut transforms: Query<&mut UiTransform>,
) {
    let ((layer, mut pool), view, layout) = (
        layer.into_inner(),
        played.battle.view(),
        BoardLayout::of(&kit.canvas, &played.battle.view().snapshot().map),
    );
    let (walkers, camp) = (view.walkers(), layout.cell_centre(view.snapshot().map.camp));
    let kept = walkers.len().min(pool.tokens.len());
    pool.tokens.drain(kept..).for_each(|token| commands.entity(token).despawn());
    for (index, walker) in walkers.iter().enumerate() {
        let cells = (played.moment(&time) - walker.left as f32) / walker.cell_time();
        let at = place(&layout, walker, camp, cells);
        let moved = UiTransform::from_translation(Val2::px(at.x, at.y));
        match pool.tokens.get(index).and_then(|&token| transforms.get_mut(token).ok()) {
            Some(mut transform) => _ = transform.set_if_neq(moved),
            None => {
                let disc = plate(
                    around(Vec2::ZERO, TOKEN, TOKEN),
                    palette::VERMILION,
                    palette::TILE,
                    TOKEN,
                );
                let face = kit.label(
                    kit.words.get(key!("art-soldier")),
                    TextSize::BrushSmall,
                    palette::TILE,
                );
                pool.tokens
                    .push(commands.spawn((disc, moved, ChildOf(layer), children![face])).id());
            }
        }
    }
}

fn show_camp_timer(
    mut commands: Commands,
    played: CurrentBattle,
    kit: Kit,
    layer: Single<(Entity, &mut Walkers)>,
    mut nodes: Query<&mut Node>,
) {
    let ((layer, mut pool), view, layout) = (
        layer.into_inner(),
        played.battle.view(),
        BoardLayout::of(&kit.canvas, &played.battle.view().snapshot().map),
    );
    let Some(mut level) = pool.timer.and_then(|timer| nodes.get_mut(timer).ok()) else {
        let centre =
            layout.cell_centre(view.snapshot().map.camp) + Vec2::Y * (layout.cell / 2.0 - 6.5);
        let track = (
            around(centre, layout.cell - 14.0, 2.5),
            BackgroundColor(palette::TILE.with_alpha(0.2)),
        );
        let track = commands.spawn((track, ChildOf(layer))).id();
        pool.timer =
            Some(commands.spawn((fill(), BackgroundColor(palette::TILE), ChildOf(track))).id());
        return;
    };
    let waited =
        1.0 - view.ticks_to_wave() as f32 / view.snapshot().rules.board.wave_every.0 as f32;
    let width = percent(100.0 * waited.max(0.0));
    if level.width != width {
        level.width = width;
    }
}

fn stamp_seals(
    mut commands: Commands,
    played: CurrentBattle,
    kit: Kit,
    mut layer: Single<(Entity, &mut Walkers)>,
) {
    let (view, layout) =
        (played.battle.view(), BoardLayout::of(&kit.canvas, &played.battle.view().snapshot().map));
    let (just_passed, content) = (played.previous_tick + 1..=view.tick(), &view.snapshot().content);
    let mut formed = Vec::new();
    for walker @ Walker { road, left, .. } in view.walkers() {
        for (index, step) in road.steps.iter().enumerate() {
            if just_passed.contains(&(left + ((index as f32 + 0.5) * walker.cell_time()) as u32)) {
                let [before, after] =
                    [index, index + 1].map(|tiles| road.build_after(content, tiles).identity());
                if before != after && !formed.contains(&(step.cell, after)) {
                    formed.push((step.cell, after));
                }
            }
        }
    }
    for (cell, identity) in formed {
        let is_general = matches!(identity, Identity::General(_));
        let (ink, cue) = if is_general {
            (palette::OCHRE, Cue::General)
        } else {
            (palette::VERMILION, Cue::Seal)
        };
        // The gong is for the first time; every wave after it gets the drum.
        let is_first = !layer.1.formed.contains(&identity);
        commands.trigger(if is_first { cue } else { Cue::Seal });
        if is_first {
            layer.1.formed.push(identity);
            commands.spawn((
                around(layout.cell_centre(cell), 130.0, 130.0),
                picture(&kit.art.ring, ink),
                FadingMark::lasting(0.9).scaling_from(0.2),
                ChildOf(layer.0),
            ));
        }
        if kit.words.glosses() && is_first {
            commands.trigger(Toast(
                kit.words.with(key!("formed"), &[("name", &kit.words.identity(content, identity))]),
            ));
        }
        commands.spawn((
            around(layout.cell_centre(cell), 50.0, 50.0),
            picture(&kit.art.seal, ink),
            FadingMark::lasting(1.0).scaling_from(if is_first { 2.4 } else { 1.3 }),
            UiTransform::from_rotation(Rot2::degrees(-7.0)),
            ZIndex(1),
            ChildOf(layer.0),
            children![(
                kit.label(identity.to_string(), TextSize::Brush, palette::TILE),
                UiTransform::from_scale(Vec2::splat(0.85))
            )],
        ));
    }
}
