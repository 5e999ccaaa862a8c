//! A soldier's formula, term by term.

use crate::{
    client::text::{TextKey, key},
    rules::{build::Build, stats::StatSources},
    tables::ticks::seconds,
};

/// A stat as a product.
pub(super) struct Product {
    pub stat: TextKey,
    pub terms: Vec<(TextKey, f64)>,
    pub value: f64,
    /// The least that the stat can be, whatever the terms.
    pub floor: Option<f64>,
}

pub(super) fn products(stat_sources: &StatSources, build: &Build) -> Vec<Product> {
    let (StatSources { formula, training, boost, .. }, stats, factors) =
        (stat_sources, stat_sources.stats(build), stat_sources.factors(build));
    let (attack, rank) = (
        (key!("ed-term-identity"), factors.stats.attack),
        [(key!("ed-term-command"), factors.command), (key!("ed-term-stars"), factors.stars)],
    );
    let product = |stat, terms: &[_], mode: f64, value| {
        let boosted = (mode != 1.0).then_some((key!("ed-term-mode"), mode));
        Product { stat, terms: terms.iter().copied().chain(boosted).collect(), value, floor: None }
    };
    let interval =
        [(key!("ed-term-base"), formula.interval), (key!("ed-term-slowness"), factors.slowness)];
    vec![
        product(
            key!("ed-melee"),
            &[
                (key!("ed-term-training"), training.blade),
                attack,
                (key!("ed-term-blade"), factors.blade),
                rank[0],
                rank[1],
            ],
            boost.melee,
            stats.melee,
        ),
        product(
            key!("ed-ranged"),
            &[
                (key!("ed-term-training"), training.bow),
                attack,
                (key!("ed-term-bow"), factors.bow),
                rank[0],
                rank[1],
            ],
            boost.ranged,
            stats.ranged,
        ),
        product(
            key!("ed-health"),
            &[
                (key!("ed-term-training"), training.shield),
                (key!("ed-term-bulk"), factors.bulk),
                rank[0],
                rank[1],
            ],
            boost.health,
            stats.health,
        ),
        product(
            key!("ed-quickness"),
            &[
                (key!("ed-term-training"), training.horse),
                (key!("ed-term-horse"), factors.haste),
                (key!("ed-term-identity"), factors.stats.attack_rate),
            ],
            boost.attack_speed,
            factors.attack_speed,
        ),
        Product {
            floor: Some(seconds(formula.shortest_interval.0)),
            ..product(key!("ed-interval"), &interval, 1.0, stats.interval)
        },
        product(
            key!("ed-speed"),
            &[
                (key!("ed-term-base"), formula.march_speed),
                (key!("ed-term-horse"), factors.stride),
                (key!("ed-term-scale"), formula.march_scale),
            ],
            boost.march,
            stats.speed,
        ),
    ]
}
