//! The budget AI: how a budget becomes whole soldiers.

use serde::Serialize;

use super::{
    build::Build,
    random::{Purpose, Stream},
    stats::StatSources,
    strength::Strength,
};
use crate::tables::{
    ai::{Budget, WHOLE},
    content::Content,
    glyph::{Glyph, Spelling},
};

/// Turns a fractional budget into whole numbers, carrying the remainder in millionths.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Balance(pub u32);

impl Balance {
    fn seeded(seed: u64, purpose: Purpose) -> Self {
        Self(Stream::new(seed, purpose).below(WHOLE))
    }

    pub fn spend(&mut self, budget: u32) -> u32 {
        let total = self.0 + budget;
        self.0 = total % WHOLE;
        total / WHOLE
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct BudgetAi {
    soldiers: Balance,
    basics: Balance,
    names: Balance,
    builds: Stream,
}

impl BudgetAi {
    pub fn new(seed: u64) -> Self {
        Self {
            soldiers: Balance::seeded(seed, Purpose::SoldierBalance),
            basics: Balance::seeded(seed, Purpose::BasicBalance),
            names: Balance::seeded(seed, Purpose::NameBalance),
            builds: Stream::new(seed, Purpose::Builds),
        }
    }

    pub fn wave(&mut self, content: &Content, budget: Budget) -> Vec<Spelling> {
        (0..self.soldiers.spend(budget.soldiers)).map(|_| self.soldier(content, budget)).collect()
    }

    fn soldier(&mut self, content: &Content, budget: Budget) -> Spelling {
        let (basics, names) = (self.basics.spend(budget.basics), self.names.spend(budget.names));
        let mut glyphs = Vec::new();
        let leaning = self.builds.pick(&content.combinations).expect("content was checked for one");
        self.spell(&mut glyphs, basics, leaning.parts.0, |builds| builds.one_of(Glyph::BASICS));
        let general = self.builds.pick(&content.generals).expect("content was checked for one");
        self.spell(&mut glyphs, names, general.id.halves(), |_| Glyph::COMMAND);
        Spelling(glyphs)
    }

    /// One character is either half of the pair; more are the whole pair, then `further` ones.
    fn spell(
        &mut self,
        glyphs: &mut Vec<Glyph>,
        count: u32,
        pair: [Glyph; 2],
        further: fn(&mut Stream) -> Glyph,
    ) {
        match count {
            0 => {}
            1 => glyphs.push(self.builds.one_of(pair)),
            _ => {
                glyphs.extend(pair.into_iter().chain((2..count).map(|_| further(&mut self.builds))))
            }
        }
    }
}

/// A budget's soldiers are weighed by this many of them.
const SAMPLE: u32 = 40;

/// How strong an average wave of that budget is, so that a swarm can be compared with champions.
pub(crate) fn wave_weight(sources: &StatSources, budget: Budget) -> f64 {
    let (mut ai, mut strength) = (BudgetAi::new(0), Strength::default());
    let share = f64::from(budget.soldiers) / f64::from(SAMPLE * WHOLE);
    for soldier in ai.wave(sources.content, Budget { soldiers: SAMPLE * WHOLE, ..budget }) {
        let stats = sources.stats(&Build::spelled(sources.content, &soldier));
        strength.add(sources.formula, &stats, 0.0, share);
    }
    strength.value()
}
