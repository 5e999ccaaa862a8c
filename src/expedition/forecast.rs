//! What an order would cost and do, found by giving it to a copy, so that it is never wrong.

use super::{Campaign, Order, OrderError};
use crate::tables::{Choice, Tables, expedition::Good};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OrderEffect {
    Good(Good, i64),
    /// Its value before and after.
    Stat(CommanderyStat, [f64; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CommanderyStat {
    Garrison,
    Training,
    Morale,
    Farming,
    Trade,
    Walls,
    Unrest,
}

impl Campaign {
    pub fn forecast(
        &self,
        tables: &Tables,
        power: usize,
        order: Order,
    ) -> Result<Vec<OrderEffect>, OrderError> {
        let mut after = self.clone();
        after.order(tables, power, order)?;
        let [had, has] = [self, &after].map(|campaign| campaign.holdings(power));
        let goods = Good::ALL
            .iter()
            .filter(|&&good| had[good] != has[good])
            .map(|&good| OrderEffect::Good(good, has[good] as i64 - had[good] as i64));
        let place = match order {
            Order::Work(at, _) | Order::Reward(at) | Order::Gather(at) => Some(at),
            _ => None,
        };
        let figures = |campaign: &Campaign, at: usize| {
            let here = &campaign.commanderies[at];
            [
                (
                    CommanderyStat::Garrison,
                    if had[Good::Men] == has[Good::Men] { here.garrison.men() as f64 } else { 0.0 },
                ),
                (CommanderyStat::Training, here.garrison.training.floor()),
                (CommanderyStat::Morale, here.garrison.morale.floor()),
                (CommanderyStat::Farming, here.farming.into()),
                (CommanderyStat::Trade, here.trade.into()),
                (CommanderyStat::Walls, here.walls.into()),
                (CommanderyStat::Unrest, here.unrest.floor()),
            ]
        };
        let pairs =
            place.into_iter().flat_map(|at| figures(self, at).into_iter().zip(figures(&after, at)));
        Ok(goods
            .chain(
                pairs
                    .filter(|(was, is)| was != is)
                    .map(|((name, was), (_, is))| OrderEffect::Stat(name, [was, is])),
            )
            .collect())
    }
}
