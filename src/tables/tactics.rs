//! `tactics.csv`: what a tower run may choose between floors.

use serde::{Deserialize, Serialize};

use super::{
    Choice,
    reader::Reader,
    schema::{Kind, Table, columns, words},
    sheet::{Row, Sheet},
    traits::{self, Against, Change, Effect, Operation, Sides, Stat, Target, Trait, Trigger, Whom},
};

pub(crate) const FILE: &str = "tactics.csv";
pub(crate) const MAX_TACTICS: usize = 200;

pub(crate) const TABLE: Table = Table::csv(
    FILE,
    1,
    ["What a tower run may choose between floors.", "通天塔层间可选的战术。"],
    columns! {
        name_zh: Text, "Its Chinese name, by which traits.csv refers to it." "中文名，traits.csv 据此引用。";
        name_en: Text, "Its English name. The game words the effect itself." "英文名。效果说明由游戏生成。";
        stat: (Optional(&Kind::Choice(|| words(stats().into_iter().map(|(word, _)| word))))),
            "What it changes. A tactic with rows in traits.csv may leave stat to target empty."
            "改变的属性。在 traits.csv 中有行的战术可将 stat 至 target 留空。";
        operation: (Optional(&Kind::choice::<Operation>())),
            "Whether value is added or multiplies." "value 是相加还是相乘。";
        value: (Optional(&Decimal)) [0, 1000],
            "The size of the change. Added to a soldier's stat, 0.2 is +20%." "变化量。加在士兵属性上时，0.2 即 +20%。";
        target: (Optional(&Kind::choice::<Against>())),
            "Whom a blow must hit for it to count. Only melee, ranged and damage take other than any."
            "攻击何种目标时生效。只有 melee、ranged、damage 可填 any 以外的值。";
        points: Whole [0, 1000] as Points = "0", "What it pays after each cleared floor." "每过一层额外给的建造点。";
    },
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tactic {
    pub name_zh: String,
    pub name_en: String,
    /// The trait of its own row comes first, then its rows of `traits.csv`.
    pub traits: Vec<Trait>,
    /// It pays these build points after each cleared floor, besides its traits.
    pub points: u16,
}

/// They come in order of their Chinese names, so that the rows' order changes no offer.
pub(super) fn read(reader: &Reader) -> Option<Vec<Tactic>> {
    let sheet = Sheet::open(reader, &TABLE)?;
    let rows = sheet.rows_by_key("name_zh", |row| {
        let (name_zh, name_en) = (row.name("name_zh"), row.name("name_en"));
        // The cells of its own trait are the ones that may be empty.
        let has_own = TABLE.kind.fields().any(|field| {
            matches!(field.kind, Kind::Optional(_)) && !row.text(field.name).is_empty()
        });
        let traits = if has_own { own_trait(row).map(|own| vec![own]) } else { Some(Vec::new()) };
        let points = row.whole("points") as u16;
        Some((name_zh.clone(), Tactic { name_zh, name_en, traits: traits?, points }))
    });
    if rows.len() > MAX_TACTICS {
        return reader
            .ok_or_report(FILE, Err(format!("has more than the limit of {MAX_TACTICS} tactics")));
    }
    Some(rows.into_values().collect())
}

/// The repair between floors is no `Stat`, but a tactic can change it too.
fn stats() -> Vec<(&'static str, Option<Stat>)> {
    Stat::ALL.iter().map(|&stat| (stat.names()[0], Some(stat))).chain([("repair", None)]).collect()
}

/// A tactic that changes one stat, or the repair between floors, needs no row of `traits.csv`.
fn own_trait(row: &Row) -> Option<Trait> {
    let stat = row.choice("stat", &stats());
    let (operation, value) = (row.pick("operation"), row.decimal("value"));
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

/// A tactic may get all its traits from `traits.csv`, so this must wait until that is read.
pub(super) fn report_idle(reader: &Reader, tactics: &[Tactic]) {
    for idle in tactics.iter().filter(|tactic| tactic.traits.is_empty() && tactic.points == 0) {
        let message =
            format!("{} does nothing; give it a stat, or a row in {}", idle.name_zh, traits::FILE);
        reader.ok_or_report::<()>(FILE, Err(message));
    }
}
