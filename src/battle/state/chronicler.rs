//! Keeps the battle's chronicle. It only repeats what the hashed state has held, so it is not hashed.

use bevy::prelude::*;

use super::soldier::Serial;
use crate::{
    record::{Chronicle, Deeds, Side},
    rules::build::Build,
};

#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::battle) struct Chronicler {
    #[deref]
    chronicle: Chronicle,
    /// Everyone who has entered the field, by serial number, since an arrow may outlive its archer.
    roll: Vec<(Side, Build)>,
}

impl Chronicler {
    pub fn enrol(&mut self, side: Side, build: Build) {
        self.roll.push((side, build));
        self.deeds_of(Serial(self.roll.len() as u32 - 1)).count += 1;
    }

    pub fn soldier(&self, serial: Serial) -> (Side, Build) {
        self.roll[serial.0 as usize]
    }

    /// The deeds of all who share that soldier's side and identity.
    pub fn deeds_of(&mut self, serial: Serial) -> &mut Deeds {
        let (side, build) = &self.roll[serial.0 as usize];
        self.chronicle.troops[*side as usize].entry(build.identity()).or_default()
    }
}
