//! Each authored stage can afford what it teaches, and each clip shows a fight.

use super::tutorial::follow_steps;
use crate::{
    battle::{Battle, Event, Victim},
    bundled::tables,
    career::{freeze_clip, throwaway_battle},
    record::{Action, Snapshot},
    rules::roads::Road,
    tables::{
        glyph::{Glyph, Identity},
        grid::Gate,
        lessons::{Lesson, Topic},
        map::{Face, Map, Terrain},
        routes::Route,
        tests::{
            names::{BLADE_SHIELD, HORSE_ARCHER},
            support::grid,
        },
    },
};

fn lessons() -> impl Iterator<Item = &'static Lesson> {
    (1..=20).map(|stage| tables().lessons.get(stage).unwrap())
}

fn rejoin(a: &Road, b: &Road) -> bool {
    let mut apart = a.steps.iter().zip(&b.steps).skip_while(|(a, b)| a.cell == b.cell);
    apart.any(|(a, b)| a.cell == b.cell)
}

/// Whether the board as it stands shows the topic.
fn shows(topic: Topic, battle: &Battle) -> bool {
    let (map, roads) = (&battle.view().snapshot().map, battle.view().roads());
    let makes =
        |pair| roads.iter().any(|road| road.build.identity() == Identity::Combination(pair));
    let mut steps = roads.iter().flat_map(|road| &road.steps);
    let bars_a_route = |cleared: Map| cleared.routes(4).len() > map.routes(4).len();
    let shown = match topic {
        Topic::Road => true,
        Topic::BladeShield => makes(BLADE_SHIELD),
        Topic::HorseArcher => {
            makes(HORSE_ARCHER)
                && steps.any(|step| step.layers > 1)
                && battle.log().iter().any(|&(_, action)| action == Action::Reroll)
        }
        Topic::Forks => roads.len() > 1,
        Topic::SideGates => {
            roads.len() > 1 && roads.iter().any(|road| !matches!(road.gate, Gate::Top(_)))
        }
        Topic::Rock => {
            let rocks = grid().cells().filter(|&cell| map.terrain(cell) == Terrain::Rock);
            let terrain =
                map.terrain.map(|kind| if kind == Terrain::Rock { Terrain::Open } else { kind });
            bars_a_route(Map { terrain, ..map.clone() })
                && steps.any(|step| {
                    rocks.clone().any(|rock| grid().steps_between(rock, step.cell) == 1)
                })
        }
        Topic::Walls => bars_a_route(Map { walls: Vec::new(), ..map.clone() }),
        Topic::DrillGrounds | Topic::Review => {
            steps.any(|step| map.terrain(step.cell) == Terrain::Drill && step.layers == 2)
        }
        Topic::OffCentre => grid().column(map.camp) != 2,
        Topic::Rejoining => roads.iter().any(|a| roads.iter().any(|b| rejoin(a, b))),
    };
    shown && !roads.is_empty()
}

/// Deals the route's cards as the opening hand and buys them; `None` if the points run out.
fn laid(stage: u32, route: &Route) -> Option<Battle> {
    let glyphs = Glyph::BASICS.into_iter().cycle();
    let cards =
        route.missing.iter().zip(glyphs).map(|(&(_, shape), glyph)| Face::Tile(glyph, shape));
    let mut battle =
        Battle::new(Snapshot { cards: cards.collect(), ..throwaway_battle(tables(), stage, 0) });
    for (slot, &(cell, _)) in (0..).zip(&route.missing) {
        battle.apply(Action::Place { slot, cell }).ok()?;
    }
    Some(battle)
}

#[test]
fn the_first_20_stages_teach_their_topics_in_order() {
    use Topic::*;
    let mut topics: Vec<_> = lessons().map(|lesson| lesson.teaches).collect();
    assert_eq!(topics[..4], [Road, BladeShield, HorseArcher, Forks]);
    topics.dedup();
    assert_eq!(topics[4..], [SideGates, Rock, Walls, DrillGrounds, OffCentre, Rejoining, Review]);
}

#[test]
fn a_lessons_steps_are_accepted_with_any_seed_and_build_what_it_teaches() {
    let scripted: Vec<_> = lessons().filter(|lesson| !lesson.steps.is_empty()).collect();
    assert!(scripted.len() >= 4);
    for (lesson, seed) in scripted.iter().flat_map(|lesson| (0..25).map(move |seed| (lesson, seed)))
    {
        let (stage, mut battle) =
            (lesson.stage, Battle::new(throwaway_battle(tables(), lesson.stage, seed)));
        follow_steps(stage, seed as usize % 2, &mut battle);
        assert!(
            battle.view().has_started() && shows(lesson.teaches, &battle),
            "stage {stage}, seed {seed}"
        );
    }
}

#[test]
fn a_lesson_without_steps_can_afford_a_road_that_shows_its_topic() {
    for lesson in lessons().filter(|lesson| lesson.steps.is_empty()) {
        let routes = lesson.map.routes(5);
        let mut affordable = routes.iter().filter_map(|route| laid(lesson.stage, route));
        assert!(affordable.any(|battle| shows(lesson.teaches, &battle)), "stage {}", lesson.stage);
    }
}

#[test]
fn each_clip_has_a_road_and_soldiers_fight_while_it_is_shown() {
    let clips = &tables().clips;
    let others = (1..).map(|turn| clips.turn(turn)).take_while(|&clip| clip != clips.turn(0));
    for clip in others.chain([clips.turn(0)]) {
        let mut battle = Battle::new(freeze_clip(tables(), clip));
        battle.apply(Action::Start).unwrap();
        assert!(!battle.view().roads().is_empty(), "{}", clip.name);
        (0..clip.from.0).for_each(|_| _ = battle.step());
        let (mut hits, mut falls) = (0, 0);
        for _ in 0..15 * 20 {
            for event in battle.step() {
                hits += u32::from(matches!(event, Event::Hit { victim: Victim::Soldier(_), .. }));
                falls += u32::from(matches!(event, Event::Fell(_)));
            }
        }
        assert!(hits >= 3 && falls > 0, "{}: {hits} hits, {falls} fell", clip.name);
        assert!(battle.is_running(), "{}", clip.name);
    }
}
