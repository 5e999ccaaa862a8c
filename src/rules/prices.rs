//! What cards and rerolls cost.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::tables::{
    content::Content,
    glyph::{Glyph, Spelling},
    map::Face,
    shop_rules::ShopRules,
    tile_shape::Shape,
    traits::{Change, Effect, Trait, Trigger},
};

/// The limit on a stored count. It is far more than a run could buy.
const MAX_COUNT: u32 = 1_000_000;

/// This limit keeps the exact arithmetic quick. Even at 1% a time, a price is out of reach long before.
const MAX_GROWTHS: u32 = 2000;

/// A card in the hand. Its price is fixed when it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Card {
    pub face: Face,
    pub price: u32,
}

impl Card {
    /// The card after the traits with that trigger have changed its price. 粮 stays free.
    pub fn repriced(self, traits: &[Trait], trigger: Trigger) -> Self {
        let Face::Tile(glyph, _) = self.face else { return self };
        let changes = traits.iter().filter(|each| each.trigger == trigger).filter_map(|each| {
            match &each.effect {
                Effect::Price { change, characters: Spelling(only) }
                    if only.is_empty() || only.contains(&glyph) =>
                {
                    Some(*change)
                }
                _ => None,
            }
        });
        Self { price: Change::total(self.price.into(), changes).round() as u32, ..self }
    }
}

/// How much has been bought so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Purchases {
    by_shape: [u32; Shape::COUNT],
    by_glyph: BTreeMap<Glyph, u32>,
    rerolls: u32,
}

impl Purchases {
    pub fn count_card(&mut self, glyph: Glyph, shape: Shape) {
        self.by_shape[shape.index()] += 1;
        *self.by_glyph.entry(glyph).or_default() += 1;
    }

    /// Checks counts that were read from a file.
    pub fn check(&self) -> Result<(), String> {
        let mut counts = self.by_shape.iter().chain(self.by_glyph.values()).chain([&self.rerolls]);
        if counts.all(|&count| count <= MAX_COUNT) {
            Ok(())
        } else {
            Err("it counts too many purchases".into())
        }
    }

    pub fn count_reroll(&mut self) {
        self.rerolls += 1;
    }

    pub fn price(&self, shop: &ShopRules, content: &Content, face: Face) -> u32 {
        let Face::Tile(glyph, shape) = face else { return 0 };
        let openings = if shape.is_fork() { shop.three_openings } else { shop.two_openings };
        let character =
            if content.is_name(glyph) { shop.name_character } else { shop.basic_character };
        let bought = self.by_glyph.get(&glyph).copied().unwrap_or(0);
        let counted = |count: u32| count.min(shop.growth_cap.unwrap_or(u32::MAX)).min(MAX_GROWTHS);
        grown(openings, shop.growth_percent, counted(self.by_shape[shape.index()]))
            .saturating_add(grown(character, shop.growth_percent, counted(bought)))
    }

    pub fn reroll_price(&self, shop: &ShopRules) -> u32 {
        let climb = self.rerolls.saturating_mul(shop.reroll_step.into());
        climb.saturating_add(shop.first_reroll.into()).min(shop.dearest_reroll.into())
    }
}

/// floor(base × (percent ÷ 100)^times), exactly: long multiplication in base 100.
pub(super) fn grown(base: u16, percent: u32, times: u32) -> u32 {
    let mut whole = u64::from(base);
    // The lowest digit comes first. Each multiplication adds one digit below the point.
    let mut fraction: Vec<u32> = Vec::new();
    for _ in 0..times {
        let mut carry = 0;
        for digit in &mut fraction {
            let product = *digit * percent + carry;
            (*digit, carry) = (product % 100, product / 100);
        }
        let product = whole * u64::from(percent) + u64::from(carry);
        fraction.push((product % 100) as u32);
        whole = product / 100;
        if whole > u64::from(u32::MAX) {
            return u32::MAX;
        }
    }
    whole as u32
}
