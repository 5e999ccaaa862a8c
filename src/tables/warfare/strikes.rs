//! `strikes.csv`: the arts that officers know from the start.

use crate::tables::{bounds::*, choice, numbers, reader::Reader, sheet::Sheet};

pub(crate) const FILE: &str = "strikes.csv";
pub(crate) const COLUMNS: [&str; 8] =
    ["name_zh", "name_en", "power", "cost", "style", "range", "effect", "strength"];

choice!(
    /// 风格: the nature of its damage.
    Style {
        Physical "physical" "刚猛",
        Magical "magical" "阴柔",
        Fire "fire" "烈阳",
        Piercing "piercing" "锐利",
    }
);

choice!(
    /// 范围: whom it hits.
    Reach { Single "single" "单体", Line "line" "直线", Fan "fan" "扇形", Ring "ring" "环身" }
);

choice!(
    /// Each says what a strike's `strength` means.
    StrikeEffect {
        None "none" "无",
        /// The factor on a victim who is nearly dead.
        Rend "rend" "撕裂",
        /// Nothing.
        Execute "execute" "斩杀",
        /// Added to the chance.
        KnockDown "knock_down" "击倒",
        /// The factor on his splash power.
        Splash "splash" "击飞",
        /// The share of the blow that is healed.
        Heal "heal" "回血",
        /// The same, and what is left over raises the fallen.
        Revive "revive" "复生",
        /// The fatigue added.
        Tire "tire" "疲敌",
        /// The points taken from each resistance.
        Strip "strip" "破抗",
    }
);

numbers! {
    struct Strike {
        name_zh: String,
        name_en: String,
        power: f64 = "positive",
        /// In 真气.
        cost: u32 = "whole",
        style: Style,
        reach: Reach,
        effect: StrikeEffect,
        strength: f64 = "up_to::<_, 60_000>",
    }
}

pub(super) fn read(reader: &Reader) -> Option<Vec<Strike>> {
    let rows = Sheet::open(reader, FILE, &COLUMNS)?.keyed("name_zh", |row| {
        let strike = Strike {
            name_zh: row.name("name_zh"),
            name_en: row.name("name_en"),
            power: row.decimal("power", 1.0..=100_000.0),
            cost: row.whole("cost", 0..=60_000),
            style: row.pick("style").unwrap_or(Style::Physical),
            reach: row.pick("range").unwrap_or(Reach::Single),
            effect: row.pick("effect").unwrap_or(StrikeEffect::None),
            strength: row.decimal("strength", 0.0..=60_000.0),
        };
        Some((strike.name_zh.clone(), strike))
    });
    Some(rows.into_values().collect())
}
