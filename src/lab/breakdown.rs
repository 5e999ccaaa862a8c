//! Why a batch of battles went as it did, from their chronicles.

use std::collections::BTreeMap;

use serde::Serialize;

use super::statistics::{Rate, mean};
use crate::{
    record::{Chronicle, Deeds, Side},
    tables::glyph::Identity,
};

/// Counts, damage, kills and purchases are means over the battles.
#[derive(Serialize)]
pub(crate) struct Breakdown {
    pub ours: Vec<Troop>,
    pub theirs: Vec<Troop>,
    pub purchases_before: f64,
    pub purchases_after: f64,
    /// The share of our arrows whose target had fallen when they came down.
    pub arrows_lost: f64,
    /// The wins among the battles in which our castle was hit first.
    pub comebacks: Rate,
}

#[derive(Serialize)]
pub(crate) struct Troop {
    pub identity: String,
    pub count: f64,
    pub damage: f64,
    pub kills: f64,
}

impl Breakdown {
    /// Each chronicle comes with whether its battle was won.
    pub fn of<'a>(runs: impl Iterator<Item = (&'a Chronicle, bool)> + Clone) -> Self {
        let chronicles = runs.clone().map(|(chronicle, _)| chronicle);
        let battles = chronicles.clone().count().max(1) as f64;
        let mean_of =
            |of: fn(&Chronicle) -> u32| mean(chronicles.clone().map(|each| of(each).into()));
        let troops = |side: Side| {
            let mut all = BTreeMap::<Identity, Vec<Deeds>>::new();
            for (&identity, &deeds) in
                chronicles.clone().flat_map(|each| &each.troops[side as usize])
            {
                all.entry(identity).or_default().push(deeds);
            }
            let troop = |(identity, deeds): (Identity, Vec<Deeds>)| {
                let each = |of: fn(&Deeds) -> f64| deeds.iter().map(of).sum::<f64>() / battles;
                Troop {
                    identity: identity.to_string(),
                    count: each(|deeds| deeds.count.into()),
                    damage: each(|deeds| deeds.damage),
                    kills: each(|deeds| deeds.kills.into()),
                }
            };
            all.into_iter().map(troop).collect()
        };
        let behind = runs.filter(|(chronicle, _)| chronicle.our_castle_was_hit_first());
        Self {
            ours: troops(Side::Ours),
            theirs: troops(Side::Theirs),
            purchases_before: mean_of(|each| each.purchases[0]),
            purchases_after: mean_of(|each| each.purchases[1]),
            arrows_lost: mean_of(|each| each.lost_arrows[0])
                / mean_of(|each| each.arrows[0]).max(f64::EPSILON),
            comebacks: Rate::pooled(behind.map(|(_, won)| Rate { hits: won.into(), tries: 1 })),
        }
    }
}
