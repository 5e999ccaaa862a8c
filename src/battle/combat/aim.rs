//! Each soldier's choice of target.

use bevy::prelude::*;

use super::{Muster, Point, Position, Soldier, soldier::wall};
use crate::{
    battle::{Frozen, Phase, Tick},
    record::Side,
    rules::compare::{at_most, below},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, choose_targets.in_set(Phase::Aim));
}

/// Worked out afresh in every tick, so it is not hashed.
#[derive(Component, Default)]
pub(in crate::battle) struct Aim {
    /// `None` for the enemy wall.
    pub enemy: Option<Entity>,
    pub at: Point,
    pub distance: f64,
    /// How near he goes.
    pub stops_at: f64,
}

fn choose_targets(
    frozen: Res<Frozen>,
    muster: Res<Muster>,
    positions: Query<&Position>,
    mut soldiers: Query<(&Soldier, &Position, &mut Aim)>,
    mut ranks: Local<[Vec<Point>; 2]>,
) {
    for (side, rank) in Side::BOTH.into_iter().zip(&mut *ranks) {
        rank.clear();
        rank.extend(positions.iter_many(muster.of(side)).map(|position| position.0));
    }
    let field = &frozen.rules.field;
    for (soldier, &Position(here), mut aim) in &mut soldiers {
        let foe = soldier.side.other();
        let stops_at = if soldier.panel.closes { field.melee_range } else { soldier.panel.range };
        let at = Point { x: wall(foe, field.length), y: here.y };
        *aim = Aim { enemy: None, at, distance: (at.x - here.x).abs(), stops_at };
        if let Some((index, at)) = nearest(here, &ranks[foe as usize]) {
            let distance = here.distance(at);
            if at_most(distance, aim.distance) || at_most(distance, stops_at) {
                *aim = Aim { enemy: Some(muster.of(foe)[index]), at, distance, stops_at };
            }
        }
    }
}

/// The earliest of those who are nearest.
fn nearest(here: Point, rank: &[Point]) -> Option<(usize, Point)> {
    let mut best = (0, here.distance_squared(*rank.first()?));
    for (index, &there) in rank.iter().enumerate().skip(1) {
        let distance = here.distance_squared(there);
        if distance < best.1 && below(distance, best.1) {
            best = (index, distance);
        }
    }
    Some((best.0, rank[best.0]))
}
