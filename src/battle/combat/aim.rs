//! Each soldier's choice of target.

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
    frozen: Res<BattleSnapshot>,
    soldier_index: Res<SoldierIndex>,
    positions: Query<&Position>,
    mut soldiers: Query<(&Soldier, &Position, &mut Aim)>,
    mut ranks: Local<[Vec<Point>; 2]>,
) {
    for (side, rank) in Side::BOTH.into_iter().zip(&mut *ranks) {
        rank.clear();
        for position in positions.iter_many(soldier_index.of(side)) {
            rank.push(position.0);
        }
    }
    let field = &frozen.rules.field;
    for (soldier, &Position(here), mut aim) in &mut soldiers {
        let foe = soldier.side.other();
        let stops_at = if soldier.panel.closes { field.melee_range } else { soldier.panel.range };
        *aim = Aim::take(field, here, foe, stops_at, soldier_index.of(foe), &ranks[foe as usize]);
    }
}

impl Aim {
    /// At the nearest of `enemies`, who stand at `places`, or at the wall if that is nearer.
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
        let at_wall = Self { enemy: None, at, distance: (at.x - here.x).abs(), stops_at };
        let Some((index, at)) = nearest(here, places) else { return at_wall };
        let distance = here.distance(at);
        if at_most(distance, at_wall.distance) || at_most(distance, stops_at) {
            Self { enemy: Some(enemies[index]), at, distance, stops_at }
        } else {
            at_wall
        }
    }

    pub fn is_idle(&self) -> bool {
        self.distance == f64::MAX
    }

    /// Of one who neither moves nor strikes.
    pub fn idle(here: Point) -> Self {
        Self { enemy: None, at: here, distance: f64::MAX, stops_at: f64::MAX }
    }
}

/// The earliest of those who are nearest.
#[inline(always)]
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
