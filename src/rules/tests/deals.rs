//! The odds of a deal, against the weights in the table.

use super::assert_odds;
use crate::{
    bundled::tables,
    rules::{
        deal::Dealer,
        random::{Purpose, Stream},
    },
    tables::{
        glyph::{General, Glyph},
        grid::Direction,
        map::Face,
        tests::{
            names::{GENERALS, GUAN_YU, ZHANG_FEI, ZHAO_YUN},
            support::map,
        },
        tile_shape::Shape,
    },
};

fn deal(generals: &[General], top_row: &str) -> Vec<Face> {
    let dealer = Dealer {
        shop: &tables().battle.shop,
        generals: &generals.iter().map(|&general| (general, 1)).collect(),
        tiles: &map([top_row, ". . . . .", ". . . . .", ". . 营 . ."]).laid,
        content: &tables().content,
        traits: &[],
    };
    let mut stream = Stream::new(1, Purpose::Deals);
    (0..40_000).map(|_| dealer.face(&mut stream)).collect()
}

fn tiles(generals: &[General], top_row: &str) -> Vec<(Glyph, Shape)> {
    let tile = |face| match face {
        Face::Tile(glyph, shape) => Some((glyph, shape)),
        Face::Grain => None,
    };
    deal(generals, top_row).into_iter().filter_map(tile).collect()
}

fn names(generals: &[General], top_row: &str) -> Vec<Glyph> {
    let glyphs = tiles(generals, top_row).into_iter().map(|(glyph, _)| glyph);
    glyphs.filter(|glyph| !glyph.is_basic()).collect()
}

const EMPTY: &str = ". . . . .";

#[test]
fn six_shapes_have_two_openings_and_four_have_three() {
    let sides = |shape: Shape| Direction::ALL.iter().filter(|&&side| shape.opens(side)).count();
    assert_eq!([2, 3].map(|n| Shape::all().filter(|&shape| sides(shape) == n).count()), [6, 4]);
}

#[test]
fn grain_comes_at_its_share_of_all_deals() {
    let chance = f64::from(tables().battle.shop.grain_percent) / 100.0;
    assert_odds(&deal(&[], EMPTY), chance, |&face| face == Face::Grain);
}

#[test]
fn shapes_and_basics_come_by_their_weights() {
    let (shop, dealt) = (&tables().battle.shop, tiles(&[], EMPTY));
    let total = f64::from(shop.shape_weights.values().sum::<u16>());
    for (shape, &weight) in &shop.shape_weights {
        assert_odds(&dealt, f64::from(weight) / total, |(_, found)| found == shape);
    }
    let total = f64::from(shop.basic_weights.values().sum::<u16>());
    for (basic, &weight) in &shop.basic_weights {
        assert_odds(&dealt, f64::from(weight) / total, |(found, _)| found == basic);
    }
}

#[test]
fn with_no_general_no_name_is_dealt() {
    assert_eq!(names(&[], "赵│ . . . ."), []);
}

#[test]
fn only_the_names_of_brought_generals_are_dealt_and_command_never() {
    let mut dealt = names(&[ZHANG_FEI, GUAN_YU], "赵│ . . . .");
    dealt.sort();
    dealt.dedup();
    assert_eq!(dealt, ['关', '张', '羽', '飞'].map(Glyph::of));
}

#[test]
fn names_take_the_same_share_of_characters_however_many_generals_come() {
    let chance = f64::from(tables().battle.shop.name_percent) / 100.0;
    for generals in [&GENERALS[..1], &GENERALS] {
        assert_odds(&tiles(generals, EMPTY), chance, |(glyph, _)| !glyph.is_basic());
    }
}

#[test]
fn a_missing_half_comes_more_often_while_only_the_other_is_on_the_board() {
    let weight = f64::from(tables().battle.shop.missing_half_weight);
    let boards = [(EMPTY, 0.5), ("赵│ . . . .", weight / (weight + 1.0)), ("赵│ 云│ . . .", 0.5)];
    for (row, chance) in boards {
        assert_odds(&names(&[ZHAO_YUN], row), chance, |&half| half == Glyph::of('云'));
    }
}
