//! The training and generals that go into a battle.

use std::collections::BTreeMap;

use crate::tables::{Tables, glyph::General, training::Levels};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lineup {
    pub levels: Levels,
    /// The generals brought, with their stars.
    pub generals: BTreeMap<General, u8>,
}

impl Lineup {
    /// A throwaway army: trained to the stage's level, with the free general from where everyone has him.
    pub fn even_with(tables: &Tables, stage: u32) -> Self {
        let free_general = (stage > tables.ranked.free_general_wins)
            .then_some((tables.career.recruiting.common, 1));
        Self {
            levels: [tables.difficulty.row(stage).level; 4],
            generals: free_general.into_iter().collect(),
        }
    }

    /// The same training with these generals at one star, if any are named.
    pub fn bringing(mut self, generals: &[General]) -> Self {
        if !generals.is_empty() {
            self.generals = generals.iter().map(|&general| (general, 1)).collect();
        }
        self
    }
}
