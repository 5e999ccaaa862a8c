//! `army_types.csv`: what each type's equipment does for a soldier.

use crate::tables::{Choice, bounds::*, choice, numbers, reader::Reader, sheet::Sheet};

pub(crate) const FILE: &str = "army_types.csv";
pub(crate) const COLUMNS: [&str; 19] = [
    "type",
    "attack",
    "defence",
    "speed",
    "health",
    "piercing",
    "tiring",
    "physical",
    "missile",
    "fire_weakness",
    "knock_resistance",
    "foot",
    "rider",
    "archer",
    "charge",
    "splash",
    "engine_range",
    "engine_blast",
    "castle",
];

choice!(
    /// An army's type (部队类型).
    Arm {
        Standard "standard" "标准",
        Mobile "mobile" "机动",
        Heavy "heavy" "重装",
        Rattan "rattan" "藤甲",
        Siege "siege" "战具",
    }
);

choice!(Size {
    VerySmall "very_small" "极小",
    Small "small" "小",
    Medium "medium" "中",
    Large "large" "大",
    /// An engine: it throws fire, and keeps its distance.
    VeryLarge "very_large" "极大",
});

numbers! {
    struct Equipment {
        arm: Arm,
        attack: u32 = "count::<_, 1, 4>",
        defence: u32 = "count::<_, 1, 4>",
        speed: u32 = "count::<_, 1, 4>",
        health: f64 = "positive",
        /// The share of each blow that ignores armour.
        piercing: f64 = "share",
        tiring: f64 = "factor",
        physical: u32 = "whole",
        missile: u32 = "whole",
        fire_weakness: u32 = "whole",
        knock_resistance: u32 = "percent",
        /// A soldier is the largest of those that he is: on foot, with 骑, with 弓.
        foot: Size,
        rider: Size,
        archer: Size,
        /// On a rider's first blow after a run.
        charge: f64 = "factor",
        /// Of its riders and engines.
        splash: f64 = "factor",
        engine_range: f64 = "positive",
        /// The share of a shot that bursts on those near.
        engine_blast: f64 = "factor",
        /// On blows at a castle.
        castle: f64 = "factor",
    }
}

pub(super) fn read(reader: &Reader) -> Option<Vec<Equipment>> {
    let sheet = Sheet::open(reader, FILE, &COLUMNS)?;
    let rows = sheet.keyed("type", |row| {
        let size = |column| row.pick(column).unwrap_or(Size::Small);
        let arm = row.pick("type");
        let equipment = Equipment {
            arm: arm.unwrap_or(Arm::Standard),
            attack: row.whole("attack", 1..=4),
            defence: row.whole("defence", 1..=4),
            speed: row.whole("speed", 1..=4),
            health: row.decimal("health", 0.01..=100.0),
            piercing: row.decimal("piercing", 0.0..=1.0),
            tiring: row.decimal("tiring", 0.0..=100.0),
            physical: row.whole("physical", 0..=1000),
            missile: row.whole("missile", 0..=1000),
            fire_weakness: row.whole("fire_weakness", 0..=1000),
            knock_resistance: row.whole("knock_resistance", 0..=100),
            foot: size("foot"),
            rider: size("rider"),
            archer: size("archer"),
            charge: row.decimal("charge", 0.0..=100.0),
            splash: row.decimal("splash", 0.0..=100.0),
            engine_range: row.decimal("engine_range", 0.01..=100.0),
            engine_blast: row.decimal("engine_blast", 0.0..=100.0),
            castle: row.decimal("castle", 0.0..=100.0),
        };
        Some((arm?, equipment))
    });
    sheet.every("type", Arm::ALL.iter().copied(), rows)
}
