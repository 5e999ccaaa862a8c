//! How far places are by road, and what it costs to bring grain there.

use std::collections::VecDeque;

use super::{Campaign, ledger::part};
use crate::tables::Tables;

impl Campaign {
    /// Sums `toll` over the fewest roads to each place that can be reached through `passable` ones.
    pub(super) fn spread(
        &self,
        from: usize,
        passable: impl Fn(usize) -> bool,
        toll: impl Fn(usize) -> f64,
    ) -> Vec<Option<f64>> {
        let (mut tolls, mut edge) =
            (vec![None; self.commanderies.len()], VecDeque::from([(from, 0.0)]));
        tolls[from] = Some(0.0);
        while let Some((place, so_far)) = edge.pop_front() {
            for &next in &self.commanderies[place].site.neighbours {
                if tolls[next].is_none() {
                    tolls[next] = Some(so_far + toll(next));
                    edge.extend(passable(next).then(|| (next, so_far + toll(next))));
                }
            }
        }
        tolls
    }

    /// The grain that transport costs a man a day, from there to each place that this power's roads reach.
    pub(super) fn transport_rates(
        &self,
        tables: &Tables,
        power: usize,
        from: usize,
    ) -> Vec<Option<f64>> {
        let toll = |place: usize| {
            tables.expedition.rules.grain.transport[self.commanderies[place].site.land as usize]
        };
        self.spread(from, |place| self.commanderies[place].owner == power, toll)
    }

    /// The grain a day to supply so many men there from the capital, or `None` if no road of ours leads there.
    pub fn daily_transport(
        &self,
        tables: &Tables,
        power: usize,
        to: usize,
        men: u64,
    ) -> Option<u64> {
        Some(part(men, self.transport_rates(tables, power, self.capital(power)?)[to]?))
    }

    /// The days that an army can be fed, on what it carries and what the surplus can bring up.
    pub fn supply_days(&self, tables: &Tables, power: usize, to: usize, men: u64) -> u32 {
        let surplus = self.granary(tables, power).surplus.max(0) as u64;
        let brought =
            self.daily_transport(tables, power, to, men).map_or(0, |daily| surplus / daily.max(1));
        tables.expedition.rules.grain.carried_days
            + brought.min(tables.expedition.siege.days.into()) as u32
    }
}
