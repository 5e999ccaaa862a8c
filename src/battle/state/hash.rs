//! The state hash. Each plugin registers its state whole, so no field can be left out.

use std::any::type_name;

use bevy::prelude::*;
use postcard::ser_flavors::Flavor;
use serde::Serialize;
use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

use super::soldier::SoldierIndex;
use crate::record::StateHash;

#[derive(Resource, Default)]
pub(in crate::battle) struct Hashed {
    resources: Vec<fn(&World, &mut Vec<u8>)>,
    components: Vec<fn(EntityRef, &mut Vec<u8>)>,
    /// Each function describes one of those components by its type's name and its fields.
    pub inspectors: Vec<fn(EntityRef) -> Option<(&'static str, Value)>>,
}

pub(in crate::battle) trait HashedState {
    fn insert_hashed<R: Resource + Serialize>(&mut self, resource: R) -> &mut Self;
    fn hash_component<C: Component + Serialize>(&mut self) -> &mut Self;
}

impl HashedState for App {
    fn insert_hashed<R: Resource + Serialize>(&mut self, resource: R) -> &mut Self {
        let mut hashed = self.world_mut().get_resource_or_init::<Hashed>();
        hashed.resources.push(|world, bytes| append(world.resource::<R>(), bytes));
        self.insert_resource(resource)
    }

    fn hash_component<C: Component + Serialize>(&mut self) -> &mut Self {
        let mut hashed = self.world_mut().get_resource_or_init::<Hashed>();
        hashed.components.push(|soldier, bytes| append(&soldier.get::<C>(), bytes));
        hashed.inspectors.push(|soldier| {
            Some((type_name::<C>().rsplit("::").next()?, json!(soldier.get::<C>()?)))
        });
        self
    }
}

/// Postcard's bytes are the same on every platform.
fn append(value: &impl Serialize, bytes: &mut Vec<u8>) {
    postcard::serialize_with_flavor(value, Appended(bytes)).expect("a Vec takes any length")
}

/// Postcard's own `to_extend` moves the vector, and copies through an iterator.
struct Appended<'a>(&'a mut Vec<u8>);

impl Flavor for Appended<'_> {
    type Output = ();

    #[inline(always)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    #[inline(always)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        // Most numbers take one byte, and in a browser a copy of any length is a call out of the program.
        match bytes {
            &[byte] => self.0.push(byte),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

pub(in crate::battle) fn hash_of(world: &World) -> StateHash {
    let (hashed, mut bytes) = (world.resource::<Hashed>(), Vec::with_capacity(4096));
    hashed.resources.iter().for_each(|write| write(world, &mut bytes));
    for soldier in world.resource::<SoldierIndex>().all() {
        let soldier = world.entity(soldier);
        hashed.components.iter().for_each(|write| write(soldier, &mut bytes));
    }
    StateHash(xxh3_64(&bytes))
}
