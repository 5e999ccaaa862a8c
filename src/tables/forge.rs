//! `forge.ron` and its three CSV tables: the self-made martial arts (自创武学).

use std::{collections::BTreeMap, fmt};

use super::{
    Choice,
    bounds::*,
    choice, numbers,
    reader::Reader,
    sheet::Sheet,
    warfare::{Reach, StrikeEffect, Style, skirmish::Pay},
};

pub(crate) const FILE: &str = "forge.ron";
pub(crate) const BANDS: &str = "forge_bands.csv";
pub(crate) const EFFECTS: &str = "forge_effects.csv";
pub(crate) const TEMPLATES: &str = "forge_templates.csv";
pub(super) const BAND_COLUMNS: [&str; 7] =
    ["weapon", "grade", "growth_from", "growth_to", "power_from", "power_to", "cost"];
pub(super) const EFFECT_COLUMNS: [&str; 4] = ["effect", "grade", "multiplier", "strength"];
pub(super) const TEMPLATE_COLUMNS: [&str; 5] = ["name_zh", "name_en", "weapon", "pool", "range"];

choice!(
    /// Their order gives their numbers in the seed.
    Weapon { Fist "fist" "拳", Sabre "sabre" "刀", Sword "sword" "剑", Spear "spear" "枪", Staff "staff" "棍", Dart "dart" "暗器" }
);

choice!(
    /// An art's grade (品阶).
    Quality { Grey "grey" "灰", Green "green" "绿", Blue "blue" "蓝", Purple "purple" "紫", Gold "gold" "金" }
);

choice!(Pool { Low "low" "低", High "high" "高" });

numbers! {
    struct ForgeRules {
        points: u32 = "count::<_, 0, 80>",
        most: u32 = "count::<_, 1, 20>",
        seed: SeedWeights,
        target_growth: [f64; 2] = "each_positive",
        initial_growth: [f64; 2] = "each_positive",
        step: f64 = "positive",
        step_luck: [f64; 2] = "each_positive",
        /// The lowest grade that draws from the high pools.
        high_from: Quality,
        styles: BTreeMap<Style, u16> = "crate::tables::unique::unique",
        /// The low pool, then the high.
        effects: [BTreeMap<StrikeEffect, u16>; 2] = "crate::tables::unique::unique_pair",
        insight: InsightRules,
        shelf: u32 = "count::<_, 1, 60>",
    }

    struct SeedWeights { dimensions: [u32; 4], weapon: u32, base: u32 }

    /// 心得
    struct InsightRules {
        start: u32 = "whole",
        create: u32 = "whole",
        improve: u32 = "whole",
        each_lock: u32 = "whole",
        skirmish: Pay,
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct PowerBand {
    pub quality: Quality,
    pub growth: [f64; 2],
    pub power: [f64; 2],
    pub cost: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Potency {
    pub multiplier: f64,
    pub strength: f64,
}

#[derive(Debug, PartialEq)]
pub(crate) struct ArtTemplate {
    pub name_zh: String,
    pub name_en: String,
    pub pool: Pool,
    pub reach: Reach,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Forge {
    pub rules: ForgeRules,
    /// By weapon, then from the lowest grade.
    pub bands: Vec<PowerBand>,
    pub potencies: BTreeMap<(StrikeEffect, Quality), Potency>,
    /// By weapon: those of the low pool, then the high, each in order of name. Neither pool is empty.
    pub templates: Vec<Vec<ArtTemplate>>,
}

impl Forge {
    pub(super) fn read(reader: &Reader) -> Option<Self> {
        let (rules, bands) = (reader.ron(FILE), read_bands(reader));
        let (potencies, templates) = (read_potencies(reader), read_templates(reader));
        let forge =
            Self { rules: rules?, bands: bands?, potencies: potencies?, templates: templates? };
        reader.accept(FILE, forge.check()).map(|()| forge)
    }

    fn check(&self) -> Result<(), String> {
        let rules = &self.rules;
        if rules.points > 4 * rules.most {
            return Err("expected no more points than four dimensions can hold".into());
        }
        if ![rules.initial_growth, rules.target_growth].as_flattened().is_sorted()
            || !rules.step_luck.is_sorted()
        {
            return Err(
                "expected each range to rise, and initial_growth to end below target_growth".into(),
            );
        }
        if (rules.target_growth[1] - rules.initial_growth[0]) / rules.step > 200.0 {
            return Err("allows more than the limit of 200 improvements".into());
        }
        if rules.styles.values().all(|&weight| weight == 0) {
            return Err("expected a style with some weight".into());
        }
        for (pool, lowest) in rules.effects.iter().zip([Quality::Grey, rules.high_from]) {
            if pool.values().all(|&weight| weight == 0) {
                return Err("expected an effect with some weight in each pool".into());
            }
            if let Some(effect) =
                pool.keys().find(|&&effect| self.potency(effect, lowest).is_none())
            {
                return Err(format!("{effect:?} needs a row of {EFFECTS} at {lowest} or below"));
            }
        }
        Ok(())
    }

    pub fn bands_of(&self, weapon: Weapon) -> &[PowerBand] {
        &self.bands[weapon as usize * Quality::ALL.len()..][..Quality::ALL.len()]
    }

    /// Of the effect's highest grade that is not above this one.
    pub fn potency(&self, effect: StrikeEffect, quality: Quality) -> Option<Potency> {
        self.potencies
            .range((effect, Quality::Grey)..=(effect, quality))
            .next_back()
            .map(|(_, potency)| *potency)
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct BandKey(Weapon, Quality);

impl fmt::Display for BandKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {}", self.1, self.0)
    }
}

fn read_bands(reader: &Reader) -> Option<Vec<PowerBand>> {
    let sheet = Sheet::open(reader, BANDS, &BAND_COLUMNS)?;
    let rows = sheet.keyed("grade", |row| {
        let (weapon, quality, from) =
            (row.pick("weapon"), row.pick("grade"), row.decimal("growth_from", 0.0..=10_000.0));
        let growth = [from, row.decimal("growth_to", from + 1.0..=10_001.0)];
        let least = row.decimal("power_from", 1.0..=10_000.0);
        let (power, cost) =
            ([least, row.decimal("power_to", least..=10_000.0)], row.whole("cost", 0..=60_000));
        Some((BandKey(weapon?, quality?), PowerBand { quality: quality?, growth, power, cost }))
    });
    let keys = Weapon::ALL
        .iter()
        .flat_map(|&weapon| Quality::ALL.iter().map(move |&quality| BandKey(weapon, quality)));
    let bands = sheet.every("grade", keys, rows)?;
    let joined = |bands: &[PowerBand]| {
        bands.array_windows().all(|[lower, upper]| lower.growth[1] == upper.growth[0])
    };
    let broken =
        bands.chunks(Quality::ALL.len()).zip(Weapon::ALL).find(|(bands, _)| !joined(bands));
    let fault = broken.map(|(_, weapon)| {
        format!("{weapon}: expected each grade's growth to begin where the last one's ends")
    });
    reader.accept(BANDS, fault.map_or(Ok(bands), Err))
}

fn read_potencies(reader: &Reader) -> Option<BTreeMap<(StrikeEffect, Quality), Potency>> {
    Some(Sheet::open(reader, EFFECTS, &EFFECT_COLUMNS)?.keyed("grade", |row| {
        let (effect, quality) = (row.pick("effect"), row.pick("grade"));
        let potency = Potency {
            multiplier: row.decimal("multiplier", 0.01..=5.0),
            strength: row.decimal("strength", 0.0..=60_000.0),
        };
        Some(((effect?, quality?), potency))
    }))
}

fn read_templates(reader: &Reader) -> Option<Vec<Vec<ArtTemplate>>> {
    let rows = Sheet::open(reader, TEMPLATES, &TEMPLATE_COLUMNS)?.keyed("name_zh", |row| {
        let (name_zh, name_en) = (row.name("name_zh"), row.name("name_en"));
        let (weapon, pool, reach) =
            (row.pick::<Weapon>("weapon"), row.pick("pool"), row.pick("range"));
        Some((
            name_zh.clone(),
            (weapon?, ArtTemplate { name_zh, name_en, pool: pool?, reach: reach? }),
        ))
    });
    let mut templates: Vec<Vec<_>> = Weapon::ALL.iter().map(|_| Vec::new()).collect();
    rows.into_values().for_each(|(weapon, template)| templates[weapon as usize].push(template));
    for (own, weapon) in templates.iter_mut().zip(Weapon::ALL) {
        own.sort_by_key(|template| template.pool);
        if let Some(pool) =
            Pool::ALL.iter().find(|&&pool| own.iter().all(|template| template.pool != pool))
        {
            return reader.accept(
                TEMPLATES,
                Err(format!("missing a template of {weapon} in the {pool} pool")),
            );
        }
    }
    Some(templates)
}
