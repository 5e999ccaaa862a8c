//! What a soldier has collected, and who that makes him.

use serde::Serialize;

use crate::tables::glyph::{Combination, General, Glyph, Identity, Spelling};

/// A soldier's layers (字层), with the first combination and the first name that he completed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Build {
    layers: [u16; Glyph::COUNT],
    combination: Option<Combination>,
    general: Option<General>,
}

impl Build {
    pub fn collect(&mut self, glyph: Glyph, layers: u16) {
        self.layers[glyph as usize] = self.layers[glyph as usize].saturating_add(layers);
        if self.general.is_some() {
            return;
        }
        let held = self.layers;
        let complete = |halves: [Glyph; 2]| halves.iter().all(|&half| held[half as usize] > 0);
        if !glyph.is_basic() {
            self.general = glyph.general().filter(|general| complete(general.halves()));
        } else if self.combination.is_none() {
            self.combination = Combination::ALL.into_iter().find(|pair| complete(pair.halves()));
        }
    }

    pub fn layers(&self, glyph: Glyph) -> u32 {
        u32::from(self.layers[glyph as usize])
    }

    /// Each character that he holds, with its layers.
    pub fn held(&self) -> impl Iterator<Item = (Glyph, u32)> {
        Glyph::ALL
            .into_iter()
            .map(|glyph| (glyph, self.layers(glyph)))
            .filter(|&(_, layers)| layers > 0)
    }

    pub fn general(&self) -> Option<General> {
        self.general
    }

    /// The combination that he completed before any name.
    pub fn combination(&self) -> Option<Combination> {
        self.combination
    }

    pub fn identity(&self) -> Identity {
        let combination = self.combination.map(Identity::Combination);
        self.general.map(Identity::General).or(combination).unwrap_or(Identity::Plain)
    }

    /// 将 layers: everything but the basics and the name itself. Only a general has any.
    pub fn command(&self) -> u32 {
        self.general.map_or(0, |general| {
            let names: u32 =
                self.held().filter(|(glyph, _)| !glyph.is_basic()).map(|(_, layers)| layers).sum();
            names - general.halves().len() as u32
        })
    }
}

impl From<&Spelling> for Build {
    fn from(spelling: &Spelling) -> Self {
        let mut build = Self::default();
        spelling.0.iter().for_each(|&glyph| build.collect(glyph, 1));
        build
    }
}
