//! Each soldier's choice of target.

use std::hint::select_unpredictable;

use bevy::prelude::*;

use crate::{
    battle::state::{BattleSnapshot, Phase, Point, Position, Soldier, SoldierIndex, Tick, wall},
    record::Side,
    rules::compare::{at_most, below},
    tables::battle_rules::FieldRules,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, choose_targets.in_set(Phase::Aim));
}

/// A soldier's target. It is worked out afresh in every tick, so it is not hashed.
#[derive(Component, Default)]
pub(in crate::battle) struct Aim {
    /// The enemy that he aims at, or `None` for the enemy wall.
    pub enemy: Option<Entity>,
    pub at: Point,
    pub distance: f64,
    /// The distance from the target at which he stops.
    pub stops_at: f64,
    /// Woods hide the target from his bow.
    pub is_hidden: bool,
}

pub(super) fn choose_targets(
    snapshot: Res<BattleSnapshot>,
    soldier_index: Res<SoldierIndex>,
    positions: Query<&Position>,
    mut soldiers: Query<(&Soldier, &Position, &mut Aim)>,
    mut by_side: Local<[Vec<Point>; 2]>,
) {
    for (side, list) in Side::BOTH.into_iter().zip(&mut *by_side) {
        list.clear();
        for position in positions.iter_many(soldier_index.of(side)) {
            list.push(position.0);
        }
    }
    let field = &snapshot.rules.field;
    for (soldier, &Position(here), mut aim) in &mut soldiers {
        let foe = soldier.side.other();
        let stops_at = if soldier.stats.closes { field.melee_range } else { soldier.stats.range };
        *aim = Aim::take(field, here, foe, stops_at, soldier_index.of(foe), &by_side[foe as usize]);
    }
}

impl Aim {
    /// Aims at the nearest of `enemies`, who stand at `places`, or at the wall if that is nearer.
    #[inline(always)]
    pub fn take(
        field: &FieldRules,
        here: Point,
        foe: Side,
        stops_at: f64,
        enemies: &[Entity],
        places: &[Point],
    ) -> Self {
        let at = Point { x: wall(foe, field.length), y: here.y };
        let at_wall =
            Self { enemy: None, at, distance: (at.x - here.x).abs(), stops_at, is_hidden: false };
        let Some((index, distance)) = nearest(here, places) else { return at_wall };
        if at_most(distance, at_wall.distance) || at_most(distance, stops_at) {
            Self { enemy: Some(enemies[index]), at: places[index], distance, ..at_wall }
        } else {
            at_wall
        }
    }

    pub fn is_idle(&self) -> bool {
        self.distance == f64::MAX
    }

    /// The aim of a soldier who neither moves nor strikes.
    pub fn idle(here: Point) -> Self {
        Self { enemy: None, at: here, distance: f64::MAX, stops_at: f64::MAX, is_hidden: false }
    }
}

/// Finds the nearest place and its distance. Of several as near, but for rounding noise, the earliest counts.
#[inline(always)]
fn nearest(here: Point, places: &[Point]) -> Option<(usize, f64)> {
    // Squares are never negative, so their bits order as they do, and integers are chosen with no branch.
    let mut least = here.distance_squared(*places.first()?).to_bits();
    let (mut best, mut least_before) = (0, f64::MAX.to_bits());
    for (index, &there) in places.iter().enumerate().skip(1) {
        let distance = here.distance_squared(there).to_bits();
        let is_nearer = distance < least;
        best = select_unpredictable(is_nearer, index, best);
        least_before = select_unpredictable(is_nearer, least, least_before);
        least = select_unpredictable(is_nearer, distance, least);
    }
    let least = f64::from_bits(least);
    if below(least, f64::from_bits(least_before)) {
        Some((best, least.sqrt()))
    } else {
        nearest_in_near_tie(here, places)
    }
}

/// A later place wins only if it is nearer by more than rounding noise.
#[cold]
fn nearest_in_near_tie(here: Point, places: &[Point]) -> Option<(usize, f64)> {
    let distances = places.iter().map(|&there| here.distance_squared(there)).enumerate();
    let best = distances.reduce(|best, next| if below(next.1, best.1) { next } else { best });
    best.map(|(index, square)| (index, square.sqrt()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_place_must_be_nearer_by_more_than_rounding_noise() {
        let from_origin = |xs: &[f64]| {
            nearest(Point::default(), &Vec::from_iter(xs.iter().map(|&x| Point { x, y: 0.0 })))
        };
        assert_eq!(from_origin(&[]), None);
        assert_eq!(from_origin(&[9.0, 4.0, -4.0, 5.0]), Some((1, 4.0)));
        assert_eq!(from_origin(&[9.0, 4.0, 4.0 - 1e-14, 5.0]), Some((1, 4.0)));
        assert_eq!(from_origin(&[9.0, 4.0 + 1e-9, 4.0, 5.0]), Some((2, 4.0)));
    }
}
