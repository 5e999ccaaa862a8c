//! The rows that a trait can belong to, found by their Chinese names.

use crate::tables::{
    content::Content,
    tactics::Tactic,
    tower::EliteStats,
    traits::{MOST_TRAITS_AN_OWNER, OwnerKind, Trait},
};

pub(in crate::tables) struct Owners<'a> {
    pub content: &'a mut Content,
    pub elites: &'a mut [EliteStats],
    pub tactics: &'a mut [Tactic],
}

impl Owners<'_> {
    fn all(&mut self) -> impl Iterator<Item = (String, OwnerKind, &mut Vec<Trait>)> {
        use OwnerKind::*;
        let Content { characters, combinations, generals, .. } = self.content;
        (characters.iter_mut().map(|row| (row.id.to_string(), Character, &mut row.traits)))
            .chain(
                combinations
                    .iter_mut()
                    .map(|row| (row.id.0.to_string(), Combination, &mut row.traits)),
            )
            .chain(generals.iter_mut().map(|row| (row.id.to_string(), General, &mut row.traits)))
            .chain(self.elites.iter_mut().map(|row| (row.name_zh.clone(), Elite, &mut row.traits)))
            .chain(
                self.tactics.iter_mut().map(|row| (row.name_zh.clone(), Tactic, &mut row.traits)),
            )
    }

    /// Lists each name with its kind, and how many more traits it can take.
    pub(super) fn names(&mut self) -> Vec<(String, OwnerKind, usize)> {
        let room = |traits: &[Trait]| MOST_TRAITS_AN_OWNER.saturating_sub(traits.len());
        self.all().map(|(name, kind, traits)| (name, kind, room(traits))).collect()
    }

    pub(super) fn give(&mut self, owner: &str, new: Trait) {
        if let Some((.., traits)) = self.all().find(|(name, ..)| name == owner) {
            traits.push(new);
        }
    }
}
