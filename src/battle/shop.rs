//! The hand, the build points and what they buy.

use bevy::prelude::*;
use serde::Serialize;

use super::{Frozen, Phase, Tick, board::Board, clock::Clock, frozen, hash::HashedState};
use crate::{
    record::{Refusal, Snapshot},
    rules::{
        board::with_card,
        deal::Dealer,
        prices::{Card, Purchases},
        random::{Purpose, Stream},
    },
    tables::{
        grid::Cell,
        map::{Face, Tiles},
        shop_rules::HAND,
    },
};

pub(super) fn plugin(app: &mut App) {
    let snapshot = frozen(app.world());
    app.insert_resource(Income(snapshot.rules.shop.income))
        .insert_hashed(Shop::open(&snapshot))
        .insert_hashed(BeforePurchase(None))
        .add_systems(Tick, pay_income.in_set(Phase::Income));
}

/// The points that each payment brings. A mode may change it before the start.
#[derive(Resource)]
pub(super) struct Income(pub u16);

/// Only in a mode that has any.
#[derive(Resource, Default, Serialize)]
pub(super) struct FreeRerolls {
    pub allowed: u32,
    used: u32,
}

#[derive(Resource, Clone, Serialize)]
pub(super) struct Shop {
    pub points: u32,
    pub hand: [Card; HAND],
    pub purchases: Purchases,
    deck: Deck,
}

#[derive(Clone, Serialize)]
struct Deck {
    scripted_dealt: u32,
    stream: Stream,
}

/// What an undo returns to. It holds the deck too, so undoing deals no new card.
#[derive(Resource, Serialize)]
pub(super) struct BeforePurchase(pub Option<(Shop, Board)>);

fn dealer<'a>(snapshot: &'a Snapshot, tiles: &'a Tiles) -> Dealer<'a> {
    Dealer { shop: &snapshot.rules.shop, generals: &snapshot.ours.generals, tiles }
}

impl Deck {
    fn draw(&mut self, snapshot: &Snapshot, tiles: &Tiles) -> Face {
        match snapshot.cards.get(self.scripted_dealt as usize) {
            Some(&face) => {
                self.scripted_dealt += 1;
                face
            }
            None => dealer(snapshot, tiles).face(&mut self.stream),
        }
    }
}

impl Shop {
    fn open(snapshot: &Snapshot) -> Self {
        let (map, purchases) = (&snapshot.map, Purchases::default());
        let mut deck =
            Deck { scripted_dealt: 0, stream: Stream::new(snapshot.seed, Purpose::Deals) };
        let mut faces = [(); HAND].map(|()| deck.draw(snapshot, &map.laid));
        dealer(snapshot, &map.laid).ensure_road(&mut faces, map, snapshot.points, &mut deck.stream);
        let hand =
            faces.map(|face| Card { face, price: purchases.price(&snapshot.rules.shop, face) });
        Self { points: snapshot.points, hand, purchases, deck }
    }

    fn card(&self, slot: u8) -> Result<Card, Refusal> {
        self.hand.get(usize::from(slot)).copied().ok_or(Refusal::WrongCard)
    }

    fn pay(&mut self, price: u32) -> Result<(), Refusal> {
        self.points = self
            .points
            .checked_sub(price)
            .ok_or_else(|| Refusal::TooDear { short: price - self.points })?;
        Ok(())
    }

    fn earn(&mut self, points: u16) {
        self.points = self.points.saturating_add(points.into());
    }

    fn refill(&mut self, slot: usize, snapshot: &Snapshot, tiles: &Tiles) {
        let face = self.deck.draw(snapshot, tiles);
        self.hand[slot] = Card { face, price: self.purchases.price(&snapshot.rules.shop, face) };
    }
}

fn pay_income(frozen: Res<Frozen>, clock: Res<Clock>, income: Res<Income>, mut shop: ResMut<Shop>) {
    let rules = &frozen.rules.shop;
    if clock.tick.is_multiple_of(rules.income_every.0) {
        shop.earn(income.0);
    }
}

pub(super) fn buy(world: &mut World, slot: u8, cell: Cell) -> Result<(), Refusal> {
    let snapshot = frozen(world);
    let before = (world.resource::<Shop>().clone(), world.resource::<Board>().clone());
    let Card { face: Face::Tile(glyph, shape), price } = before.0.card(slot)? else {
        return Err(Refusal::WrongCard);
    };
    let tiles = with_card(
        &snapshot.map,
        snapshot.rules.board.max_tier,
        before.1.tiles,
        (glyph, shape),
        cell,
    )?;
    let mut shop = world.resource_mut::<Shop>();
    shop.pay(price)?;
    shop.purchases.count_card(glyph, shape);
    shop.refill(slot.into(), &snapshot, &tiles);
    world.insert_resource(Board::new(&snapshot, tiles));
    if !world.resource::<Clock>().started {
        world.insert_resource(BeforePurchase(Some(before)));
    }
    Ok(())
}

pub(super) fn harvest(world: &mut World, slot: u8) -> Result<(), Refusal> {
    let (snapshot, tiles) = (frozen(world), world.resource::<Board>().tiles);
    let mut shop = world.resource_mut::<Shop>();
    if shop.card(slot)?.face != Face::Grain {
        return Err(Refusal::WrongCard);
    }
    shop.earn(snapshot.rules.shop.grain);
    shop.refill(slot.into(), &snapshot, &tiles);
    Ok(())
}

pub(super) fn supply(world: &mut World, points: u16) -> Result<(), Refusal> {
    world.resource_mut::<Shop>().earn(points);
    // An undo must not take the gift back.
    if let Some((before, _)) = &mut world.resource_mut::<BeforePurchase>().0 {
        before.earn(points);
    }
    Ok(())
}

pub(super) fn reroll(world: &mut World) -> Result<(), Refusal> {
    let price = reroll_price(world);
    world.resource_mut::<Shop>().pay(price)?;
    if let Some(mut free) =
        world.get_resource_mut::<FreeRerolls>().filter(|free| free.used < free.allowed)
    {
        free.used += 1;
    }
    redeal(world)
}

pub(super) fn reroll_price(world: &World) -> u32 {
    if world.get_resource::<FreeRerolls>().is_some_and(|free| free.used < free.allowed) {
        return 0;
    }
    world.resource::<Shop>().purchases.reroll_price(&world.resource::<Frozen>().rules.shop)
}

pub(super) fn redeal(world: &mut World) -> Result<(), Refusal> {
    let (snapshot, tiles) = (frozen(world), world.resource::<Board>().tiles);
    let mut shop = world.resource_mut::<Shop>();
    shop.purchases.count_reroll();
    (0..HAND).for_each(|slot| shop.refill(slot, &snapshot, &tiles));
    // Otherwise an undo would be a free look at the next hand.
    world.insert_resource(BeforePurchase(None));
    Ok(())
}

pub(super) fn undo(world: &mut World) -> Result<(), Refusal> {
    if world.resource::<Clock>().started {
        return Err(Refusal::Started);
    }
    let (shop, board) =
        world.resource_mut::<BeforePurchase>().0.take().ok_or(Refusal::NothingToUndo)?;
    world.insert_resource(shop);
    world.insert_resource(board);
    Ok(())
}
