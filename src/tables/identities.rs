//! `identities.csv`: what each identity does to a soldier's stats.

use serde::{Deserialize, Serialize};

use super::{
    bounds::{positive, up_to},
    glyph::{Glyph, Identity},
    reader::Reader,
    sheet::Sheet,
};

pub(super) const FILE: &str = "identities.csv";
pub(super) const COLUMNS: [&str; 9] = [
    "identity",
    "attack",
    "extra_melee",
    "extra_health",
    "attack_rate",
    "reduction",
    "bow_range",
    "stance",
    "weapon",
];

/// Where a soldier stops.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Stance {
    Close,
    Hold,
    /// Holds only with more 弓 than 刀.
    ByWeapons,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct IdentityStats {
    #[serde(deserialize_with = "positive")]
    pub attack: f64,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub extra_melee: f64,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub extra_health: f64,
    #[serde(deserialize_with = "positive")]
    pub attack_rate: f64,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub reduction: f64,
    #[serde(deserialize_with = "positive")]
    pub bow_range: f64,
    pub stance: Stance,
    /// Counts as one layer for a soldier who has collected none.
    pub weapon: Option<Glyph>,
}

/// The row of each of `identities`, in that order.
pub(super) fn read(reader: &Reader, identities: &[Identity]) -> Option<Vec<IdentityStats>> {
    let keys: Vec<_> = identities.iter().map(ToString::to_string).collect();
    let names: Vec<_> = keys.iter().map(String::as_str).zip(identities.iter().copied()).collect();
    let stances =
        [("close", Stance::Close), ("hold", Stance::Hold), ("by_weapons", Stance::ByWeapons)];
    let weapons = [("none", None), ("blade", Some(Glyph::BLADE)), ("bow", Some(Glyph::BOW))];
    let sheet = Sheet::open(reader, FILE, &COLUMNS)?;
    let rows = sheet.keyed("identity", |row| {
        let identity = row.choice("identity", &names);
        let stats = IdentityStats {
            attack: row.decimal("attack", 0.001..=100.0),
            extra_melee: row.decimal("extra_melee", 0.0..=100.0),
            extra_health: row.decimal("extra_health", 0.0..=100.0),
            attack_rate: row.decimal("attack_rate", 0.001..=100.0),
            reduction: row.decimal("reduction", 0.0..=1.0),
            bow_range: row.decimal("bow_range", 1.0..=100_000.0),
            stance: row.choice("stance", &stances).unwrap_or(Stance::Close),
            weapon: row.choice("weapon", &weapons).flatten(),
        };
        Some((identity?, stats))
    });
    sheet.every("identity", identities.iter().copied(), rows)
}
