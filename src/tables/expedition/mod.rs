//! The tables of the expedition (征战).

pub(crate) mod commanderies;
mod economy;
mod features;
pub(crate) mod goods;
mod military;
pub(crate) mod rules;
pub(crate) mod siege;
mod stratagems;

use std::sync::Arc;

pub(crate) use self::{
    commanderies::{Feature, Site, Temper},
    goods::{Good, Making, Wartime},
    rules::CampaignRules,
    siege::{Combo, SiegeRules, Stratagem},
};
use super::{battle_rules::BattleRules, reader::Reader, warfare::Warfare};

/// The player's power comes first, then three rivals.
pub(crate) const POWERS: usize = 4;

#[derive(Debug, PartialEq)]
pub(crate) struct Expedition {
    pub rules: CampaignRules,
    pub siege: Arc<SiegeRules>,
    pub sites: Vec<Site>,
    /// They are in the order of `Good::equipment`.
    pub making: Vec<Making>,
}

impl Expedition {
    pub(super) fn read(
        reader: &Reader,
        battle: Option<&BattleRules>,
        warfare: Option<&Warfare>,
    ) -> Option<Self> {
        let (rules, siege) =
            (CampaignRules::read(reader, warfare), SiegeRules::read(reader, battle));
        let (sites, making) = (commanderies::read(reader), goods::read(reader));
        Some(Self { rules: rules?, siege: Arc::new(siege?), sites: sites?, making: making? })
    }

    /// Men, coin and grain are not made, so they give `None`.
    pub fn making(&self, good: Good) -> Option<&Making> {
        self.making.iter().find(|making| making.good == good)
    }
}
