//! The tables of the expedition (征战).

pub(crate) mod commanderies;
pub(crate) mod goods;
pub(crate) mod rules;
pub(crate) mod siege;

use std::sync::Arc;

pub(crate) use self::{
    commanderies::{Feature, Site, Temper},
    goods::{Good, Making, Wartime},
    rules::CampaignRules,
    siege::{Combo, SiegeRules, Stratagem},
};
use super::{battle_rules::BattleRules, reader::Reader, warfare::Warfare};

/// The player's, then three rivals.
pub(crate) const POWERS: usize = 4;

#[derive(Debug, PartialEq)]
pub(crate) struct Expedition {
    pub rules: CampaignRules,
    pub siege: Arc<SiegeRules>,
    pub sites: Vec<Site>,
    /// In the order of `Good::equipment`.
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

    /// `None` for what is not equipment.
    pub fn making(&self, good: Good) -> Option<&Making> {
        self.making.iter().find(|making| making.good == good)
    }
}
