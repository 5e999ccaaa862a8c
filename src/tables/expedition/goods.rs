//! `equipment.csv`: where each kind of equipment is made, what it costs, and how it wears out.

use super::Feature;
use crate::tables::{choice, reader::Reader, sheet::Sheet};

pub(crate) const FILE: &str = "equipment.csv";
pub(crate) const COLUMNS: [&str; 11] = [
    "good",
    "price",
    "output",
    "per_trade",
    "needs_trait",
    "needs_trade",
    "wartime",
    "wear",
    "becomes",
    "salvage",
    "afloat",
];

choice!(
    /// All that a power counts. Equipment is counted in the men whom it serves.
    Good {
        Men "men" "兵员",
        Coin "coin" "钱",
        Grain "grain" "粮",
        Arms "arms" "兵甲",
        Armour "armour" "重装",
        Horses "horses" "马匹",
        Engines "engines" "战具",
        Sampans "sampans" "板舢",
        Rams "rams" "蒙冲",
        Towers "towers" "楼船",
    }
);

impl Good {
    pub const GEAR: [Self; 4] = [Self::Arms, Self::Armour, Self::Horses, Self::Engines];
    /// From the worst.
    pub const BOATS: [Self; 3] = [Self::Sampans, Self::Rams, Self::Towers];

    pub fn equipment() -> impl Iterator<Item = Self> {
        Self::GEAR.into_iter().chain(Self::BOATS)
    }
}

choice!(
    /// Whether it can be made where there is fighting.
    Wartime {
        Yes "yes" "可",
        No "no" "不可",
        /// Only on a river.
        River "river" "沿河",
        /// By a clever commander or adviser, whatever the trade.
        Staff "staff" "智将",
    }
);

#[derive(Debug, PartialEq)]
pub(crate) struct Making {
    pub good: Good,
    pub price: f64,
    /// One order makes `output`, and `per_trade` for each point of trade.
    pub output: u32,
    pub per_trade: u32,
    pub needs_feature: Option<Feature>,
    pub needs_trade: u32,
    pub wartime: Wartime,
    /// The share that wears out in a month, and how much of what each one leaves.
    pub wear: f64,
    pub becomes: Good,
    pub salvage: f64,
    /// On the attack of an army in these boats.
    pub afloat: f64,
}

pub(super) fn read(reader: &Reader) -> Option<Vec<Making>> {
    let sheet = Sheet::open(reader, FILE, &COLUMNS)?;
    let rows = sheet.keyed("good", |row| {
        let good = row.pick("good");
        if good.is_some_and(|good| good < Good::Arms) {
            row.reject("good", "equipment, not men, coin or grain");
        }
        let making = Making {
            good: good.unwrap_or(Good::Arms),
            price: row.decimal("price", 0.0..=1000.0),
            output: row.whole("output", 0..=1_000_000),
            per_trade: row.whole("per_trade", 0..=10_000),
            needs_feature: (!row.text("needs_trait").is_empty())
                .then(|| row.pick("needs_trait"))
                .flatten(),
            needs_trade: row.whole("needs_trade", 0..=100),
            wartime: row.pick("wartime").unwrap_or(Wartime::No),
            wear: row.decimal("wear", 0.0..=1.0),
            becomes: row
                .choice(
                    "becomes",
                    &[("coin", Good::Coin), ("grain", Good::Grain), ("arms", Good::Arms)],
                )
                .unwrap_or(Good::Coin),
            salvage: row.decimal("salvage", 0.0..=1.0),
            afloat: row.decimal("afloat", 0.01..=10.0),
        };
        Some((good?, making))
    });
    sheet.every("good", Good::equipment(), rows)
}
