//! All that a power can order, and why it may not. The rivals give the same orders as the player.

use super::{Campaign, Cause, March, Policy, REBELS, Stage, Troops, ledger::part};
use crate::tables::{
    Tables,
    expedition::{Feature, Good},
    warfare::Skill,
};

/// A commandery does one of these a month.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Work {
    Levy,
    Drill,
    Farm,
    Market,
    Fortify,
    Make(Good),
    Invent,
}

/// An order. Its numbers are places on the map, except in a field named `power`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    Work(usize, Work),
    Reward(usize),
    /// Brings here the garrisons that face no enemy.
    Gather(usize),
    Govern {
        at: usize,
        policy: Policy,
        whole_province: bool,
    },
    March(March),
    Withdraw(usize),
    Spy(usize),
    BuyGrain,
    SellGrain,
    Ally {
        power: usize,
    },
    Purchase {
        power: usize,
        good: Good,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OrderError {
    NotNow,
    NotOurs,
    Lacks { good: Good, short: u64 },
    Worked,
    AtItsBest,
    NoTroops,
    NeedsFeature(Feature),
    NeedsTrade(u32),
    NeedsStrategy(u32),
    NeedsRiver,
    NotInvented,
    AtWar,
    NoRoad,
    Allied,
    NoAlly,
    NoneToSpare,
    Settling(u32),
    TooFew(u32),
    TooMany(u32),
    BadStaff,
    Contested,
    OtherType,
}

pub(super) fn require(holds: bool, otherwise: OrderError) -> Result<(), OrderError> {
    holds.then_some(()).ok_or(otherwise)
}

impl Campaign {
    /// A refused order changes nothing.
    pub fn order(&mut self, tables: &Tables, power: usize, order: Order) -> Result<(), OrderError> {
        require(self.stage == Stage::Orders, OrderError::NotNow)?;
        let own = |place: usize| {
            require(
                self.commanderies.get(place).is_some_and(|commandery| commandery.owner == power),
                OrderError::NotOurs,
            )
        };
        match order {
            Order::Work(at, work) => own(at).and_then(|()| self.work(tables, at, work)),
            Order::Reward(at) => own(at).and_then(|()| self.reward(tables, at)),
            Order::Gather(at) => own(at).and_then(|()| self.gather(tables, at)),
            Order::Govern { at, policy, whole_province } => {
                own(at).map(|()| self.govern(at, policy, whole_province))
            }
            Order::March(march) => own(march.from).and_then(|()| self.march(tables, march)),
            Order::Withdraw(at) => self.withdraw(tables, power, at),
            Order::Spy(at) => self.spy(tables, power, at),
            Order::BuyGrain => self.trade_grain(tables, power, true),
            Order::SellGrain => self.trade_grain(tables, power, false),
            Order::Ally { power: other } => self.ally(tables, power, other),
            Order::Purchase { power: seller, good } => self.purchase(tables, power, seller, good),
        }
    }

    fn work(&mut self, tables: &Tables, at: usize, work: Work) -> Result<(), OrderError> {
        let (rules, here) = (&tables.expedition.rules, &self.commanderies[at]);
        let (power, men, ceilings) = (here.owner, here.garrison.men(), here.ceilings(rules));
        require(!here.worked, OrderError::Worked)?;
        match work {
            Work::Levy => {
                let levied = part(here.people, rules.troops.levy)
                    .min(u64::from(u32::MAX).saturating_sub(men));
                self.pay(power, Good::Coin, Cause::Levies, part(levied, rules.troops.levy_price))?;
                self.book(power, Good::Men, Cause::Levies, levied as i64);
                let here = &mut self.commanderies[at];
                here.garrison.join(rules, Troops::recruits(rules, here.temper(), levied));
                (here.people, here.unrest) =
                    (here.people - levied, here.unrest + rules.unrest.levy);
            }
            Work::Drill => {
                require(men > 0, OrderError::NoTroops)?;
                require(
                    here.garrison.grade(rules) < here.garrison.ceiling(rules),
                    OrderError::AtItsBest,
                )?;
                self.pay(power, Good::Coin, Cause::Drill, part(men, rules.troops.drill_price))?;
                self.commanderies[at].garrison.drill(rules, rules.troops.drill);
            }
            Work::Farm | Work::Market => {
                let (now, most) = if work == Work::Farm {
                    (here.farming, ceilings.farming)
                } else {
                    (here.trade, ceilings.trade)
                };
                require(now < most, OrderError::AtItsBest)?;
                self.pay(power, Good::Coin, Cause::Works, rules.works.develop_price.into())?;
                let here = &mut self.commanderies[at];
                *(if work == Work::Farm { &mut here.farming } else { &mut here.trade }) =
                    (now + rules.works.develop).min(most);
            }
            Work::Fortify => {
                require(self.army_at(at).is_none(), OrderError::AtWar)?;
                require(here.walls < ceilings.walls, OrderError::AtItsBest)?;
                let price_factor = if self.has_skill(power, Skill::Builder) {
                    rules.works.builder_price
                } else {
                    1.0
                };
                self.pay(
                    power,
                    Good::Coin,
                    Cause::Works,
                    part(u64::from(rules.works.wall_price * (here.walls + 1)), price_factor),
                )?;
                self.commanderies[at].walls += 1;
            }
            Work::Make(good) => self.make(tables, at, good)?,
            Work::Invent => self.invent(tables, at)?,
        }
        self.commanderies[at].worked = true;
        Ok(())
    }

    fn reward(&mut self, tables: &Tables, at: usize) -> Result<(), OrderError> {
        let (rules, here) = (&tables.expedition.rules.troops, &self.commanderies[at]);
        require(here.garrison.men() > 0, OrderError::NoTroops)?;
        require(here.garrison.morale < 100.0, OrderError::AtItsBest)?;
        let morale_gain = if self.has_skill(here.owner, Skill::Inspire) {
            rules.inspired_reward
        } else {
            rules.reward
        };
        self.pay(
            here.owner,
            Good::Coin,
            Cause::Drill,
            part(here.garrison.men(), rules.reward_price),
        )?;
        self.commanderies[at].garrison.change_morale(morale_gain);
        Ok(())
    }

    fn govern(&mut self, at: usize, policy: Policy, whole_province: bool) {
        let (owner, province) = (self.commanderies[at].owner, self.commanderies[at].site.province);
        for (place, each) in self.commanderies.iter_mut().enumerate() {
            if place == at
                || whole_province && (each.owner, each.site.province) == (owner, province)
            {
                each.policy = policy;
            }
        }
    }

    /// The months for which a spy stays, this one included.
    pub fn spy_stay(&self, tables: &Tables, power: usize) -> u32 {
        1 + self.best_strategy(power) / tables.expedition.rules.court.spy_month_per
    }

    fn spy(&mut self, tables: &Tables, power: usize, at: usize) -> Result<(), OrderError> {
        require(
            self.commanderies.get(at).is_some_and(|commandery| commandery.owner != power),
            OrderError::NoRoad,
        )?;
        require(
            self.powers[power].spies.iter().all(|&(place, _)| place != at),
            OrderError::AtItsBest,
        )?;
        self.pay(power, Good::Coin, Cause::Court, tables.expedition.rules.court.spy_price.into())?;
        let until = self.month + self.spy_stay(tables, power);
        self.powers[power].spies.push((at, until));
        Ok(())
    }

    fn ally(&mut self, tables: &Tables, power: usize, other: usize) -> Result<(), OrderError> {
        let rules = &tables.expedition.rules.court;
        require(
            other != power && other < REBELS && self.capital(other).is_some(),
            OrderError::NoAlly,
        )?;
        require(!self.are_allies(power, other), OrderError::Allied)?;
        let at_war = |one, two| {
            self.armies
                .iter()
                .any(|army| army.power == one && self.commanderies[army.to].owner == two)
        };
        require(!at_war(power, other) && !at_war(other, power), OrderError::AtWar)?;
        self.pay(power, Good::Coin, Cause::Court, rules.envoy_price.into())?;
        self.gain(other, Good::Coin, Cause::Court, rules.envoy_price.into());
        for (one, two) in [(power, other), (other, power)] {
            self.powers[one].allied_until[two] = self.month + rules.alliance_months;
        }
        Ok(())
    }
}
