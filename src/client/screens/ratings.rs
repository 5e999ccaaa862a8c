//! The numbers of an army type and of an officer's strike, as several screens show them.

use bevy::prelude::*;

use crate::{
    client::{
        text::key_of,
        ui::{Gauge, Kit, Parent, TextSize, palette},
    },
    tables::warfare::{Equipment, Strike, WarRules},
};

/// The most that the tables allow.
const TOP_RATING: f64 = 4.0;

impl Kit<'_> {
    pub(super) fn ratings(
        &self,
        parent: &mut Parent,
        name: &str,
        equipment: &Equipment,
        colour: Color,
    ) {
        let ratings = [
            (&self.art.sword, equipment.attack),
            (&self.art.shield, equipment.defence),
            (&self.art.horse, equipment.speed),
        ];
        let gauges = ratings.map(|(icon, rating)| {
            Gauge::new(icon, colour, rating).filled(f64::from(rating) / TOP_RATING)
        });
        self.gauges(parent, name, gauges, self.words.ratings(equipment));
    }

    pub(super) fn strike(&self, parent: &mut Parent, rules: &WarRules, strike: &Strike) {
        let (words, art) = (&self.words, &self.art);
        let gauges = [
            Gauge::new(&art.sword, palette::PLUM, strike.power.round()),
            Gauge::new(&art.drop, palette::WATER, strike.cost),
            Gauge::new(&art.flame, palette::FLAME, words.get(key_of::style(strike.style))),
            Gauge::new(&art.strike_fan, palette::ROAD, words.get(key_of::reach(strike.reach))),
        ];
        self.gauges(parent, "strike", gauges, words.strike(strike));
        let effect = words.effect(rules, strike.effect, strike.strength);
        parent.spawn(self.text(effect, TextSize::Body, palette::PLUM));
    }
}
