//! When each trigger of the field fires.

use super::*;
use crate::{
    battle::{
        BlowKind, Event,
        tests::{
            arena::Arena,
            floors::{champion, facing},
        },
    },
    record::{
        Side::{self, Ours, Theirs},
        Snapshot,
    },
    tables::tests::support::assert_close,
};

/// The ticks up to `last` in which the trigger fired. Each firing pays 100 points, and income only 5.
fn firings(trigger: &str, last: u32, set_up: impl FnOnce(&mut Arena, Serial)) -> Vec<u32> {
    let (mut arena, bearer) =
        bearer_of(&[&format!("{trigger} target=self effect=points value=100")]);
    set_up(&mut arena, bearer);
    let mut ticks = Vec::new();
    for tick in 1..=last {
        let before = arena.battle.view().points();
        arena.run_to(tick);
        ticks.extend(vec![tick; (arena.battle.view().points() - before) as usize / 100]);
    }
    ticks
}

#[test]
fn enter_fires_once_and_a_timer_every_so_many_seconds() {
    assert_eq!(firings("trigger=enter", 50, |_, _| {}), [1]);
    assert_eq!(firings("trigger=timer every=1.5", 100, |_, _| {}), [30, 60, 90]);
}

#[test]
fn melee_fires_on_every_nth_blow_on_a_soldier_and_not_on_a_castle() {
    assert_eq!(firings("trigger=melee every=2", 100, |arena, _| _ = arena.dummy(BESIDE)), [31, 91]);
    assert_eq!(
        firings("trigger=melee", 100, |arena, bearer| arena.place(bearer, (790.0, 100.0))),
        [0; 0]
    );
}

#[test]
fn arrow_fires_on_arrows_alone() {
    let with_archer = |arena: &mut Arena, _| {
        arena.post(Ours, "弓骑", (300.0, 100.0));
        arena.dummy(BESIDE);
    };
    assert_eq!(firings("trigger=arrow every=3", 160, with_archer), [61, 151]);
}

#[test]
fn hit_counts_every_blow_that_he_takes() {
    let between_two = |arena: &mut Arena, _| _ = [arena.dummy(BESIDE), arena.dummy((360.0, 100.0))];
    assert_eq!(firings("trigger=hit every=3", 80, between_two), [39, 76]);
}

#[test]
fn kill_fires_for_his_own_kills() {
    let two = |arena: &mut Arena, _| _ = [arena.weakling(BESIDE), arena.weakling((445.0, 100.0))];
    assert_eq!(firings("trigger=kill", 80, two), [1, 31]);
    assert_eq!(firings("trigger=kill every=2", 80, two), [31]);
    let anothers = |arena: &mut Arena, _| {
        _ = [arena.post(Ours, "刀", (100.0, 0.0)), arena.weakling((130.0, 0.0))]
    };
    assert_eq!(firings("trigger=kill", 80, anothers), [0; 0]);
}

#[test]
fn wounded_fires_once_below_its_share_and_fall_as_he_falls() {
    // 20, then 14, 8, 2 and none.
    let beaten = |arena: &mut Arena, bearer| {
        arena.give_health(bearer, 20.0, 20.0);
        arena.dummy(BESIDE);
    };
    assert_eq!(firings("trigger=wounded below=0.5", 150, beaten), [39]);
    assert_eq!(firings("trigger=wounded below=0.4", 150, beaten), [76]);
    assert_eq!(firings("trigger=fall", 150, beaten), [114]);
}

#[test]
fn an_aura_holds_while_its_target_is_in_reach_and_its_bearer_stands_and_two_of_it_count_once() {
    let aura = "trigger=always target=circle whom=allies count=9 range=100 effect=stat stat=melee value=0.5";
    let (mut arena, bearer) = bearer_of(&[aura]);
    let (second, ally) =
        (arena.post(Ours, "骑", (300.0, 100.0)), arena.post(Ours, "刀", (350.0, 100.0)));
    arena.run_to(1);
    assert_close(arena.soldier(ally).stats.melee, 22.5);
    arena.place(second, (0.0, 0.0));
    arena.run_to(2);
    assert_close(arena.soldier(ally).stats.melee, 22.5);
    arena.place(bearer, (451.0, 100.0));
    arena.run_to(3);
    assert_close(arena.soldier(ally).stats.melee, 15.0);
}

#[test]
fn a_traits_own_damage_sets_off_no_hit_and_no_kill() {
    let thorns = "side=both trigger=hit target=attacker effect=damage value=1";
    let (mut arena, ours) = bearer_of(&[thorns]);
    let theirs = arena.post(Theirs, "刀骑", BESIDE);
    arena.run_to(30);
    assert_eq!([ours, theirs].map(|each| arena.hit_ticks(each, BlowKind::Wound)), [[2], [2]]);

    let (mut arena, _) =
        bearer_of(&["trigger=kill target=nearest whom=enemies count=1 effect=damage value=1"]);
    let row = [440.0, 500.0, 560.0].map(|x| arena.weakling((x, 100.0)));
    arena.run_to(30);
    assert_eq!(row.map(|each| arena.ticks_of(Event::Fell(each))), [vec![1], vec![2], vec![]]);
}

#[test]
fn a_trait_works_for_the_side_that_its_row_names() {
    for (side, expected) in [("ours", [30.0, 15.0]), ("theirs", [15.0, 30.0]), ("both", [30.0; 2])]
    {
        let row = format!("side={side} trigger=always target=self effect=stat stat=melee value=1");
        let (mut arena, ours) = bearer_of(&[&row]);
        let theirs = arena.post(Theirs, "刀骑", (700.0, 0.0));
        arena.run_to(1);
        assert_eq!([ours, theirs].map(|each| arena.soldier(each).stats.melee), expected);
    }
}

#[test]
fn a_combination_a_tactic_and_an_elite_own_traits_too() {
    let double = "trigger=enter target=self effect=stat stat=melee operation=multiply value=2";
    let mut arena =
        Arena::of(Snapshot { content: tables_with("刀盾", &[double]).content, ..quiet() });
    let soldiers = ["刀盾", "刀"].map(|spelling| arena.post(Ours, spelling, POST));
    arena.run_to(1);
    assert_eq!(soldiers.map(|each| arena.soldier(each).stats.melee), [2.0 * 22.5, 15.0]);

    let mut arena = Arena::of(tactic_with(&[double]));
    let soldiers = Side::BOTH.map(|side| arena.post(side, "刀", POST));
    arena.run_to(1);
    assert_eq!(soldiers.map(|each| arena.soldier(each).stats.melee), [30.0, 15.0]);

    let mut elite = champion();
    elite.traits = tables_with("华雄", &[double]).tower.elites[0].traits.clone();
    let (arena, elite) = facing(holding(Vec::new()), elite, [1.0, 1.0]);
    assert_close(arena.soldier(elite).stats.melee, 40.0);
}
