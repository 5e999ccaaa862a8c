//! 关羽's skill. He strikes for 27 at ticks 1, 39, 76, 114, 151 and 189.

use super::arena::Arena;
use crate::{
    battle::{
        BlowKind::{Arrow, Cleave, Melee},
        Event, Serial, Victim,
    },
    record::Side::{Ours, Theirs},
    tables::tests::support::assert_close,
};

/// He stands at (400, 100) and his target at (440, 100).
fn duel(spelling: &str) -> (Arena, Serial) {
    let mut arena = Arena::new();
    let general = arena.post(Ours, spelling, (400.0, 100.0));
    arena.dummy((440.0, 100.0));
    (arena, general)
}

/// Which of `others` the first cleave hits.
fn cleft(others: &[(f64, f64)]) -> Vec<bool> {
    let (mut arena, general) = duel("关羽");
    let others: Vec<_> = others.iter().map(|&at| Victim::Soldier(arena.dummy(at))).collect();
    arena.run_to(76);
    others.iter().map(|other| arena.victims(general, Cleave).contains(other)).collect()
}

#[test]
fn every_third_melee_blow_cleaves_and_the_extra_blows_are_not_counted() {
    let (mut arena, general) = duel("关羽");
    arena.dummy((460.0, 100.0));
    arena.run_to(200);
    assert_eq!(arena.hit_ticks(general, Cleave), [76, 189]);
}

#[test]
fn the_main_target_takes_100_percent_and_the_others_150_less_their_reduction() {
    let (mut arena, general) = duel("关羽");
    arena.dummy((450.0, 100.0));
    arena.post(Theirs, "刀盾", (460.0, 100.0));
    arena.run_to(76);
    assert_close(arena.hits(general, Melee)[2].damage, 27.0);
    let extra = arena.hits(general, Cleave);
    assert_eq!(extra.len(), 2);
    assert_close(extra[0].damage, 40.5);
    assert_close(extra[1].damage, 40.5 * 0.67);
}

#[test]
fn a_cleave_takes_the_three_nearest_to_the_main_target() {
    let others = [(440.0, 140.0), (470.0, 100.0), (450.0, 100.0), (440.0, 80.0)];
    assert_eq!(cleft(&others), [false, true, true, true]);
}

#[test]
fn a_tie_in_a_cleave_goes_to_the_earlier_soldiers() {
    let others = [(470.0, 100.0), (440.0, 130.0), (440.0, 70.0), (458.0, 124.0)];
    assert_eq!(cleft(&others), [true, true, true, false]);
}

#[test]
fn a_cleave_reaches_80_from_the_main_target_and_not_from_guan_yu() {
    let others = [(520.0, 100.0), (440.0, 180.1), (355.0, 100.0)];
    assert_eq!(cleft(&others), [true, false, false]);
}

#[test]
fn a_cleave_sets_off_no_further_cleave() {
    assert_eq!(cleft(&[(510.0, 100.0), (580.0, 100.0)]), [true, false]);
}

#[test]
fn a_cleave_spares_friends_and_the_castle() {
    let mut arena = Arena::new();
    let general = arena.post(Ours, "关羽", (760.0, 100.0));
    arena.post(Ours, "", (785.0, 100.0));
    arena.dummy((790.0, 100.0));
    let other = arena.dummy((799.0, 100.0));
    arena.run_to(76);
    assert_eq!(arena.victims(general, Cleave), [Victim::Soldier(other)]);
    assert_eq!(arena.battle.view().castle(Theirs).share_left(), 1.0);
}

#[test]
fn blows_on_a_castle_neither_cleave_nor_count() {
    let mut arena = Arena::new();
    let general = arena.post(Ours, "关羽", (760.0, 100.0));
    arena.dummy((800.0, 150.0));
    arena.run_to(120);
    assert_eq!(arena.victims(general, Melee), [Victim::Castle(Theirs); 4]);
    arena.dummy((790.0, 100.0));
    arena.run_to(230);
    assert_eq!(arena.hit_ticks(general, Cleave), [226]);
}

#[test]
fn arrows_neither_cleave_nor_count() {
    let (mut arena, general) = duel("关羽弓");
    arena.dummy((460.0, 100.0));
    arena.run_to(200);
    assert_eq!(arena.hits(general, Arrow).len(), 6);
    assert_eq!(arena.hit_ticks(general, Cleave), [76, 189]);
}

#[test]
fn each_guan_yu_keeps_his_own_count() {
    let (mut arena, first) = duel("关羽");
    arena.dummy((460.0, 100.0));
    arena.run_to(10);
    let second = arena.post(Ours, "关羽", (400.0, 100.0));
    arena.run_to(100);
    assert_eq!([first, second].map(|general| arena.hit_ticks(general, Cleave)), [[76], [86]]);
}

#[test]
fn zhao_yun_has_no_skill_and_later_names_teach_none() {
    let (mut arena, general) = duel("赵云弓关羽张飞黄忠");
    arena.dummy((460.0, 100.0));
    arena.run_to(200);
    assert_eq!(arena.hits(general, Melee).len(), 11);
    assert_no_skill(&arena);
}

#[test]
fn enemy_generals_have_their_stats_but_no_skill() {
    for (name, kind, damage) in
        [("关羽", Melee, 27.0), ("张飞", Melee, 10.8), ("黄忠", Arrow, 14.85)]
    {
        let mut arena = Arena::new();
        let general = arena.post(Theirs, name, (440.0, 100.0));
        arena.post(Ours, "", (400.0, 100.0));
        for side in [Ours, Theirs] {
            arena.post(side, "", (380.0, 100.0));
        }
        arena.run_to(200);
        assert!(arena.hits(general, kind).len() > 4);
        assert_close(arena.hits(general, kind)[0].damage, damage);
        assert_no_skill(&arena);
    }
}

#[track_caller]
fn assert_no_skill(arena: &Arena) {
    for (_, event) in &arena.events {
        assert!(matches!(event, Event::Hit { kind: Melee | Arrow, .. }), "{event:?}");
    }
}
