//! The traits that have fired in this tick, each with one of its targets.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::bearer::FieldTraits;
use crate::{
    battle::state::{Blow, Serial},
    record::Side,
    tables::traits::Effect,
};

#[derive(Clone, Copy)]
pub(super) struct Firing {
    /// The trait's index in `FieldTraits`.
    pub row: usize,
    pub bearer: Entity,
    pub serial: Serial,
    pub side: Side,
    /// The soldier reached, or `None` for a castle.
    pub target: Option<Entity>,
    /// The bearer's blow that set the trait off.
    pub blow: Option<Blow>,
}

/// This tick's firings, in order of their bearers' serial numbers.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Firings(Vec<Firing>);

#[derive(SystemParam)]
pub(super) struct Fired<'w> {
    traits: Res<'w, FieldTraits>,
    firings: Res<'w, Firings>,
}

impl Fired<'_> {
    pub fn each(&self) -> impl Iterator<Item = (&Effect, Firing)> {
        self.firings.iter().map(|&firing| (&self.traits[firing.row].effect, firing))
    }

    /// The effects whose target is a soldier, each with that soldier.
    pub fn on_soldiers(&self) -> impl Iterator<Item = (&Effect, Entity)> {
        self.each().filter_map(|(effect, firing)| Some((effect, firing.target?)))
    }
}
