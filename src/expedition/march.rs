//! Moving men: within the realm, against a neighbour, and home again.

use super::{
    Army, Campaign, Cause, Obstacle, Post, Staff, Store, Troops, books::part, orders::require,
};
use crate::tables::{Tables, expedition::Good, warfare::Arm};

/// To a neighbour of our own it only moves men. To one that we are attacking already, it reinforces that army.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct March {
    pub from: usize,
    pub to: usize,
    pub men: u64,
    pub arm: Arm,
    pub staff: Staff,
}

impl Campaign {
    /// How many more men the store can fit out so.
    pub fn can_equip(&self, tables: &Tables, power: usize, arm: Arm) -> u64 {
        tables.expedition.rules.kits[arm as usize]
            .needs
            .iter()
            .map(|&good| self.powers[power].store[good])
            .min()
            .unwrap_or(0)
    }

    /// Whether an army that goes there is the commander-in-chief's. A power has one such in the field.
    pub fn would_be_chief(&self, power: usize, to: usize) -> bool {
        match self.army_at(to).filter(|army| army.power == power) {
            Some(army) => army.chief,
            None => !self.armies.iter().any(|army| army.power == power && army.chief),
        }
    }

    /// By the size of an army alone.
    fn room(&self, tables: &Tables, power: usize, to: usize) -> u32 {
        let rules = &tables.expedition.rules.armies;
        let there =
            self.army_at(to).filter(|army| army.power == power).map_or(0, |army| army.troops.men());
        let most = if self.would_be_chief(power, to) { rules.chiefs_men } else { rules.most_men };
        u64::from(most).saturating_sub(there) as u32
    }

    pub fn most_marching(&self, tables: &Tables, from: usize, to: usize, arm: Arm) -> u64 {
        let (power, men) = (self.commanderies[from].owner, self.commanderies[from].garrison.men());
        if self.commanderies[to].owner == power {
            men
        } else {
            men.min(self.can_equip(tables, power, arm)).min(self.room(tables, power, to).into())
        }
    }

    /// Grain a man a day, from there to each place that this power's roads reach.
    fn carriage(&self, tables: &Tables, power: usize, from: usize) -> Vec<Option<f64>> {
        let toll = |place: usize| {
            tables.expedition.rules.grain.transport[self.commanderies[place].site.land as usize]
        };
        self.spread(from, |place| self.commanderies[place].owner == power, toll)
    }

    /// Grain a day to supply so many men there from the capital; `None` if no road of ours leads there.
    pub fn daily_transport(
        &self,
        tables: &Tables,
        power: usize,
        to: usize,
        men: u64,
    ) -> Option<u64> {
        Some(part(men, self.carriage(tables, power, self.capital(power)?)[to]?))
    }

    /// What it carries, and what the surplus can bring up.
    pub fn supply_days(&self, tables: &Tables, power: usize, to: usize, men: u64) -> u32 {
        let surplus = self.granary(tables, power).surplus.max(0) as u64;
        let brought =
            self.daily_transport(tables, power, to, men).map_or(0, |daily| surplus / daily.max(1));
        tables.expedition.rules.grain.carried_days
            + brought.min(tables.expedition.siege.days.into()) as u32
    }

    pub(super) fn march(
        &mut self,
        tables: &Tables,
        March { from, to, men, arm, staff }: March,
    ) -> Result<(), Obstacle> {
        let (rules, here) = (&tables.expedition.rules, &self.commanderies[from]);
        let power = here.owner;
        require(here.site.neighbours.contains(&to), Obstacle::NoRoad)?;
        require(self.army_at(from).is_none(), Obstacle::AtWar)?;
        require(here.settling == 0, Obstacle::Settling(here.settling))?;
        require((1..=here.garrison.men()).contains(&men), Obstacle::NoTroops)?;
        if self.commanderies[to].owner == power {
            return self.move_men(tables, &[(from, men)], to);
        }
        let (joined, chief, room) =
            (self.army_at(to), self.would_be_chief(power, to), self.room(tables, power, to));
        require(!self.are_allies(power, self.commanderies[to].owner), Obstacle::Allied)?;
        require(joined.is_none_or(|army| army.power == power), Obstacle::Contested)?;
        require(joined.is_none_or(|army| army.arm == arm), Obstacle::OtherType)?;
        require(men >= rules.armies.least_men.into(), Obstacle::TooFew(rules.armies.least_men))?;
        require(men <= room.into(), Obstacle::TooMany(room))?;
        require(joined.is_some() || self.is_staff(power, staff, chief), Obstacle::BadStaff)?;
        let (needs, store) = (&rules.kits[arm as usize].needs, &mut self.powers[power].store);
        if let Some(&good) = needs.iter().find(|&&good| store[good] < men) {
            return Err(Obstacle::Lacks { good, short: men - store[good] });
        }
        needs.iter().for_each(|&good| store[good] -= men);
        let troops = self.commanderies[from].garrison.split_off(men);
        let place = self.armies.iter().position(|army| army.to == to).unwrap_or_else(|| {
            self.armies.push(Army {
                power,
                from,
                to,
                arm,
                troops: Troops::default(),
                gear: Store::default(),
                staff,
                chief,
                camp: 1.0,
                fought: false,
            });
            self.armies.len() - 1
        });
        self.armies[place].troops.join(rules, troops);
        needs.iter().for_each(|&good| self.armies[place].gear[good] += men);
        Ok(())
    }

    /// A named commander, and nobody twice, away, or in a post that this army lacks.
    fn is_staff(&self, power: usize, staff: Staff, chief: bool) -> bool {
        let is_free = |member| self.free_officers(power).any(|(free, _)| free == member);
        staff.0[Post::Commander as usize].is_some()
            && staff.0[Post::open_in(chief).len()..].iter().all(Option::is_none)
            && staff.members().all(|member| {
                is_free(member) && staff.members().filter(|&other| other == member).count() == 1
            })
    }

    fn move_men(
        &mut self,
        tables: &Tables,
        columns: &[(usize, u64)],
        to: usize,
    ) -> Result<(), Obstacle> {
        let (rules, power) = (&tables.expedition.rules, self.commanderies[to].owner);
        let carriage = self.carriage(tables, power, to);
        let days = f64::from(rules.grain.gathering_days);
        self.pay(
            power,
            Good::Grain,
            Cause::Transport,
            columns
                .iter()
                .map(|&(from, men)| part(men, carriage[from].unwrap_or(0.0) * days))
                .sum(),
        )?;
        for &(from, men) in columns {
            let troops = self.commanderies[from].garrison.split_off(men);
            self.commanderies[to].garrison.join(rules, troops);
        }
        self.commanderies[to].settling =
            self.commanderies[to].settling.max(rules.armies.after_moving);
        Ok(())
    }

    /// Whether it touches a power that may attack it.
    pub fn is_frontier(&self, at: usize) -> bool {
        let here = &self.commanderies[at];
        let owners = here.site.neighbours.iter().map(|&next| self.commanderies[next].owner);
        owners.into_iter().any(|owner| owner != here.owner && !self.are_allies(here.owner, owner))
    }

    /// What each garrison that faces no enemy, and has a road of ours to it, can spare. The capital keeps its own.
    pub(super) fn rear(&self, tables: &Tables, at: usize) -> Vec<(usize, u64)> {
        let (power, share) = (self.commanderies[at].owner, tables.expedition.rules.armies.gathered);
        let (capital, carriage) = (self.capital(power), self.carriage(tables, power, at));
        let safe = self.held_by(power).filter(|&(place, own)| {
            ![capital, Some(at)].contains(&Some(place))
                && carriage[place].is_some()
                && own.settling == 0
                && !self.is_frontier(place)
        });
        safe.map(|(place, own)| (place, part(own.garrison.men(), share)))
            .filter(|&(_, men)| men > 0)
            .collect()
    }

    pub(super) fn gather(&mut self, tables: &Tables, at: usize) -> Result<(), Obstacle> {
        let columns = self.rear(tables, at);
        require(!columns.is_empty(), Obstacle::NoneToSpare)?;
        self.move_men(tables, &columns, at)
    }

    /// What each neighbour would send to it if it were attacked. A capital sends none.
    pub(super) fn relief(&self, tables: &Tables, at: usize) -> Vec<(usize, u64)> {
        let (here, share) = (&self.commanderies[at], tables.expedition.rules.armies.relief);
        let helps = |&&next: &&usize| {
            self.commanderies[next].owner == here.owner
                && !self.commanderies[next].site.capital
                && self.army_at(next).is_none()
        };
        here.site
            .neighbours
            .iter()
            .filter(helps)
            .map(|&next| (next, part(self.commanderies[next].garrison.men(), share)))
            .collect()
    }

    pub(super) fn send_relief(&mut self, tables: &Tables) {
        for at in self.armies.iter().map(|army| army.to).collect::<Vec<_>>() {
            for (from, men) in self.relief(tables, at) {
                let troops = self.commanderies[from].garrison.split_off(men);
                self.commanderies[at].garrison.join(&tables.expedition.rules, troops);
            }
        }
    }

    pub(super) fn withdraw(
        &mut self,
        tables: &Tables,
        power: usize,
        at: usize,
    ) -> Result<(), Obstacle> {
        let place = self
            .armies
            .iter()
            .position(|army| (army.power, army.to) == (power, at))
            .ok_or(Obstacle::NoTroops)?;
        let army = self.armies.remove(place);
        self.disband(tables, army, None);
        Ok(())
    }

    /// Into that garrison, or else the one that it left, or else the capital's.
    pub(super) fn disband(
        &mut self,
        tables: &Tables,
        Army { power, from, troops, gear, .. }: Army,
        at: Option<usize>,
    ) {
        Good::GEAR.into_iter().for_each(|good| self.powers[power].store[good] += gear[good]);
        match at
            .or((self.commanderies[from].owner == power).then_some(from))
            .or(self.capital(power))
        {
            Some(home) => self.commanderies[home].garrison.join(&tables.expedition.rules, troops),
            None => self.book(power, Good::Men, Cause::Desertion, -(troops.men() as i64)),
        }
    }
}
