//! Keeps bodies from covering each other while they walk to their places.

use bevy::prelude::*;

const PASSES: usize = 14;
/// Bodies touch at this share of their size. Their places leave more room, so those at rest are not pushed.
const CONTACT: f32 = 0.94;

/// Each is a body's middle and size. They are pushed along the line between them, so they slide past.
pub(super) fn push_apart(bodies: &mut [(Vec2, Vec2)], ground: Rect) {
    for _ in 0..PASSES {
        let mut worst = 0.0_f32;
        for second in 1..bodies.len() {
            let (earlier, [(own, own_size), ..]) = bodies.split_at_mut(second) else { continue };
            for (other, other_size) in earlier {
                let reach = (*own_size + *other_size) * CONTACT / 2.0;
                let mut apart = *own - *other;
                if apart.abs().cmpge(reach).any() {
                    continue;
                }
                // Two who meet head on must each step aside.
                apart.y += 0.6_f32.copysign(apart.y);
                let nearness = (apart.abs() / reach).max_element();
                let push = apart * (nearness.recip() - 1.0).max(0.0) / 2.0;
                (*own, *other, worst) = (*own + push, *other - push, worst.max(1.0 - nearness));
            }
        }
        for (middle, size) in &mut *bodies {
            *middle = middle.max(ground.min + *size / 2.0).min(ground.max - *size / 2.0);
        }
        if worst < 0.04 {
            break;
        }
    }
}

/// The free spot nearest to `gate`, on the side toward `forward`.
pub(super) fn free_spot(
    bodies: &[(Vec2, Vec2)],
    ground: Rect,
    gate: Vec2,
    forward: f32,
    size: Vec2,
) -> Vec2 {
    let steps = (0..24).flat_map(|along| (-12..=12).map(move |across| IVec2::new(along, across)));
    let spots = steps.map(|step| {
        let spot = gate + step.as_vec2() * Vec2::new(forward, 1.0) * size / 2.0;
        spot.max(ground.min + size / 2.0).min(ground.max - size / 2.0)
    });
    let is_free = |spot: &Vec2| {
        bodies.iter().all(|(other, own)| (*spot - *other).abs().cmpge((size + *own) / 2.0).any())
    };
    spots
        .filter(is_free)
        .min_by(|a, b| a.distance_squared(gate).total_cmp(&b.distance_squared(gate)))
        .unwrap_or(gate)
}
