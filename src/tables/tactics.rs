//! `tactics.csv`: what a tower run may choose between floors.

use serde::{Deserialize, Serialize};

use super::{bounds::up_to, sheet::Sheet, source::Reader};

pub(crate) const FILE: &str = "tactics.csv";
pub(super) const COLUMNS: [&str; 6] =
    ["name_zh", "name_en", "stat", "operation", "value", "target"];
pub(crate) const MAX_TACTICS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Stat {
    Melee,
    Ranged,
    /// Both weapons.
    Damage,
    Health,
    DamageTaken,
    AttackSpeed,
    Range,
    March,
    Income,
    FreeRerolls,
    Repair,
}

impl Stat {
    const NAMES: [(&str, Self); 11] = [
        ("melee", Self::Melee),
        ("ranged", Self::Ranged),
        ("damage", Self::Damage),
        ("health", Self::Health),
        ("damage_taken", Self::DamageTaken),
        ("attack_speed", Self::AttackSpeed),
        ("range", Self::Range),
        ("march", Self::March),
        ("income", Self::Income),
        ("free_rerolls", Self::FreeRerolls),
        ("repair", Self::Repair),
    ];

    /// Whether `add` adds an amount. For the others it adds a share: 0.2 is +20%.
    pub fn is_amount(self) -> bool {
        matches!(self, Self::Income | Self::FreeRerolls | Self::Repair)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Operation {
    Add,
    Multiply,
}

/// Whom a blow must hit for the tactic to count. `Soldier` leaves out elites.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Target {
    Any,
    Soldier,
    Elite,
    Castle,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tactic {
    pub name_zh: String,
    pub name_en: String,
    pub stat: Stat,
    pub operation: Operation,
    #[serde(deserialize_with = "up_to::<_, 1000>")]
    pub value: f64,
    pub target: Target,
    /// Build points after each cleared floor, besides its effect.
    #[serde(default)]
    pub points: u16,
}

/// In order of their Chinese names, so that the rows' order changes no offer.
pub(super) fn read(reader: &Reader) -> Option<Vec<Tactic>> {
    let operations = [("add", Operation::Add), ("multiply", Operation::Multiply)];
    let targets = [
        ("any", Target::Any),
        ("soldier", Target::Soldier),
        ("elite", Target::Elite),
        ("castle", Target::Castle),
    ];
    let sheet = Sheet::open_with(reader, FILE, &COLUMNS, &["points"])?;
    let rows = sheet.keyed("name_zh", |row| {
        let (name_zh, name_en) = (row.name("name_zh"), row.name("name_en"));
        let (stat, operation) =
            (row.choice("stat", &Stat::NAMES), row.choice("operation", &operations));
        let (value, target) = (row.decimal("value", 0.0..=1000.0), row.choice("target", &targets)?);
        if target != Target::Any && !matches!(stat?, Stat::Melee | Stat::Ranged | Stat::Damage) {
            row.reject("target", "any, since only melee, ranged and damage have a target");
        }
        let points =
            if row.text("points").is_empty() { 0 } else { row.whole("points", 0..=1000) as u16 };
        Some((
            name_zh.clone(),
            Tactic { name_zh, name_en, stat: stat?, operation: operation?, value, target, points },
        ))
    });
    if rows.len() > MAX_TACTICS {
        return reader
            .accept(FILE, Err(format!("has more than the limit of {MAX_TACTICS} tactics")));
    }
    Some(rows.into_values().collect())
}
