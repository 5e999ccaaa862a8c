//! The orders that a sound ruler would give: the rivals follow them, and the adviser suggests them.

use super::{Campaign, Commandery, March, Order, PLAYER, Troops, ledger::part};
use crate::tables::{
    Tables,
    expedition::{Good, siege::along},
    warfare::Arm,
};

/// This limit only bounds the loop. It is more than a month could need.
const MOST_ORDERS: usize = 12;

impl Campaign {
    /// The troops' rough strength, counted in men of quality 50 and usual morale.
    pub fn strength(&self, tables: &Tables, troops: &Troops, arm: Arm) -> f64 {
        let rules = &tables.expedition.rules;
        let [own, usual] =
            [troops.quality(rules, arm), 50.0].map(|quality| along(rules.might.quality, quality));
        let [morale_factor, usual_morale_factor] = [troops.morale, rules.troops.usual_morale]
            .map(|morale| along(tables.expedition.siege.morale.attack, morale));
        troops.men() as f64 * (own / usual).powi(2) * morale_factor / usual_morale_factor
    }

    pub fn defence(&self, tables: &Tables, at: usize) -> f64 {
        let (party, walls) =
            (self.expected_defenders(tables, at), f64::from(self.commanderies[at].walls));
        self.strength(tables, &party.troops, party.arm)
            * (1.0 + tables.expedition.rules.judgement.wall_worth * walls)
    }

    /// The strongest march that a garrison of these troops could send, with a few men left behind.
    pub fn best_march(&self, tables: &Tables, from: usize, to: usize, troops: &Troops) -> March {
        let (rules, power) = (&tables.expedition.rules, self.commanderies[from].owner);
        let chief = self.would_be_chief(power, to);
        let left_behind =
            rules.judgement.left_behind[usize::from(self.capital(power) == Some(from))];
        let most = part(troops.men(), 1.0 - left_behind.min(1.0))
            .min(if chief { rules.armies.chiefs_men } else { rules.armies.most_men }.into());
        let fielded = |arm| most.min(self.can_equip(tables, power, arm));
        let arm = self.army_at(to).map_or_else(
            || self.best_arm(tables, self.commanderies[to].site.land, troops, fielded),
            |army| army.arm,
        );
        March { from, to, men: fielded(arm), arm, staff: self.best_staff(power, chief) }
    }

    fn boldness(&self, tables: &Tables, power: usize) -> f64 {
        let rules = &tables.expedition.rules;
        rules.powers[power].boldness / (1.0 + rules.judgement.impatience * f64::from(self.month))
    }

    /// The best march and its odds, if the rear were gathered. Nearness to any capital counts in its favour.
    fn best_attack(&self, tables: &Tables, power: usize) -> Option<(March, f64)> {
        let capitals = (0..super::REBELS).filter_map(|each| self.capital(each));
        let roads: Vec<_> =
            capitals.map(|capital| self.spread(capital, |_| true, |_| 1.0)).collect();
        let bases = self.held_by(power).filter(|&(place, _)| self.army_at(place).is_none());
        let ways =
            bases.flat_map(|(from, base)| base.site.neighbours.iter().map(move |&to| (from, to)));
        let open = ways.filter(|&(_, to)| {
            let owner = self.commanderies[to].owner;
            owner != power && !self.are_allies(power, owner) && self.army_at(to).is_none()
        });
        let attacks = open.map(|(from, to)| {
            let mut troops = self.joined_by(tables, from, &self.rear(tables, from));
            let march = self.best_march(tables, from, to, &troops);
            (
                march,
                self.strength(tables, &troops.split_off(march.men), march.arm)
                    / self.defence(tables, to).max(1.0),
            )
        });
        let boldness = self.boldness(tables, power);
        let score = |(march, odds): &(March, f64)| {
            let away = roads.iter().filter_map(|roads| roads[march.to]).fold(f64::MAX, f64::min);
            odds.min(2.0 * boldness) / (1.0 + away)
        };
        attacks.filter(|&(_, odds)| odds >= boldness).max_by(|a, b| score(a).total_cmp(&score(b)))
    }

    /// The orders that are worth giving next, any of which may still be refused.
    fn advised_orders(&self, tables: &Tables, power: usize) -> Vec<Order> {
        let (rules, granary) = (&tables.expedition.rules, self.granary(tables, power));
        let is_rich =
            self.powers[power].store[Good::Coin] > 2 * u64::from(rules.judgement.coin_kept);
        let mut orders = Vec::new();
        orders.extend((granary.surplus < 0).then_some(Order::BuyGrain));
        orders.extend(
            (!is_rich && granary.surplus > 4 * i64::from(rules.grain.lot))
                .then_some(Order::SellGrain),
        );
        let may_attack = (power == PLAYER || self.month >= rules.judgement.peace_months)
            && self.armies.iter().all(|army| army.power != power);
        if let Some((March { from, to, .. }, _)) =
            may_attack.then(|| self.best_attack(tables, power)).flatten()
        {
            let Commandery { garrison, settling, .. } = &self.commanderies[from];
            let march = self.best_march(tables, from, to, garrison);
            if *settling > 0 {
                return orders;
            }
            if self.strength(tables, &{ *garrison }.split_off(march.men), march.arm)
                < self.boldness(tables, power) * self.defence(tables, to)
            {
                orders.push(Order::Gather(from));
                return orders;
            }
            orders.extend(
                (is_rich && garrison.morale <= rules.troops.usual_morale)
                    .then_some(Order::Reward(from)),
            );
            orders.push(Order::March(march));
        }
        orders
    }

    pub fn follow_counsel(&mut self, tables: &Tables, power: usize) {
        for _ in 0..MOST_ORDERS {
            if !self
                .advised_orders(tables, power)
                .into_iter()
                .any(|order| self.order(tables, power, order).is_ok())
            {
                return;
            }
        }
    }

    /// The attack on the player that a rival would make this month if nothing changed. One on the capital comes first.
    pub fn threat(&self, tables: &Tables) -> Option<March> {
        let rivals = (1..super::REBELS).filter(|&rival| self.capital(rival).is_some());
        let plans = rivals.flat_map(|rival| self.advised_orders(tables, rival));
        let attacks = plans.filter_map(|order| match order {
            Order::March(march) if self.commanderies[march.to].owner == PLAYER => Some(march),
            _ => None,
        });
        attacks.max_by_key(|march| (self.capital(PLAYER) == Some(march.to), march.men))
    }

    /// The order to suggest to the player. In the first months the adviser also shows the capital's work, and a spy.
    pub fn advice(&self, tables: &Tables) -> Option<Order> {
        let is_early = self.month < tables.expedition.rules.adviser_months;
        let capital = self.capital(PLAYER)?;
        let works =
            self.wanted_works(tables, capital).into_iter().map(|work| Order::Work(capital, work));
        let target = self
            .best_attack(tables, PLAYER)
            .map(|(march, _)| march.to)
            .filter(|_| self.powers[PLAYER].spies.is_empty() && self.armies.is_empty());
        let lessons = works.chain(target.map(Order::Spy)).filter(|_| is_early);
        lessons
            .chain(self.advised_orders(tables, PLAYER))
            .find(|&order| self.forecast(tables, PLAYER, order).is_ok())
    }
}
