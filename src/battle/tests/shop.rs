//! The hand and the build points.

use super::arena::{Arena, STRAIGHT, dealt, face};
use crate::{
    battle::Battle,
    record::{Action, Refusal, Snapshot},
    tables::{
        glyph::Glyph,
        map::Face,
        tests::{
            names::{GUAN_YU, ZHAO_YUN},
            support::cell,
        },
    },
};

fn shop(points: u32, cards: &str) -> Battle {
    Battle::new(Snapshot { points, ..dealt(STRAIGHT, cards) })
}

fn buy(battle: &mut Battle, slot: u8) -> Result<(), Refusal> {
    battle.apply(Action::Place { slot, cell: cell(0, 0) })
}

fn prices(battle: &Battle) -> [u32; 5] {
    battle.view().hand().map(|card| card.price)
}

fn faces(battle: &Battle) -> [Face; 5] {
    battle.view().hand().map(|card| card.face)
}

#[test]
fn a_bought_slot_refills_at_once_for_free_and_the_others_stay() {
    let mut battle = shop(100, "刀│ 弓─ 盾┌ 骑┬ 粮 弓┘");
    buy(&mut battle, 2).unwrap();
    assert_eq!(faces(&battle), ["刀│", "弓─", "弓┘", "骑┬", "粮"].map(face));
    assert_eq!(battle.view().points(), 75);
}

#[test]
fn a_price_is_frozen_when_the_card_is_dealt() {
    let mut battle = shop(100, &"刀│ ".repeat(8));
    buy(&mut battle, 0).unwrap();
    assert_eq!(prices(&battle), [30, 25, 25, 25, 25]);
    buy(&mut battle, 1).unwrap();
    assert_eq!(prices(&battle), [30, 35, 25, 25, 25]);
    buy(&mut battle, 0).unwrap();
    assert_eq!(prices(&battle), [17 + 25, 35, 25, 25, 25]);
    assert_eq!(battle.view().points(), 100 - 25 - 25 - 30);
}

#[test]
fn a_merge_counts_the_shape_of_the_card_and_not_of_the_tile() {
    let mut battle = shop(100, "盾┬ 粮 粮 粮 粮 弓┬ 弓│");
    battle.apply(Action::Place { slot: 0, cell: cell(2, 1) }).unwrap();
    battle.apply(Action::Harvest { slot: 1 }).unwrap();
    assert_eq!(prices(&battle)[..2], [36 + 15, 10 + 15]);
}

#[test]
fn a_card_can_take_the_last_point_but_not_one_more() {
    assert_eq!(buy(&mut shop(24, "刀│"), 0), Err(Refusal::TooDear { short: 1 }));
    let mut battle = shop(25, "刀│");
    buy(&mut battle, 0).unwrap();
    assert_eq!(battle.view().points(), 0);
}

#[test]
fn a_reroll_deals_five_new_cards_at_the_present_prices() {
    let mut battle = shop(100, &format!("{}刀│ 刀─ 弓│ 弓─ 粮", "刀│ ".repeat(6)));
    buy(&mut battle, 0).unwrap();
    battle.apply(Action::Reroll).unwrap();
    assert_eq!(faces(&battle), ["刀│", "刀─", "弓│", "弓─", "粮"].map(face));
    assert_eq!(prices(&battle), [30, 28, 27, 25, 0]);
}

#[test]
fn rerolls_cost_10_then_12_and_are_refused_without_the_points() {
    let mut battle = shop(30, "");
    for left in [20, 8] {
        battle.apply(Action::Reroll).unwrap();
        assert_eq!(battle.view().points(), left);
    }
    assert_eq!(battle.apply(Action::Reroll), Err(Refusal::TooDear { short: 6 }));
}

#[test]
fn grain_gives_30_points_takes_no_cell_and_is_replaced() {
    let mut battle = shop(0, "粮 刀│ 刀│ 刀│ 刀│ 弓─");
    let tiles = *battle.view().tiles();
    battle.apply(Action::Harvest { slot: 0 }).unwrap();
    assert_eq!((battle.view().points(), faces(&battle)[0]), (30, face("弓─")));
    assert_eq!(*battle.view().tiles(), tiles);
}

#[test]
fn grain_is_not_placed_a_tile_is_not_harvested_and_there_is_no_sixth_slot() {
    let mut battle = shop(100, "粮 刀│");
    assert_eq!(buy(&mut battle, 0), Err(Refusal::WrongCard));
    assert_eq!(buy(&mut battle, 5), Err(Refusal::WrongCard));
    assert_eq!(battle.apply(Action::Harvest { slot: 1 }), Err(Refusal::WrongCard));
}

#[test]
fn income_is_5_points_every_6_s() {
    let mut arena = Arena::of(Snapshot { points: 0, ..dealt(STRAIGHT, "") });
    for (tick, points) in [(119, 0), (120, 5), (239, 5), (240, 10), (1200, 50)] {
        arena.run_to(tick);
        assert_eq!(arena.battle.view().points(), points, "tick {tick}");
    }
}

#[test]
fn the_shop_deals_the_names_of_our_generals_and_not_of_theirs() {
    let mut snapshot = Snapshot { points: 10_000, ..dealt(STRAIGHT, "") };
    snapshot.ours.generals.insert(GUAN_YU, 1);
    snapshot.theirs.generals.insert(ZHAO_YUN, 1);
    let (mut battle, mut names) = (Battle::new(snapshot), std::collections::BTreeSet::new());
    for _ in 0..100 {
        battle.apply(Action::Reroll).unwrap();
        names.extend(faces(&battle).into_iter().filter_map(|face| match face {
            Face::Tile(glyph, _) if !glyph.is_basic() => Some(glyph),
            _ => None,
        }));
    }
    assert_eq!(names, [Glyph::of('关'), Glyph::of('羽')].into());
}
