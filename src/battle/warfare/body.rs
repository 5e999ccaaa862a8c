//! What the field rules add to a soldier: his size and protection, his fatigue and his footing.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    officers::Leader,
    war::{War, WarfareStep},
};
use crate::{
    battle::state::{Events, HashedState, RuleApplied, Soldier, SoldierIndex, Tick},
    rules::warfare::{fatigue::Fatigue, harm::Resistances, knock::Down},
    tables::{
        glyph::Glyph,
        warfare::{Grade, Size},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.hash_component::<Body>()
        .hash_component::<SoldierFatigue>()
        .hash_component::<Posture>()
        .hash_component::<Stripped>()
        .add_systems(Tick, equip.in_set(WarfareStep::Equip));
}

#[derive(Component, Clone, Serialize)]
#[component(immutable)]
#[require(SoldierFatigue, Posture, Stripped)]
pub(in crate::battle) struct Body {
    pub size: Size,
    pub armour: u32,
    pub resistances: Resistances,
    pub knock_resistance: u32,
    /// His splash power. It is 0 if his blows knock nobody down.
    pub splash: f64,
}

impl Body {
    pub fn is_engine(&self) -> bool {
        self.size == Size::VeryLarge
    }
}

#[derive(Component, Default, Deref, DerefMut, Serialize)]
pub(in crate::battle) struct SoldierFatigue(pub Fatigue);

/// The tick in which he was last knocked down.
#[derive(Component, Default, Serialize)]
pub(in crate::battle) struct Posture(pub Option<u32>);

impl Posture {
    pub(super) fn down(&self, war: &War, tick: u32) -> Option<Down> {
        Down::after(&war.rules.knocks, tick - self.0?)
    }
}

/// The points taken off each of his resistances, through the tick `until`.
#[derive(Component, Default, Serialize)]
pub(in crate::battle) struct Stripped {
    pub points: i32,
    pub until: u32,
}

impl Stripped {
    pub fn resistances(&self, body: &Body, tick: u32) -> Resistances {
        body.resistances.stripped(if tick <= self.until { self.points } else { 0 })
    }
}

fn equip(
    mut commands: Commands,
    war: Res<War>,
    soldier_index: Res<SoldierIndex>,
    mut events: ResMut<Events>,
    newcomers: Query<(Entity, &Soldier, Has<Leader>), Without<Body>>,
) {
    for (entity, soldier, leads) in newcomers.iter_many(soldier_index.all()) {
        let body = body_of(&war, soldier);
        commands.entity(entity).insert(if leads {
            officers_body(&war, soldier, body)
        } else {
            body
        });
        if war.force(soldier.side).veterancy.rank > 0 {
            events.rule(RuleApplied::Veteran, soldier);
        }
    }
}

fn body_of(war: &War, Soldier { side, build, stats, .. }: &Soldier) -> Body {
    let (force, armours) = (war.force(*side), &war.rules.by_rating.armour);
    let equipment = &force.equipment;
    let sizes =
        [(build.layers(Glyph::HORSE) > 0, equipment.rider), (stats.range > 0.0, equipment.archer)];
    let size = match sizes
        .iter()
        .filter(|(is, _)| *is)
        .fold(equipment.foot, |most, &(_, size)| most.max(size))
    {
        Size::Small if force.grade == Grade::Levy => Size::VerySmall,
        size => size,
    };
    Body {
        size,
        armour: armours[equipment.defence as usize - 1].round() as u32,
        resistances: Resistances {
            physical: (stats.reduction * 100.0).round() as i32 + equipment.physical as i32,
            missile: equipment.missile as i32,
            fire_weakness: equipment.fire_weakness as i32,
            ..default()
        },
        knock_resistance: equipment.knock_resistance,
        splash: if size >= Size::Medium { equipment.splash } else { 0.0 },
    }
}

/// An officer is as large as his foot soldiers, but has armour of his own.
fn officers_body(war: &War, soldier: &Soldier, common: Body) -> Body {
    let (rules, force) = (&war.rules.officers, war.force(soldier.side));
    let strategy = force.officer.as_ref().map_or(0, |officer| officer.strategy);
    Body {
        size: common.size.clamp(Size::Small, Size::Large),
        armour: rules.armour,
        resistances: Resistances {
            ward: rules.ward as i32,
            spell: (rules.spell * strategy / 100) as i32,
            fire: rules.fire as i32,
            ..default()
        },
        knock_resistance: rules.knock_resistance,
        splash: rules.splash,
    }
}
