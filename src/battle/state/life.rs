//! The one way in which a soldier loses health.

use bevy::prelude::*;
use serde::Serialize;

use super::{blows::BlowKind, soldier::Serial};
use crate::rules::damage::Health;

#[derive(Component, Deref, Serialize)]
pub(in crate::battle) struct Life {
    #[deref]
    health: Health,
    /// The damage that his shield absorbs before he loses health.
    shield: f64,
    /// The attacker who killed him, and the kind of blow. A fall or a stratagem has no attacker.
    felled_by: Option<(Serial, BlowKind)>,
}

impl Life {
    pub fn new(health: Health) -> Self {
        Self { health, shield: 0.0, felled_by: None }
    }

    /// Returns the health that was really lost, with no overkill.
    pub fn lose(&mut self, damage: f64, blow: Option<(Serial, BlowKind)>) -> f64 {
        let (absorbed, stood) = (damage.min(self.shield), !self.is_gone());
        self.shield -= absorbed;
        let lost = self.health.lose(damage - absorbed);
        if stood && self.is_gone() {
            self.felled_by = blow;
        }
        lost
    }

    /// Returns what was really regained.
    pub fn regain(&mut self, health: f64) -> f64 {
        self.health.regain(health)
    }

    /// Shields do not add up: he keeps the greater.
    pub fn raise_shield(&mut self, shield: f64) {
        self.shield = self.shield.max(shield);
    }

    /// Changes his full health. He keeps the same share of it.
    pub fn set_full(&mut self, full: f64) {
        self.health = self.health.resized(full);
    }

    pub fn felled_by(&self) -> Option<(Serial, BlowKind)> {
        self.felled_by.filter(|_| self.is_gone())
    }
}
