//! Traits of the shop and of a run. A first 刀│ costs 25, and a first reroll 10.

use super::*;
use crate::{
    battle::{
        Battle,
        tests::{
            arena::{STRAIGHT, dealt},
            floors::{carry_of, plain_run},
        },
    },
    record::{Action, Mode, Side, Snapshot},
    tables::{
        glyph::Glyph,
        map::Face,
        tests::{
            names::GUAN_YU,
            support::{assert_close, cell},
        },
    },
};

/// A battle with 关羽 brought, who owns these rows.
fn shop_with(rows: &[&str], cards: &str) -> Battle {
    let mut snapshot =
        Snapshot { content: tables_with("关羽", rows).content, ..dealt(STRAIGHT, cards) };
    snapshot.ours.generals.insert(GUAN_YU, 1);
    snapshot.points = 100_000;
    Battle::new(snapshot)
}

fn prices(battle: &Battle) -> [u32; 5] {
    battle.view().hand().map(|card| card.price)
}

#[test]
fn a_deal_changes_the_price_of_the_cards_that_it_names_but_not_of_the_opening_hand() {
    let rows = [
        "trigger=deal target=card effect=price operation=multiply value=0.5 characters=刀",
        "trigger=deal target=card effect=price value=-5",
    ];
    let mut battle = shop_with(&rows, &"刀│ 弓│ 刀├ 粮 盾│ ".repeat(2));
    assert_eq!(prices(&battle), [25, 25, 45, 0, 25]);
    battle.apply(Action::Reroll).unwrap();
    assert_eq!(prices(&battle), [10, 20, 20, 0, 20]);
}

#[test]
fn a_weight_makes_its_characters_that_much_likelier() {
    let mut battle =
        shop_with(&["trigger=deal target=card effect=weight value=3 characters=弓"], "");
    let mut basics = Vec::new();
    for _ in 0..1000 {
        battle.apply(Action::Reroll).unwrap();
        let glyph = |face| if let Face::Tile(glyph, _) = face { Some(glyph) } else { None };
        basics.extend(
            battle
                .view()
                .hand()
                .iter()
                .filter_map(|card| glyph(card.face))
                .filter(|glyph| glyph.is_basic()),
        );
    }
    let share =
        basics.iter().filter(|&&glyph| glyph == Glyph::BOW).count() as f64 / basics.len() as f64;
    // Three parts of six. Four standard errors of 4,000 cards are 0.032.
    assert!((share - 0.5).abs() < 0.032, "{share}");
}

#[test]
fn a_purchase_pays_points_and_changes_the_hand_and_an_undo_takes_both_back() {
    let rows = [
        "trigger=purchase target=self effect=points value=7",
        "trigger=purchase target=hand effect=price value=-2",
    ];
    let mut battle = shop_with(&rows, "刀│ 弓─ 弓─ 弓─ 弓─ 盾└");
    battle.apply(Action::Place { slot: 0, cell: cell(0, 0) }).unwrap();
    assert_eq!((battle.view().points(), prices(&battle)), (100_000 - 25 + 7, [23; 5]));
    battle.apply(Action::Undo).unwrap();
    assert_eq!((battle.view().points(), prices(&battle)), (100_000, [25; 5]));
}

#[test]
fn a_reroll_repairs_the_castle_once_the_battle_has_started() {
    let mut snapshot =
        tactic_with(&["trigger=reroll target=castle whom=allies effect=repair value=30"]);
    let Mode::Tower(climb) = &mut snapshot.mode else { unreachable!() };
    (snapshot.ours.castle, climb.kept.as_mut().unwrap().castle) = (600.0, 100.0);
    let mut battle = Battle::new(snapshot);
    [Action::Reroll, Action::Start, Action::Reroll]
        .into_iter()
        .for_each(|action| battle.apply(action).unwrap());
    assert_close(battle.view().castle(Side::Ours).left(), 130.0);
}

#[test]
fn a_win_pays_points_and_repairs_between_floors() {
    let rows = [
        "trigger=win target=self effect=points value=20",
        "trigger=win target=castle whom=allies effect=repair operation=multiply value=2",
    ];
    let mut run = plain_run();
    run.tactics = tables_with("甲", &rows).tactics;
    let mut battle = Battle::new(run.floor(1, None));
    battle.apply(Action::Tactic { take: Some(0), replace: None }).unwrap();
    let mut carry = carry_of(&battle);
    carry.kept.castle = 100.0;
    let next = run.rest(carry);
    assert_eq!((next.points, next.kept.castle), (150 + 50 + 1 + 20, 100.0 + 2.0 * 60.0));
}
