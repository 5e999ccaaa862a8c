//! A campaign's numbers, as icons and bars.

use bevy::prelude::*;

use super::wording::{CampaignWording, Forecast};
use crate::{
    client::{
        text::key_of,
        ui::{Gauge, Kit, Parent, TextSize, palette},
    },
    expedition::{CommanderyStat, OrderEffect, PLAYER, Troops},
    tables::expedition::Good,
};

impl Kit<'_> {
    /// Coin, grain, and the grain that is left over.
    pub(super) fn treasury(&self, parent: &mut Parent, wording: &CampaignWording) {
        let (campaign, art) = (wording.campaign, &self.art);
        let granary = campaign.granary(wording.tables, PLAYER);
        let grain =
            format!("{} ({})", wording.count(granary.total), wording.signed(granary.surplus));
        let gauges = [
            Gauge::new(
                &art.coin,
                Color::WHITE,
                wording.count(campaign.powers[PLAYER].store[Good::Coin]),
            ),
            Gauge::new(
                &art.grain,
                if granary.surplus < 0 { palette::VERMILION } else { palette::OCHRE },
                grain,
            ),
        ];
        self.gauges(parent, "treasury", gauges, wording.treasury());
    }

    pub(super) fn troops(
        &self,
        parent: &mut Parent,
        wording: &CampaignWording,
        name: &str,
        troops: &Troops,
        colour: Color,
    ) {
        let grade = self.words.get(key_of::grade(troops.grade(&wording.tables.expedition.rules)));
        let gauges = [
            Gauge::new(&self.art.men, colour, wording.count(troops.men())),
            Gauge::new(&self.art.sword, colour, grade),
            Gauge::new(&self.art.flag, colour, troops.morale.floor()).filled(troops.morale / 100.0),
        ];
        self.gauges(parent, name, gauges, wording.troops(troops));
    }

    pub(super) fn good(&self, good: Good, amount: String) -> Gauge {
        match good {
            Good::Coin => Gauge::new(&self.art.coin, Color::WHITE, amount),
            Good::Grain => Gauge::new(&self.art.grain, palette::OCHRE, amount),
            Good::Men => Gauge::new(&self.art.men, palette::ROAD, amount),
            _ => Gauge::of(self.words.get(key_of::good(good)), amount),
        }
    }

    pub(super) fn forecast(
        &self,
        parent: &mut Parent,
        wording: &CampaignWording,
        forecast: Forecast,
    ) {
        let gauges = forecast.changes.into_iter().map(|change| {
            let [name, amount] = wording.change(change);
            match change {
                OrderEffect::Good(good, _) => self.good(good, amount),
                OrderEffect::Stat(stat, _) => {
                    let (icon, colour) = self.stat_icon(stat);
                    Gauge::new(icon, colour, amount).named(name)
                }
            }
        });
        self.gauge_line(parent, JustifyContent::Start, gauges);
        if let Some(also) = forecast.also {
            parent.spawn(self.text(also, TextSize::Body, palette::JADE));
        }
    }

    fn stat_icon(&self, stat: CommanderyStat) -> (&Handle<Image>, Color) {
        match stat {
            CommanderyStat::Garrison => (&self.art.men, palette::ROAD),
            CommanderyStat::Training => (&self.art.sword, palette::ROAD),
            CommanderyStat::Morale => (&self.art.flag, palette::VERMILION),
            CommanderyStat::Farming => (&self.art.grain, palette::JADE),
            CommanderyStat::Trade => (&self.art.coin, Color::WHITE),
            CommanderyStat::Walls => (&self.art.wall, palette::ROAD),
            CommanderyStat::Unrest => (&self.art.flame, palette::FLAME),
        }
    }
}
