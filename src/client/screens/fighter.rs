//! A soldier at work, with his numbers under him: what the codex, the generals and a recruit show.

use bevy::prelude::*;

use crate::{
    client::{
        account::Account,
        text::key,
        ui::{Gauge, Kit, Parent, palette},
    },
    rules::{build::Build, stats::StatSources},
    tables::{
        content::Content,
        glyph::{Glyph, Identity, Spelling},
    },
};

const STAGE_HEIGHT: f32 = 86.0;

impl Kit<'_> {
    /// His numbers are at the player's own training, and his bars against the best of every identity.
    pub(super) fn fighter(
        &self,
        parent: &mut Parent,
        account: &Account,
        identity: Identity,
        width: f32,
    ) {
        let (tables, words, art) = (account.tables(), &self.words, &self.art);
        let (content, levels) = (&tables.content, account.profile().levels);
        let owned = account.profile().roster.generals.iter();
        let stars = owned.map(|(&general, owned)| (general, owned.stars)).collect();
        let sources = StatSources::trained(tables, levels, levels[3], &stars);
        let numbers = |identity| {
            let stats =
                sources.stats(&Build::spelled(content, &Spelling(parts_of(content, identity))));
            [stats.damage_per_second(), stats.health, stats.range].map(f64::round)
        };
        let all: Vec<_> = content.identities().into_iter().map(numbers).collect();
        let own = numbers(identity);
        let icons = [
            (&art.sword, palette::ROAD),
            (&art.heart, palette::VERMILION),
            (&art.bow, palette::JADE),
        ];
        let gauges = icons.into_iter().enumerate().filter(|&(stat, _)| own[stat] > 0.0).map(
            |(stat, (icon, colour))| {
                let best = all.iter().map(|each| each[stat]).fold(own[stat], f64::max);
                Gauge::new(icon, colour, words.amount(own[stat])).filled(own[stat] / best)
            },
        );
        let [damage, health, range] = own.map(|number| words.amount(number));
        let detail = words.with(
            key!("fighter-detail"),
            &[("damage", &damage), ("health", &health), ("range", &range)],
        );
        parent.spawn(self.duel(
            content,
            &parts_of(content, identity),
            Vec2::new(width, STAGE_HEIGHT),
        ));
        self.gauges(parent, &format!("stats-{identity}"), gauges, detail);
    }
}

/// The fewest characters that make him.
fn parts_of(content: &Content, identity: Identity) -> Vec<Glyph> {
    match identity {
        Identity::Plain => Vec::new(),
        Identity::Combination(id) => content.combination(id).map_or(id.0, |row| row.parts).0.into(),
        Identity::General(id) => id.halves().into(),
    }
}
