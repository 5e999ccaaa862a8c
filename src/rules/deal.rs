//! Which cards are dealt.

use std::collections::BTreeMap;

use super::{prices::Purchases, random::Stream};
use crate::tables::{
    content::Content,
    glyph::{General, Glyph},
    map::{Face, Map, Tiles},
    routes::Route,
    shop_rules::{HAND, ShopRules},
    tile_shape::Shape,
    traits::{Effect, Trait},
};

/// Weights are counted in hundredths, so that a trait can scale one of 1.
const WEIGHT_PARTS: f64 = 100.0;
/// This limit keeps the sum of the weights within a `u32`.
const GREATEST_WEIGHT: f64 = 1e7;

pub(crate) struct Dealer<'a> {
    pub shop: &'a ShopRules,
    /// Names are dealt only for these generals.
    pub generals: &'a BTreeMap<General, u8>,
    pub tiles: &'a Tiles,
    pub content: &'a Content,
    /// The army's traits, of which some may change weights.
    pub traits: &'a [Trait],
}

impl Dealer<'_> {
    pub fn face(&self, stream: &mut Stream) -> Face {
        if stream.percent(self.shop.grain_percent) {
            return Face::Grain;
        }
        let shapes = self.shop.shape_weights.iter().map(|(&shape, &weight)| (shape, weight.into()));
        let shape =
            stream.weighted(shapes).expect("the rules were checked for a shape with weight");
        let name = if stream.percent(self.shop.name_percent) { self.name(stream) } else { None };
        Face::Tile(name.unwrap_or_else(|| self.basic(stream)), shape)
    }

    fn weighed(&self, glyph: Glyph, weight: u32) -> (Glyph, u32) {
        let factors = self.traits.iter().filter_map(|each| match &each.effect {
            Effect::Weight { factor, characters } if characters.0.contains(&glyph) => Some(*factor),
            _ => None,
        });
        (
            glyph,
            (f64::from(weight) * WEIGHT_PARTS * factors.product::<f64>())
                .ceil()
                .min(GREATEST_WEIGHT) as u32,
        )
    }

    fn basic(&self, stream: &mut Stream) -> Glyph {
        let basics = self
            .shop
            .basic_weights
            .iter()
            .map(|(&glyph, &weight)| self.weighed(glyph, weight.into()));
        stream.weighted(basics).expect("the rules were checked for a basic with weight")
    }

    fn name(&self, stream: &mut Stream) -> Option<Glyph> {
        let laid = |glyph| self.tiles.iter().flatten().any(|tile| tile.glyph == glyph);
        let weighted = |half, other| {
            self.weighed(
                half,
                if laid(other) && !laid(half) { self.shop.missing_half_weight } else { 1 },
            )
        };
        let halves = self
            .content
            .general_ids()
            .filter(|id| self.generals.contains_key(id))
            .map(General::halves);
        stream.weighted(
            halves.flat_map(|[first, second]| [weighted(first, second), weighted(second, first)]),
        )
    }

    /// Puts a brought general's name on two cards of a road that `points` can pay for.
    /// Returns false, and changes nothing, if there is no such general or road.
    pub fn ensure_name(
        &self,
        hand: &mut [Face; HAND],
        map: &Map,
        points: u32,
        stream: &mut Stream,
    ) -> bool {
        let brought =
            Vec::from_iter(self.content.general_ids().filter(|id| self.generals.contains_key(id)));
        let dearer = self.shop.name_character.saturating_sub(self.shop.basic_character);
        let points = points.saturating_sub(2 * u32::from(dearer));
        // A name alone makes a poor soldier, so the road has room for two more characters if it can.
        let mut routes = map.routes(self.shop.opening_tiles(points).min(HAND - 1));
        let longest = routes.iter().map(|route| route.missing.len()).max();
        routes.retain(|route| Some(route.missing.len()) == longest);
        if brought.is_empty() || routes.is_empty() {
            return false;
        }
        let road = self.ensure_one_of(&routes, hand, map, points, stream);
        // Every branch passes the first tile, so it is left for a character that is worth stacking.
        let first = usize::from(road.len() > 2);
        let slots =
            road[first..].iter().copied().chain((0..HAND).filter(|slot| !road.contains(slot)));
        for (slot, half) in slots.zip(stream.pick(&brought).into_iter().flat_map(|id| id.halves()))
        {
            let shape = if let Face::Tile(_, shape) = hand[slot] { shape } else { Shape::UPRIGHT };
            hand[slot] = Face::Tile(half, shape);
        }
        true
    }

    /// Changes as little of the opening hand as it takes for `points` to pay for a road.
    pub fn ensure_road(
        &self,
        hand: &mut [Face; HAND],
        map: &Map,
        points: u32,
        stream: &mut Stream,
    ) {
        self.ensure_one_of(&map.routes(self.shop.opening_tiles(points)), hand, map, points, stream);
    }

    /// Returns the slots of the chosen route's cards, from the camp on.
    fn ensure_one_of(
        &self,
        routes: &[Route],
        hand: &mut [Face; HAND],
        map: &Map,
        points: u32,
        stream: &mut Stream,
    ) -> Vec<usize> {
        let mut fits: Vec<_> =
            routes.iter().map(|route| self.fit(hand, map, route, points)).collect();
        let fewest = fits.iter().map(Fit::lacking).min().unwrap_or(0);
        fits.retain(|fit| fit.lacking() == fewest);
        let Some(Fit { cards, mut spare_slots }) = stream.draw(&mut fits) else {
            return Vec::new();
        };
        let mut deal = |shape| {
            let slot = stream.draw(&mut spare_slots)?;
            hand[slot] = Face::Tile(self.basic(stream), shape);
            Some(slot)
        };
        cards.into_iter().filter_map(|card| card.map_or_else(&mut deal, Some)).collect()
    }

    fn fit(&self, hand: &[Face; HAND], map: &Map, route: &Route, points: u32) -> Fit {
        let plain = self.shop.plain_price();
        let extra = |slot: usize| {
            Purchases::default().price(self.shop, self.content, hand[slot]).saturating_sub(plain)
        };
        let mut slack = points - plain * route.missing.len() as u32;
        let mut fit = Fit { cards: Vec::new(), spare_slots: (0..HAND).collect() };
        for &(cell, needed) in &route.missing {
            let serves = |&slot: &usize| matches!(hand[slot], Face::Tile(_, shape) if shape.covers(needed) && map.terrain(cell).takes(shape));
            let cheapest =
                fit.spare_slots.iter().copied().filter(serves).min_by_key(|&slot| extra(slot));
            match cheapest.filter(|&slot| extra(slot) <= slack) {
                Some(slot) => {
                    slack -= extra(slot);
                    fit.spare_slots.retain(|&spare| spare != slot);
                    fit.cards.push(Ok(slot));
                }
                None => fit.cards.push(Err(needed)),
            }
        }
        fit
    }
}

/// How near a hand comes to one route.
struct Fit {
    /// For each tile of the route, the slot that holds it, or the shape that the hand lacks.
    cards: Vec<Result<usize, Shape>>,
    spare_slots: Vec<usize>,
}

impl Fit {
    fn lacking(&self) -> usize {
        self.cards.iter().filter(|card| card.is_err()).count()
    }
}
