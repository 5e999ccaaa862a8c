//! A campaign's whole state. It keeps its own copy of the map and the officers, so a changed table cannot spoil it.

use serde::{Deserialize, Serialize};

use super::{Commandery, LedgerEntry, MonthReport, News, Staff, Store, Troops};
use crate::tables::{
    Tables,
    bounds::*,
    expedition::{POWERS, commanderies::check_map},
    numbers,
    warfare::{Arm, Officer},
};

pub(crate) const PLAYER: usize = 0;
/// The rebels hold what has revolted, and give no orders.
pub(crate) const REBELS: usize = POWERS;
/// The most of any one good or count of people that a save may hold.
const MOST: u64 = 1 << 40;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Stage {
    Orders,
    Battles,
    Won,
    Lost,
}

numbers! {
    struct Power {
        store: Store,
        has_engines: bool,
        /// The month until which it is each other power's ally.
        allied_until: [u32; POWERS],
        /// Each spy's place, and the month until which he stays.
        spies: Vec<(usize, u32)>,
    }

    /// An army that is attacking a commandery.
    struct MarchingArmy {
        power: usize,
        from: usize,
        to: usize,
        arm: Arm,
        troops: Troops,
        gear: Store,
        staff: Staff,
        /// Whether it is the commander-in-chief's army.
        chief: bool,
        /// The share of its camp that a battle has left.
        camp: f64 = "share",
        /// It has had this month's battle.
        fought: bool,
    }

    struct Campaign {
        seed: u64,
        /// The months that have passed.
        month: u32 = "count::<_, 0, 1_000_000>",
        stage: Stage,
        commanderies: Vec<Commandery>,
        powers: [Power; POWERS + 1],
        officers: Vec<Officer>,
        armies: Vec<MarchingArmy>,
        grain_price: f64 = "positive",
        /// The battles that the player has had.
        battles: u32 = "count::<_, 0, 1_000_000_000>",
        ledger: Vec<LedgerEntry>,
        news: Vec<News>,
        /// The report of the last month.
        report: Option<MonthReport>,
    }
}

impl Campaign {
    pub fn new(tables: &Tables, seed: u64) -> Self {
        let rules = &tables.expedition.rules;
        let powers = std::array::from_fn(|power| {
            let mut store = Store::default();
            rules
                .powers
                .get(power)
                .into_iter()
                .flat_map(|own| &own.stock)
                .for_each(|(&good, &amount)| store[good] = amount.into());
            let allied = |other: usize| {
                rules
                    .powers
                    .get(power + other)
                    .filter(|_| power == PLAYER || other == PLAYER)
                    .map_or(0, |ally| ally.allied)
            };
            Power {
                store,
                has_engines: false,
                allied_until: std::array::from_fn(allied),
                spies: Vec::new(),
            }
        });
        Self {
            seed,
            month: 0,
            stage: Stage::Orders,
            commanderies: tables
                .expedition
                .sites
                .iter()
                .map(|site| Commandery::new(tables, site))
                .collect(),
            powers,
            officers: tables.warfare.officers.clone(),
            armies: Vec::new(),
            grain_price: rules.grain.price,
            battles: 0,
            ledger: Vec::new(),
            news: Vec::new(),
            report: None,
        }
    }

    /// Checks a campaign that was read from a file.
    pub fn check(&self) -> Result<(), String> {
        check_map(
            &self.commanderies.iter().map(|commandery| commandery.site.clone()).collect::<Vec<_>>(),
        )?;
        let (places, reported) =
            (self.commanderies.len(), self.report.iter().flat_map(|report| &report.news));
        let stores = self
            .powers
            .iter()
            .map(|power| &power.store)
            .chain(self.armies.iter().map(|army| &army.gear));
        let mut amounts = stores
            .chain(self.commanderies.iter().map(|commandery| &commandery.boats))
            .flat_map(|store| store.0);
        let is_sound = amounts.all(|amount| amount <= MOST)
            && self.commanderies.iter().all(|each| {
                each.owner <= REBELS
                    && each.people <= MOST
                    && each.leanings.iter().all(|hold| hold.is_finite())
            })
            && self.powers.iter().flat_map(|power| &power.spies).all(|&(place, _)| place < places)
            && self.news.iter().chain(reported).all(|news| news.is_within(places))
            && self.armies.iter().all(|army| {
                army.power < POWERS
                    && army.from.max(army.to) < places
                    && army.staff.members().all(|officer| officer < self.officers.len())
            });
        is_sound
            .then_some(())
            .ok_or("its expedition names what is not there, or holds too much".into())
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won | Stage::Lost)
    }

    /// The year, and the month from 1.
    pub fn date(&self, tables: &Tables, months_passed: u32) -> (u32, u32) {
        let rules = &tables.expedition.rules;
        let months = (rules.first_month - 1).saturating_add(months_passed);
        (rules.first_year + months / 12, months % 12 + 1)
    }

    pub fn held_by(&self, power: usize) -> impl Iterator<Item = (usize, &Commandery)> {
        self.commanderies
            .iter()
            .enumerate()
            .filter(move |(_, commandery)| commandery.owner == power)
    }

    /// A power's capital, or `None` once it has fallen.
    pub fn capital(&self, power: usize) -> Option<usize> {
        self.held_by(power)
            .find(|(_, own)| own.site.capital && own.site.power as usize == power)
            .map(|(place, _)| place)
    }

    pub fn are_allies(&self, power: usize, other: usize) -> bool {
        self.powers[power].allied_until.get(other).is_some_and(|&until| self.month < until)
    }

    pub fn army_at(&self, place: usize) -> Option<&MarchingArmy> {
        self.armies.iter().find(|army| army.to == place)
    }
}
