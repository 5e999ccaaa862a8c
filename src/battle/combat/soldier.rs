//! What a soldier is made of, and how he enters and leaves the field.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::Serialize;

use super::{Point, aim::Aim, weapons::Weapons};
use crate::{
    battle::{Event, Frozen, Phase, Tick, clock::Clock, events::Events, frozen, hash::HashedState},
    record::{RoadReport, Side},
    rules::{
        build::Build,
        damage::Health,
        panel::{Armoury, Boost, Panel},
        random::{Purpose, Stream},
    },
};

pub(super) fn plugin(app: &mut App) {
    let seed = frozen(app.world()).seed;
    let depths = [Purpose::OurDepth, Purpose::TheirDepth].map(|purpose| Stream::new(seed, purpose));
    app.insert_hashed(Entrance { entered: 0, depths })
        .insert_hashed(Tally(Vec::new()))
        .insert_resource(Boosts([Boost::NONE; 2]))
        .init_resource::<Muster>()
        .hash_component::<Soldier>()
        .hash_component::<Position>()
        .hash_component::<Life>()
        .add_systems(Tick, bury_fallen.in_set(Phase::Bury));
}

/// A soldier's number, in order of entering the field. It breaks every tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Serial(pub u32);

/// What never changes about a soldier.
#[derive(Component, Serialize)]
#[component(immutable)]
pub(in crate::battle) struct Soldier {
    pub serial: Serial,
    pub side: Side,
    pub build: Build,
    pub panel: Panel,
}

#[derive(Component, Serialize)]
pub(in crate::battle) struct Position(pub Point);

#[derive(Component, Serialize)]
pub(in crate::battle) struct Life(pub Health);

/// Those who have just come onto the field, each with the tick at which his wave left camp. It is there only in a
/// mode that takes them from it.
#[derive(Resource, Default)]
pub(in crate::battle) struct Arrivals(pub Vec<(Entity, u32)>);

/// How many more soldiers each side can send. It is there only in a mode that counts them.
#[derive(Resource, Serialize)]
pub(in crate::battle) struct Reserves(pub [u32; 2]);

/// An enemy with stats of his own.
#[derive(Component, Serialize)]
pub(in crate::battle) struct Elite {
    /// For how many ticks a stun holds him.
    pub stun: u32,
}

/// Ours, then theirs. A mode sets them from its own hashed state.
#[derive(Resource)]
pub(in crate::battle) struct Boosts(pub [Boost; 2]);

/// Each side's living soldiers in order of serial number, which a query's order is not.
#[derive(Resource, Default)]
pub(in crate::battle) struct Muster([Vec<Entity>; 2]);

impl Muster {
    pub fn of(&self, side: Side) -> &[Entity] {
        &self.0[side as usize]
    }

    pub fn all(&self) -> impl Iterator<Item = Entity> {
        self.0.iter().flatten().copied()
    }
}

/// What our roads have made and done.
#[derive(Resource, Serialize)]
pub(in crate::battle) struct Tally(pub Vec<RoadReport>);

impl Tally {
    /// Only if a road has made such a soldier.
    pub fn credit(&mut self, build: Build, damage: f64) {
        self.0.iter_mut().filter(|road| road.build == build).for_each(|road| road.damage += damage);
    }

    pub fn of(&mut self, build: Build) -> &mut RoadReport {
        let at = self.0.iter().position(|road| road.build == build).unwrap_or_else(|| {
            self.0.push(RoadReport { build, made: 0, damage: 0.0 });
            self.0.len() - 1
        });
        &mut self.0[at]
    }
}

#[derive(Resource, Serialize)]
struct Entrance {
    entered: u32,
    /// One a side, so that our soldiers do not move theirs.
    depths: [Stream; 2],
}

/// Brings soldiers onto the field at their own wall.
#[derive(SystemParam)]
pub(in crate::battle) struct Recruiter<'w, 's> {
    /// For adding to a recruit: another system parameter's commands might run before he exists.
    pub commands: Commands<'w, 's>,
    frozen: Res<'w, Frozen>,
    clock: Res<'w, Clock>,
    boosts: Res<'w, Boosts>,
    entrance: ResMut<'w, Entrance>,
    muster: ResMut<'w, Muster>,
    tally: ResMut<'w, Tally>,
    reserves: Option<ResMut<'w, Reserves>>,
    arrivals: Option<ResMut<'w, Arrivals>>,
}

impl Recruiter<'_, '_> {
    pub fn has_more_than(&self, side: Side, kept: u32) -> bool {
        self.reserves.as_ref().is_none_or(|reserves| reserves.0[side as usize] > kept)
    }

    /// False if the side has nobody left to send.
    pub fn draw_reserve(&mut self, side: Side) -> bool {
        let Some(left) = self.reserves.as_mut().map(|reserves| &mut reserves.0[side as usize])
        else {
            return true;
        };
        left.checked_sub(1).map(|fewer| *left = fewer).is_some()
    }

    pub fn enlist(&mut self, side: Side, build: Build) -> Entity {
        self.enlist_in(side, build, self.clock.tick)
    }

    /// With the wave that left camp at that tick.
    pub fn enlist_in(&mut self, side: Side, build: Build, wave: u32) -> Entity {
        if side == Side::Ours {
            self.tally.of(build).made += 1;
        }
        self.post(side, build, wave)
    }

    /// One whom no road made.
    pub fn post(&mut self, side: Side, build: Build, wave: u32) -> Entity {
        let armoury = Armoury { boost: self.boosts.0[side as usize], ..self.frozen.armoury(side) };
        self.spawn(side, build, armoury.panel(&build), wave).0
    }

    /// One whose stats do not come from characters.
    pub fn enlist_with(&mut self, side: Side, base: Panel, extra: impl Bundle) {
        let panel = self.boosts.0[side as usize].apply(&self.frozen.rules.formula, base);
        let (soldier, _) = self.spawn(side, Build::default(), panel, self.clock.tick);
        self.commands.entity(soldier).insert(extra);
    }

    pub fn spawn(&mut self, side: Side, build: Build, panel: Panel, wave: u32) -> (Entity, Serial) {
        let serial = Serial(self.entrance.entered);
        let field = &self.frozen.rules.field;
        let depth = self.entrance.depths[side as usize].fraction() * field.depth;
        let soldier = self.commands.spawn((
            Soldier { serial, side, build, panel },
            Position(Point { x: wall(side, field.length), y: depth }),
            Life(Health::new(panel.health)),
            Weapons::default(),
            Aim::default(),
        ));
        self.entrance.entered += 1;
        self.arrivals.iter_mut().for_each(|arrivals| arrivals.0.push((soldier.id(), wave)));
        self.muster.0[side as usize].push(soldier.id());
        (soldier.id(), serial)
    }
}

pub(super) fn wall(side: Side, field_length: f64) -> f64 {
    match side {
        Side::Ours => 0.0,
        Side::Theirs => field_length,
    }
}

fn bury_fallen(
    mut commands: Commands,
    mut muster: ResMut<Muster>,
    mut events: ResMut<Events>,
    soldiers: Query<(&Soldier, &Life)>,
) {
    // Nobody falls in a tick without a hit.
    if events.is_empty() || !soldiers.iter().any(|(_, life)| life.0.is_gone()) {
        return;
    }
    for side in &mut muster.0 {
        side.retain(|&entity| match soldiers.get(entity) {
            Ok((soldier, life)) if life.0.is_gone() => {
                events.push(Event::Fell(soldier.serial));
                commands.entity(entity).despawn();
                false
            }
            _ => true,
        });
    }
}
