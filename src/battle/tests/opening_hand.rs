//! The opening hand always pays for a road: found by trying every card, then laid by real actions.

use proptest::{prelude::*, sample::subsequence};

use crate::{
    battle::{Battle, View},
    bundled::tables,
    career::freeze,
    profile::Lineup,
    record::{Action, Snapshot},
    tables::{
        glyph::General,
        grid::{Cell, Direction},
        map::Face,
        tests::{names::GENERALS, support::for_all},
        tile_shape::Shape,
    },
};

/// Each cell passed, with the slot bought for it unless its tile was already there.
type Trail = Vec<(Cell, Option<u8>)>;

fn search(view: View, from: Cell, heading: Direction, points: u32, trail: Trail) -> Option<Trail> {
    let map = &view.snapshot().map;
    let Some(cell) = map.grid.neighbour(from, heading) else {
        return map.gate(from, heading).map(|_| trail);
    };
    if !map.terrain(cell).takes_tile() || trail.iter().any(|&(passed, _)| passed == cell) {
        return None;
    }
    let through = |shape: Shape, slot: Option<u8>, points: u32| {
        let entry = heading.opposite();
        let exits = Direction::ALL.into_iter().filter(|&exit| exit != entry && shape.opens(exit));
        exits.filter(|_| shape.opens(entry) && map.terrain(cell).takes(shape)).find_map(|exit| {
            search(view, cell, exit, points, [&trail[..], &[(cell, slot)]].concat())
        })
    };
    if let Some(tile) = view.tiles()[cell.index()] {
        return through(tile.shape, None, points);
    }
    (0..).zip(view.hand()).find_map(|(slot, card)| match card.face {
        Face::Tile(_, shape) if trail.iter().all(|&(_, used)| used != Some(slot)) => {
            through(shape, Some(slot), points.checked_sub(card.price)?)
        }
        _ => None,
    })
}

fn assert_road_can_be_laid(snapshot: Snapshot) {
    let (stage, seed, camp) = (snapshot.stage, snapshot.seed, snapshot.map.camp);
    let mut battle = Battle::new(snapshot);
    let view = battle.view();
    let trail = search(view, camp, Direction::North, view.points(), Vec::new())
        .unwrap_or_else(|| panic!("stage {stage}, seed {seed}: no road in {:?}", view.hand()));
    for action in
        trail.into_iter().filter_map(|(cell, slot)| Some(Action::Place { slot: slot?, cell }))
    {
        battle.apply(action).unwrap();
    }
    assert!(!battle.view().roads().is_empty(), "stage {stage}, seed {seed}");
}

fn opening(stage: u32, generals: &[General], seed: u64) -> Snapshot {
    freeze(tables(), stage, &Lineup::even_with(tables(), stage).bringing(generals), seed)
}

#[test]
fn every_authored_stage_opens_with_an_affordable_road() {
    for (stage, seed) in (1..=20).flat_map(|stage| (0..25).map(move |seed| (stage, seed))) {
        assert_road_can_be_laid(opening(stage, &GENERALS[..seed as usize % 2], seed));
    }
}

#[test]
fn a_scripted_opening_hand_is_dealt_as_written() {
    for stage in 1..=4 {
        let snapshot = opening(stage, &[], 0);
        let hand = Battle::new(snapshot.clone()).view().hand().map(|card| card.face);
        assert_eq!(hand, snapshot.cards[..5], "stage {stage}");
    }
}

#[test]
fn every_generated_stage_opens_with_an_affordable_road() {
    let generals = subsequence(GENERALS.to_vec(), 0..=4);
    for_all(600, (21..=170u32, generals, any::<u64>()), |(stage, generals, seed)| {
        assert_road_can_be_laid(opening(stage, &generals, seed));
    });
}

#[test]
fn the_opening_road_is_affordable_with_few_points_to_spare() {
    for_all(300, (21..=163u32, 100..140u32, any::<u64>()), |(stage, points, seed)| {
        assert_road_can_be_laid(Snapshot { points, ..opening(stage, &GENERALS, seed) });
    });
}

#[test]
fn a_brought_generals_whole_name_is_in_the_opening_hand_and_none_of_it_on_the_board() {
    let generals = Vec::from_iter(tables().content.general_ids());
    for (stage, seed) in (21..=163).flat_map(|stage| (0..3).map(move |seed| (stage, seed))) {
        let brought = &generals[seed as usize..];
        let lineup = Lineup::even_with(tables(), stage).bringing(brought);
        let battle = Battle::new(freeze(tables(), stage, &lineup, seed));
        let is_held = |half| {
            battle
                .view()
                .hand()
                .iter()
                .any(|card| matches!(card.face, Face::Tile(glyph, _) if glyph == half))
        };
        assert!(
            brought.iter().any(|general| general.halves().into_iter().all(is_held)),
            "stage {stage}, seed {seed}"
        );
        assert!(
            battle.view().tiles().iter().flatten().all(|tile| tile.glyph.is_basic()),
            "stage {stage}, seed {seed}"
        );
    }
}
