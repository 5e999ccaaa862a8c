//! The one thing that most needs mending, drawn from a lost battle.

use crate::{
    battle::View,
    record::{Mode, Outcome, Side},
    tables::glyph::{General, Glyph, Identity},
};

/// Fewer of either are just what is left over in any battle.
const SPARE_CARDS: u32 = 3;
const SPARE_TILES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DefeatAdvice {
    Unspent {
        points: u32,
    },
    Uncombined {
        plain: u32,
        made: u32,
    },
    Untrained {
        track: Glyph,
        ours: u32,
        theirs: u32,
    },
    IdleTiles {
        tiles: usize,
    },
    OneRoad,
    Unformed(General),
    /// The tile that most roads cross, and how many do.
    Stack {
        glyph: Glyph,
        roads: usize,
    },
}

/// In order of how much each costs. `None` after a win, or with no soldier made, which the result says itself.
pub(crate) fn defeat_advice(view: View, outcome: &Outcome) -> Option<DefeatAdvice> {
    let (snapshot, roads) = (view.snapshot(), view.roads());
    let made_of = |wanted: &dyn Fn(Identity) -> bool| -> u32 {
        outcome
            .roads
            .iter()
            .filter(|road| wanted(road.build.identity()))
            .map(|road| road.made)
            .sum()
    };
    let (made, plain) = (made_of(&|_| true), made_of(&|identity| identity == Identity::Plain));
    if outcome.won() || made == 0 {
        return None;
    }
    let crossing =
        |cell| roads.iter().filter(|road| road.steps.iter().any(|step| step.cell == cell)).count();
    let idle = snapshot
        .map
        .grid
        .cells()
        .filter(|&cell| view.tiles()[cell.index()].is_some() && crossing(cell) == 0)
        .count();
    let levels = Side::BOTH.map(|side| snapshot.army(side).levels);
    let behind = (0..Glyph::BASICS.len())
        .min_by_key(|&track| levels[0][track])
        .filter(|&track| levels[0][track] < levels[1][track]);
    let has_general = made_of(&|identity| matches!(identity, Identity::General(_))) > 0;
    let basics = roads.iter().flat_map(|road| &road.steps).filter(|step| step.glyph.is_basic());
    [
        (2 * plain > made).then_some(DefeatAdvice::Uncombined { plain, made }),
        (roads.len() <= 1).then_some(DefeatAdvice::OneRoad),
        (view.points() >= SPARE_CARDS * snapshot.rules.shop.plain_price())
            .then_some(DefeatAdvice::Unspent { points: view.points() }),
        behind.filter(|_| snapshot.mode == Mode::Ranked).map(|track| DefeatAdvice::Untrained {
            track: Glyph::BASICS[track],
            ours: levels[0][track],
            theirs: levels[1][track],
        }),
        (idle >= SPARE_TILES).then_some(DefeatAdvice::IdleTiles { tiles: idle }),
        snapshot
            .brought()
            .next()
            .filter(|_| !has_general)
            .map(|row| DefeatAdvice::Unformed(row.id)),
        basics
            .max_by_key(|step| crossing(step.cell))
            .map(|step| DefeatAdvice::Stack { glyph: step.glyph, roads: crossing(step.cell) }),
    ]
    .into_iter()
    .flatten()
    .next()
}
