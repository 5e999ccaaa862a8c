//! The shelf of self-made arts, who carries them, and the 心得 that they cost.

use serde::{Deserialize, Serialize};

use super::{Denied, Profile};
use crate::{
    forge::{Art, Locks, Split, create},
    rules::random::Purpose,
    tables::{Tables, forge::Weapon, warfare::Officer},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arts {
    /// 心得 is the tables' start, and these two.
    earned: u32,
    spent: u32,
    /// Improvements ever made, which picks the next one's rolls.
    rolls: u32,
    pub shelf: Vec<Shelved>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shelved {
    pub art: Art,
    /// An officer's Chinese name. He carries at most one.
    pub holder: Option<String>,
}

impl Arts {
    pub fn insight(&self, tables: &Tables) -> u32 {
        tables.forge.rules.insight.start.saturating_add(self.earned).saturating_sub(self.spent)
    }

    pub fn earn(&mut self, insight: u32) {
        self.earned = self.earned.saturating_add(insight);
    }

    fn spend(&mut self, tables: &Tables, cost: u32) -> Result<(), Denied> {
        self.insight(tables).checked_sub(cost).ok_or(Denied::NoInsight)?;
        self.spent = self.spent.saturating_add(cost);
        Ok(())
    }

    fn at(&mut self, place: usize) -> Result<&mut Shelved, Denied> {
        self.shelf.get_mut(place).ok_or(Denied::NoSuchArt)
    }

    /// It goes last on the shelf.
    pub fn create(&mut self, tables: &Tables, weapon: Weapon, split: Split) -> Result<(), Denied> {
        let forge = &tables.forge;
        if !split.is_whole(&forge.rules) {
            return Err(Denied::PointsLeft);
        } else if self.shelf.len() >= forge.rules.shelf as usize {
            return Err(Denied::ShelfFull);
        }
        self.spend(tables, forge.rules.insight.create)?;
        self.shelf.push(Shelved { art: create(forge, weapon, split).art(), holder: None });
        Ok(())
    }

    pub fn lock(&mut self, place: usize, locks: Locks) -> Result<(), Denied> {
        self.at(place).map(|shelved| shelved.art.locks = locks)
    }

    /// He puts down any other.
    pub fn give(&mut self, place: usize, holder: Option<String>) -> Result<(), Denied> {
        self.at(place)?;
        self.shelf
            .iter_mut()
            .for_each(|shelved| _ = shelved.holder.take_if(|name| Some(&*name) == holder.as_ref()));
        self.at(place).map(|shelved| shelved.holder = holder)
    }

    pub fn discard(&mut self, place: usize) -> Result<(), Denied> {
        self.at(place)?;
        self.shelf.remove(place);
        Ok(())
    }

    /// With the art that he carries in place of his own strike.
    pub fn armed(&self, tables: &Tables, officer: &Officer) -> Officer {
        let carried =
            self.shelf.iter().find(|shelved| shelved.holder.as_ref() == Some(&officer.name_zh));
        let strike = carried
            .map_or_else(|| officer.strike.clone(), |shelved| shelved.art.strike(&tables.forge));
        Officer { strike, ..officer.clone() }
    }
}

impl Profile {
    pub fn improve_art(&mut self, tables: &Tables, place: usize) -> Result<(), Denied> {
        let Art { form, locks, .. } = self.arts.at(place)?.art;
        form.improvements.checked_sub(1).ok_or(Denied::TopLevel)?;
        self.arts.spend(tables, locks.cost(&tables.forge))?;
        let mut stream = self.battles.stream(Purpose::Forge, self.arts.rolls);
        self.arts.rolls = self.arts.rolls.wrapping_add(1);
        self.arts
            .at(place)
            .map(|shelved| shelved.art.form.improve(&tables.forge, locks, &mut stream))
    }
}
