//! `tactics.csv`: what a tower run may choose between floors.

use serde::{Deserialize, Serialize};

use super::{
    Choice,
    reader::Reader,
    sheet::{Row, Sheet},
    traits::{self, Against, Change, Effect, Sides, Stat, Target, Trait, Trigger, Whom},
};

pub(crate) const FILE: &str = "tactics.csv";
pub(super) const COLUMNS: [&str; 6] =
    ["name_zh", "name_en", "stat", "operation", "value", "target"];
pub(crate) const MAX_TACTICS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tactic {
    pub name_zh: String,
    pub name_en: String,
    /// The one that its own row gives, then its rows of `traits.csv`.
    pub traits: Vec<Trait>,
    /// Build points after each cleared floor, besides its traits.
    pub points: u16,
}

/// In order of their Chinese names, so that the rows' order changes no offer.
pub(super) fn read(reader: &Reader) -> Option<Vec<Tactic>> {
    let sheet = Sheet::open_with(reader, FILE, &COLUMNS, &["points"])?;
    let rows = sheet.keyed("name_zh", |row| {
        let (name_zh, name_en) = (row.name("name_zh"), row.name("name_en"));
        let has_own = COLUMNS[2..].iter().any(|column| !row.text(column).is_empty());
        let traits = if has_own { own_trait(row).map(|own| vec![own]) } else { Some(Vec::new()) };
        let points =
            if row.text("points").is_empty() { 0 } else { row.whole("points", 0..=1000) as u16 };
        Some((name_zh.clone(), Tactic { name_zh, name_en, traits: traits?, points }))
    });
    if rows.len() > MAX_TACTICS {
        return reader
            .accept(FILE, Err(format!("has more than the limit of {MAX_TACTICS} tactics")));
    }
    Some(rows.into_values().collect())
}

/// A tactic that changes one stat, or the repair between floors, needs no row of `traits.csv`.
fn own_trait(row: &Row) -> Option<Trait> {
    let stats = Stat::ALL.iter().map(|&stat| (stat.names()[0], Some(stat)));
    let stat = row.choice("stat", &Vec::from_iter(stats.chain([("repair", None)])));
    let (operation, value) = (row.pick("operation"), row.decimal("value", 0.0..=1000.0));
    let against = row.pick("target")?;
    if against != Against::Any && !stat?.is_some_and(Stat::is_weapon) {
        row.reject("target", "any, since only melee, ranged and damage have a target");
    }
    let change = Change { operation: operation?, value };
    let (trigger, target, effect) = match stat? {
        Some(stat) => {
            (Trigger::Always, Target::Bearer, Effect::Stat { stat, change, against, lasts: None })
        }
        None => (Trigger::Win, Target::Castle(Whom::Allies), Effect::Repair(change)),
    };
    Some(Trait { id: row.text("name_zh").into(), side: Sides::Ours, trigger, target, effect })
}

/// Once `traits.csv` has been read.
pub(super) fn report_idle(reader: &Reader, tactics: &[Tactic]) {
    for idle in tactics.iter().filter(|tactic| tactic.traits.is_empty() && tactic.points == 0) {
        let message =
            format!("{} does nothing; give it a stat, or a row in {}", idle.name_zh, traits::FILE);
        reader.accept::<()>(FILE, Err(message));
    }
}
