//! A soldier's formula, term by term.

use crate::{
    rules::{build::Build, stats::StatSources},
    tables::ticks::seconds,
};

/// A stat as a product. Names are keys of the translations.
pub(super) struct Product {
    pub stat: &'static str,
    pub terms: Vec<(&'static str, f64)>,
    pub value: f64,
    /// The least that the stat can be, whatever the terms.
    pub floor: Option<f64>,
}

pub(super) fn products(stat_sources: &StatSources, build: &Build) -> Vec<Product> {
    let (StatSources { formula, training, boost, .. }, panel, factors) =
        (stat_sources, stat_sources.panel(build), stat_sources.factors(build));
    let (attack, rank) = (
        ("identity", factors.stats.attack),
        [("command", factors.command), ("stars", factors.stars)],
    );
    let product = |stat, terms: &[_], mode: f64, value| {
        let boosted = (mode != 1.0).then_some(("mode", mode));
        Product { stat, terms: terms.iter().copied().chain(boosted).collect(), value, floor: None }
    };
    let interval = [("base", formula.interval), ("slowness", factors.slowness)];
    vec![
        product(
            "melee",
            &[("training", training.blade), attack, ("blade", factors.blade), rank[0], rank[1]],
            boost.melee,
            panel.melee,
        ),
        product(
            "ranged",
            &[("training", training.bow), attack, ("bow", factors.bow), rank[0], rank[1]],
            boost.ranged,
            panel.ranged,
        ),
        product(
            "health",
            &[("training", training.shield), ("bulk", factors.bulk), rank[0], rank[1]],
            boost.health,
            panel.health,
        ),
        product(
            "quickness",
            &[
                ("training", training.horse),
                ("horse", factors.haste),
                ("identity", factors.stats.attack_rate),
            ],
            boost.attack_speed,
            factors.attack_speed,
        ),
        Product {
            floor: Some(seconds(formula.shortest_interval.0)),
            ..product("interval", &interval, 1.0, panel.interval)
        },
        product(
            "speed",
            &[
                ("base", formula.march_speed),
                ("horse", factors.stride),
                ("scale", formula.march_scale),
            ],
            boost.march,
            panel.speed,
        ),
    ]
}
