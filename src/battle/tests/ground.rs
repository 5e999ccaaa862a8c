//! Each rule of ground at work.

use super::arena::{Arena, build, dealt, quiet};
use crate::{
    battle::{Battle, BlowKind::Arrow, Event},
    bundled::tables,
    career::throwaway_battle,
    record::{Action, Refusal, Side::*, Snapshot},
    tables::{
        grid::{Cell, Gate},
        grounds::{GroundEffect, GroundRule, Stretch},
        map::Terrain,
        ticks::Ticks,
    },
};

fn with(effect: GroundEffect, snapshot: Snapshot) -> Snapshot {
    Snapshot {
        ground: vec![GroundRule { name_zh: "地".into(), name_en: "Ground".into(), effect }],
        ..snapshot
    }
}

fn cell(index: u8) -> Cell {
    index.try_into().unwrap()
}

#[test]
fn only_an_upright_tile_may_come_to_lie_on_a_river() {
    let rows = [". . . . .", "~ ~ ~ ~ ~", ". . . . .", ". . 营 . ."];
    let mut battle = Battle::new(dealt(rows, "刀│ 盾├ 弓│ 骑│ 刀│ 弓─ 弓─ 弓─"));
    let place = |slot, at| Action::Place { slot, cell: cell(at) };
    assert_eq!(battle.apply(place(1, 7)), Err(Refusal::NeedsBridge));
    for action in [place(0, 7), place(1, 12), place(0, 2)] {
        battle.apply(action).unwrap();
    }
    for (from, to) in [(12, 6), (12, 7), (7, 12)] {
        assert_eq!(
            battle.apply(Action::Move { from: cell(from), to: cell(to) }),
            Err(Refusal::NeedsBridge)
        );
    }
    // The fork that is pushed aside passes over the river, though it is as near and comes first.
    battle.apply(Action::Move { from: cell(7), to: cell(6) }).unwrap();
    battle.apply(place(3, 12)).unwrap();
    assert_eq!(battle.view().tiles()[11].unwrap().to_string(), "盾├");
}

#[test]
fn a_workshop_adds_one_layer_to_every_road_over_it() {
    let rows = [". . 弓│ 弓│ .", ". . +刀盾├2 弓┘ .", ". . +骑盾│ . .", ". . 营 . ."];
    let battle = Battle::new(dealt(rows, ""));
    let builds = Vec::from_iter(battle.view().roads().iter().map(|road| road.build));
    assert_eq!(builds, [build("盾骑盾盾刀弓"), build("盾骑盾盾刀弓弓")]);
}

#[test]
fn a_flood_closes_the_side_gates_a_row_at_a_time_and_never_the_top() {
    let rows = [". . 刀├ 刀─ 刀─", ". . 刀├ 刀─ 刀─", ". . 刀├ 刀─ 刀─", ". . 营 . ."];
    let mut arena = Arena::of(with(GroundEffect::Flood { every: Ticks(100) }, dealt(rows, "")));
    for (tick, open) in [(199, 3), (200, 2), (299, 2), (300, 1), (400, 0), (1000, 0)] {
        arena.run_to(tick);
        let gates = Vec::from_iter(arena.battle.view().roads().iter().map(|road| road.gate));
        assert_eq!(
            gates,
            Vec::from_iter([Gate::Top(3)].into_iter().chain((1..=open).map(Gate::Right))),
            "{tick}"
        );
    }
}

#[test]
fn woods_hide_a_man_from_a_far_bow_and_not_the_archer_from_him() {
    let mut arena =
        Arena::of(with(GroundEffect::Woods { at: Stretch(0.5, 1.0), sight: 70.0 }, quiet()));
    let (outside, inside) =
        (arena.post(Ours, "骑弓", (300.0, 0.0)), arena.post(Theirs, "骑弓", (450.0, 0.0)));
    let walker = arena.enlist(Ours, "骑弓", (250.0, 0.0));
    arena.toughen(walker);
    arena.run_to(100);
    assert_eq!([outside, inside].map(|archer| arena.hits(archer, Arrow).len()), [0, 4]);
    // He rides 130 at 55.165 a second, which takes 48 ticks.
    assert_eq!(arena.hit_ticks(walker, Arrow), [49, 79]);
}

#[test]
fn a_marsh_slows_both_sides() {
    let mut arena =
        Arena::of(with(GroundEffect::Marsh { at: Stretch(0.25, 0.75), pace: 0.4 }, quiet()));
    let soldiers = [(Ours, 100.0), (Ours, 210.0), (Theirs, 590.0)]
        .map(|(side, x)| (arena.enlist(side, "", (x, 0.0)), x));
    arena.run_to(20);
    let gone =
        soldiers.map(|(serial, x)| ((arena.soldier(serial).position.x - x).abs() * 100.0).round());
    assert_eq!(gone, [4675.0, 1870.0, 1870.0]);
}

#[test]
fn fire_burns_both_sides_each_second_of_its_time_and_only_in_its_stretch() {
    let fire = GroundEffect::Fire {
        at: Stretch(0.25, 0.75),
        burn: 0.1,
        every: Ticks(200),
        lasts: Ticks(60),
    };
    let mut arena = Arena::of(with(fire, quiet()));
    let soldiers = [(Ours, 100.0), (Ours, 300.0), (Theirs, 500.0)]
        .map(|(side, x)| arena.post(side, "", (x, 0.0)));
    arena.run_to(339);
    let burns = arena.events.iter().filter(|(_, event)| matches!(event, Event::Engulfed { .. }));
    assert_eq!(Vec::from_iter(burns.map(|&(tick, _)| tick)), [140, 140, 160, 160, 180, 180]);
    assert_eq!(
        soldiers.map(|serial| (arena.soldier(serial).health.share_left() * 100.0).round()),
        [100.0, 70.0, 70.0]
    );
}

#[test]
fn each_region_freezes_its_rules_and_always_leaves_a_lasting_road() {
    for (region, seed) in
        tables().regions.rows().iter().flat_map(|region| (0..20).map(move |seed| (region, seed)))
    {
        let snapshot = throwaway_battle(tables(), region.first_stage, seed);
        let (map, field) = (&snapshot.map, &snapshot.rules.field);
        let count = |wanted| map.terrain.iter().filter(|&&terrain| terrain == wanted).count();
        assert!(
            !snapshot.ground_rules().map_at(map, u32::MAX).routes(4).is_empty(),
            "{}",
            region.name_en
        );
        for rule in &region.ground {
            let shows = match rule.effect {
                GroundEffect::River => {
                    let crosses = |&(cell, _): &(Cell, _)| map.terrain(cell) == Terrain::River;
                    count(Terrain::River) == 5
                        && map.routes(5).iter().all(|route| route.missing.iter().any(crosses))
                }
                GroundEffect::Workshop(glyph) => count(Terrain::Workshop(glyph)) == 2,
                GroundEffect::Board { columns, rows } => {
                    (map.grid.columns, map.grid.rows) == (columns, rows)
                }
                GroundEffect::Field { length } => field.length == length,
                GroundEffect::Wind { arrow_speed } => field.arrow_speed == Some(arrow_speed),
                GroundEffect::Fog { sight } => {
                    snapshot.stat_sources(Theirs).stats(&build("黄忠")).range == sight
                }
                _ => snapshot.ground.contains(rule),
            };
            assert!(shows, "{} in {}, seed {seed}", rule.name_en, region.name_en);
        }
    }
}
