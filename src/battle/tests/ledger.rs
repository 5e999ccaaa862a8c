//! Any play at all, against books kept apart from the shop's.

use super::scripts::{Script, Step};
use crate::{
    battle::Battle,
    record::{Action, Refusal},
    tables::{glyph::Glyph, map::Face, tests::support::for_all, tile_shape::Shape},
};

/// The ledger is signed, so that an overdraft would show.
#[derive(Clone)]
struct Ledger {
    points: i128,
    prices: [i128; 5],
    bought: Vec<(Glyph, Shape)>,
    rerolls: i128,
}

impl Ledger {
    fn open(battle: &Battle) -> Self {
        let points = battle.view().snapshot().points.into();
        let mut ledger = Self { points, prices: [0; 5], bought: Vec::new(), rerolls: 0 };
        (0..5).for_each(|slot| ledger.quote(battle, slot));
        ledger
    }

    fn quote(&mut self, battle: &Battle, slot: u8) {
        let grown = |base: i128, n: usize| base * 6i128.pow(n as u32) / 5i128.pow(n as u32);
        self.prices[usize::from(slot)] = match battle.view().hand()[usize::from(slot)].face {
            Face::Grain => 0,
            Face::Tile(glyph, shape) => {
                let shapes = self.bought.iter().filter(|card| card.1 == shape).count();
                let glyphs = self.bought.iter().filter(|card| card.0 == glyph).count();
                grown(if "├┬┤┴".contains(char::from(shape)) { 30 } else { 10 }, shapes)
                    + grown(if "刀弓盾骑".contains(char::from(glyph)) { 15 } else { 30 }, glyphs)
            }
        };
    }

    fn cost(&self, action: Action) -> i128 {
        match action {
            Action::Place { slot, .. } => self.prices[usize::from(slot)],
            Action::Reroll => (10 + 2 * self.rerolls).min(30),
            Action::Harvest { .. } => -30,
            _ => 0,
        }
    }

    /// `hand` is from before the action, and `battle` from after it.
    fn enter(&mut self, action: Action, hand: [Face; 5], battle: &Battle) {
        self.points -= self.cost(action);
        match action {
            Action::Place { slot, .. } | Action::Harvest { slot } => {
                if let Face::Tile(glyph, shape) = hand[usize::from(slot)] {
                    self.bought.push((glyph, shape));
                }
                self.quote(battle, slot);
            }
            Action::Reroll => {
                self.rerolls += 1;
                (0..5).for_each(|slot| self.quote(battle, slot));
            }
            _ => {}
        }
    }
}

#[test]
fn an_action_either_applies_and_is_logged_or_is_refused_with_no_change() {
    for_all(120, Script::any(), |script| {
        let mut battle = Battle::new(script.snapshot());
        for step in script.steps {
            match step {
                Step::Wait(ticks) => (0..ticks).for_each(|_| _ = battle.step()),
                Step::Act(action) => {
                    let (hash, mut log) = (battle.hash(), battle.log().to_vec());
                    match battle.apply(action) {
                        Ok(()) => log.push((battle.view().tick(), action)),
                        Err(refusal) => assert_eq!(battle.hash(), hash, "{action:?}: {refusal}"),
                    }
                    assert_eq!(battle.log(), log);
                }
            }
        }
    });
}

#[test]
fn points_never_go_negative_and_add_up() {
    for_all(200, Script::any(), |script| {
        let mut battle = Battle::new(script.snapshot());
        let (mut ledger, mut before_change) = (Ledger::open(&battle), None);
        for step in script.steps {
            let (tick, hand) = (battle.view().tick(), battle.view().hand().map(|card| card.face));
            match step {
                Step::Wait(ticks) => {
                    (0..ticks).for_each(|_| _ = battle.step());
                    ledger.points += 5 * i128::from(battle.view().tick() / 120 - tick / 120);
                }
                Step::Act(action) => match battle.apply(action) {
                    Ok(()) if action == Action::Undo => ledger = before_change.take().unwrap(),
                    Ok(()) => {
                        if matches!(
                            action,
                            Action::Place { .. } | Action::Move { .. } | Action::Discard { .. }
                        ) {
                            before_change = Some(ledger.clone());
                        }
                        ledger.enter(action, hand, &battle);
                    }
                    Err(Refusal::TooDear { short }) => {
                        assert!(short > 0);
                        assert_eq!(i128::from(short), ledger.cost(action) - ledger.points);
                    }
                    Err(_) => {}
                },
            }
            assert!(ledger.points >= 0);
            assert_eq!(i128::from(battle.view().points()), ledger.points);
            assert_eq!(battle.view().hand().map(|card| i128::from(card.price)), ledger.prices);
        }
    });
}
