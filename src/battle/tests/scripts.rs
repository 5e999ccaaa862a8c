//! Arbitrary battles and arbitrary play, for the property tests.

use proptest::{collection::vec, prelude::*};

use super::arena::STRAIGHT;
use crate::{
    bundled::tables,
    career::freeze,
    profile::Lineup,
    record::{Action, Snapshot},
    tables::{
        grid::Cell,
        tests::{names::GENERALS, support::map},
    },
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Act(Action),
    Wait(u32),
}

#[derive(Clone, Debug)]
pub(super) struct Script {
    stage: u32,
    seed: u64,
    points: u32,
    /// Random play seldom builds a road, so half of the battles are given one.
    with_road: bool,
    pub steps: Vec<Step>,
}

impl Script {
    pub fn any() -> impl Strategy<Value = Self> {
        (1..=170u32, any::<u64>(), 0..1500u32, any::<bool>(), vec(step(), 0..80)).prop_map(
            |(stage, seed, points, with_road, steps)| Self {
                stage,
                seed,
                points,
                with_road,
                steps,
            },
        )
    }

    pub fn snapshot(&self) -> Snapshot {
        let lineup = Lineup::even_with(tables(), self.stage).bringing(&GENERALS);
        let snapshot = freeze(tables(), self.stage, &lineup, self.seed);
        let map = if self.with_road { map(STRAIGHT) } else { snapshot.map.clone() };
        Snapshot { points: self.points, map, ..snapshot }
    }
}

fn step() -> impl Strategy<Value = Step> {
    let cell = || (0..20u8).prop_map(|index| Cell::try_from(index).unwrap());
    // One slot past the hand.
    let slot = || 0..6u8;
    let action = prop_oneof![
        80 => (slot(), cell()).prop_map(|(slot, cell)| Action::Place { slot, cell }),
        30 => slot().prop_map(|slot| Action::Harvest { slot }),
        25 => (cell(), cell()).prop_map(|(from, to)| Action::Move { from, to }),
        10 => cell().prop_map(|cell| Action::Discard { cell }),
        20 => Just(Action::Reroll),
        20 => Just(Action::Undo),
        15 => Just(Action::Start),
        1 => Just(Action::GiveUp),
    ];
    prop_oneof![4 => action.prop_map(Step::Act), 1 => (1..130u32).prop_map(Step::Wait)]
}
