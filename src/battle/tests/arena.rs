//! A battle in which a test places the soldiers and reads back what happened.

use std::sync::Arc;

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use crate::{
    battle::{
        Battle, BlowKind, Event, Point, Serial, SoldierView, Victim,
        combat::Recruiter,
        state::{Life, Position, Soldier, SoldierIndex},
    },
    bundled::tables,
    career::throwaway_battle,
    record::{Action, Army, Enemy, Side, Snapshot},
    rules::{build::Build, damage::Health},
    tables::{
        glyph::Spelling,
        map::Face,
        tests::support::{BARE, map},
    },
};

/// Level 1 against level 1 on a bare map, with no enemy waves and castles that will not fall.
/// Arrows hit at once, so that a blow is seen in the tick in which it is made.
pub(super) fn quiet() -> Snapshot {
    let training = tables().training.at([1; 4]);
    let army = Army { levels: [1; 4], training, generals: default(), castle: 1e9 };
    let mut rules = tables().battle.clone();
    Arc::make_mut(&mut rules).field.arrow_speed = None;
    Snapshot {
        rules,
        flag: false,
        ours: army.clone(),
        theirs: army,
        reference_horse: training.horse,
        map: map(BARE),
        points: 1000,
        cards: Vec::new(),
        enemy: Enemy::Script(Vec::new()),
        ..throwaway_battle(tables(), 5, 0)
    }
}

/// A road of three tiles, straight north, that makes a 刀盾.
pub(super) const STRAIGHT: [&str; 4] = [". . 刀│ . .", ". . 盾│ . .", ". . 刀│ . .", ". . 营 . ."];

/// `quiet` with these cards dealt first. Unless they or the map hold a road, some are changed.
pub(super) fn dealt(rows: [&str; 4], cards: &str) -> Snapshot {
    Snapshot { map: map(rows), cards: cards.split_whitespace().map(face).collect(), ..quiet() }
}

pub(super) fn face(text: &str) -> Face {
    text.to_owned().try_into().unwrap()
}

pub(super) fn build(spelling: &str) -> Build {
    Build::spelled(&tables().content, &spelling.parse::<Spelling>().unwrap())
}

pub(super) struct Arena {
    pub battle: Battle,
    /// The events so far, each with its tick.
    pub events: Vec<(u32, Event)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub tick: u32,
    pub victim: Victim,
    pub damage: f64,
}

impl Arena {
    pub fn new() -> Self {
        Self::of(quiet())
    }

    /// Makes a battle that has already started.
    pub fn of(snapshot: Snapshot) -> Self {
        let mut battle = Battle::new(snapshot);
        battle.apply(Action::Start).unwrap();
        Self { battle, events: Vec::new() }
    }

    /// A soldier just as the game makes him, moved to `at`.
    pub fn enlist(&mut self, side: Side, spelling: &str, at: (f64, f64)) -> Serial {
        let (world, build) = (&mut self.battle.world, build(spelling));
        let enlist = move |mut recruiter: Recruiter| recruiter.enlist(side, build);
        let entity: Entity = world.run_system_once(enlist).unwrap();
        let serial = world.get::<Soldier>(entity).unwrap().serial;
        self.place(serial, at);
        serial
    }

    /// A soldier who fights as usual, but neither walks nor dies.
    pub fn post(&mut self, side: Side, spelling: &str, at: (f64, f64)) -> Serial {
        let serial = self.enlist(side, spelling, at);
        let SoldierView { build, mut stats, .. } = self.soldier(serial);
        stats.speed = 0.0;
        self.entity(serial).insert(Soldier { serial, side, build, stats });
        self.toughen(serial);
        serial
    }

    /// A bare enemy, posted.
    pub fn dummy(&mut self, at: (f64, f64)) -> Serial {
        self.post(Side::Theirs, "", at)
    }

    pub fn toughen(&mut self, serial: Serial) {
        self.entity(serial).insert(Life::new(Health::new(1e9)));
    }

    pub fn place(&mut self, serial: Serial, (x, y): (f64, f64)) {
        self.entity(serial).insert(Position(Point { x, y }));
    }

    pub fn entity(&mut self, serial: Serial) -> EntityWorldMut<'_> {
        let world = &mut self.battle.world;
        let has_serial = |&entity: &Entity| world.get::<Soldier>(entity).unwrap().serial == serial;
        let entity = world.resource::<SoldierIndex>().all().find(has_serial).unwrap();
        world.entity_mut(entity)
    }

    pub fn soldier(&self, serial: Serial) -> SoldierView {
        self.battle.view().soldiers().find(|soldier| soldier.serial == serial).unwrap()
    }

    /// Runs through that tick, or to the battle's end.
    pub fn run_to(&mut self, last: u32) {
        while self.battle.view().tick() < last && self.battle.is_running() {
            let tick = self.battle.view().tick() + 1;
            self.events.extend(self.battle.step().iter().map(|&event| (tick, event)));
        }
    }

    pub fn hits(&self, by: Serial, of_kind: BlowKind) -> Vec<Hit> {
        let hit = |&(tick, event): &(u32, Event)| match event {
            Event::Hit { attacker, victim, kind, damage } if (attacker, kind) == (by, of_kind) => {
                Some(Hit { tick, victim, damage })
            }
            _ => None,
        };
        self.events.iter().filter_map(hit).collect()
    }

    pub fn hit_ticks(&self, by: Serial, kind: BlowKind) -> Vec<u32> {
        self.hits(by, kind).iter().map(|hit| hit.tick).collect()
    }

    pub fn victims(&self, by: Serial, kind: BlowKind) -> Vec<Victim> {
        self.hits(by, kind).iter().map(|hit| hit.victim).collect()
    }

    pub fn ticks_of(&self, wanted: Event) -> Vec<u32> {
        self.events.iter().filter(|(_, event)| *event == wanted).map(|&(tick, _)| tick).collect()
    }
}
