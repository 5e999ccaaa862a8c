//! The fog: a power sees only what its holdings, spies and armies do.

use super::Campaign;
use crate::tables::Tables;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sight {
    Nothing,
    /// The power sees who holds the place, and roughly with how many men.
    Glimpse,
    Everything,
}

impl Campaign {
    /// What a power sees of each place. A watcher knows those within some roads, and glimpses those one road further.
    pub fn sight(&self, tables: &Tables, power: usize) -> Vec<Sight> {
        let mut sight = vec![Sight::Nothing; self.commanderies.len()];
        let mut know = |at: usize| {
            sight[at] = Sight::Everything;
            self.commanderies[at]
                .site
                .neighbours
                .iter()
                .for_each(|&next| sight[next] = sight[next].max(Sight::Glimpse));
        };
        for (at, holding) in self.held_by(power) {
            know(at);
            if holding.walls >= tables.expedition.rules.works.stronghold {
                holding.site.neighbours.iter().for_each(|&next| know(next));
            }
        }
        self.powers[power].spies.iter().for_each(|&(at, _)| know(at));
        self.armies
            .iter()
            .filter(|army| army.power == power)
            .for_each(|army| sight[army.to] = Sight::Everything);
        sight
    }
}
