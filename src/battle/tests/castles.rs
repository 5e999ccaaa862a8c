//! Who wins, and what it pays.

use super::arena::{Arena, STRAIGHT, dealt, quiet};
use crate::{
    battle::{BlowKind, state::Castles},
    record::{
        Action, Ending, Refusal,
        Side::{self, Ours, Theirs},
        Snapshot,
    },
    tables::{tests::support::assert_close, ticks::Ticks},
};

fn siege(ours: f64, theirs: f64, limit: u32) -> Arena {
    let mut snapshot = Snapshot { time_limit: Ticks(limit), ..quiet() };
    (snapshot.ours.castle, snapshot.theirs.castle) = (ours, theirs);
    Arena::of(snapshot)
}

/// A place within melee range of the other side's wall.
fn at_the_wall(side: Side) -> (f64, f64) {
    (if side == Ours { 760.0 } else { 40.0 }, 100.0)
}

fn wound(arena: &mut Arena, side: Side, damage: f64) {
    arena.battle.world.resource_mut::<Castles>().0[side as usize].lose(damage);
}

fn finish(arena: &mut Arena) -> (Ending, bool, u32) {
    arena.run_to(u32::MAX);
    let outcome = arena.battle.outcome().unwrap();
    (outcome.ending, outcome.won(), outcome.ticks)
}

/// The gold of a battle in which our castle falls at `tick`.
fn pay_for_loss_at(snapshot: Snapshot, tick: u32) -> u64 {
    let mut arena = Arena::of(snapshot.clone());
    arena.run_to(tick - 1);
    wound(&mut arena, Ours, f64::MAX);
    assert_eq!(finish(&mut arena), (Ending::CastleFell, false, tick));
    arena.battle.outcome().unwrap().reward(&snapshot)
}

fn worth(reward: u64) -> Snapshot {
    Snapshot { reward, ..dealt(STRAIGHT, "") }
}

#[test]
fn a_castle_takes_full_damage_and_its_fall_ends_the_battle() {
    for (side, ending) in [(Ours, Ending::EnemyCastleFell), (Theirs, Ending::CastleFell)] {
        let mut arena = siege(45.0, 45.0, 6000);
        arena.enlist(side, "刀", at_the_wall(side));
        assert_eq!(finish(&mut arena), (ending, side == Ours, 76));
    }
}

#[test]
fn when_both_castles_fall_in_one_tick_we_win() {
    let mut arena = siege(30.0, 30.0, 6000);
    for side in [Theirs, Ours] {
        arena.enlist(side, "刀", at_the_wall(side));
    }
    assert_eq!(finish(&mut arena), (Ending::EnemyCastleFell, true, 39));
    assert_eq!(arena.battle.outcome().unwrap().castles_left, [0.0, 0.0]);
}

#[test]
fn a_battle_lasts_300_s_and_equal_castles_lose_it() {
    assert_eq!(finish(&mut Arena::new()), (Ending::OutOfTime, false, 6000));
}

#[test]
fn on_time_10_of_20_beats_20_of_100() {
    for (small, ending) in [(Ours, Ending::AheadOnTime), (Theirs, Ending::OutOfTime)] {
        let mut arena = if small == Ours { siege(20.0, 100.0, 5) } else { siege(100.0, 20.0, 5) };
        wound(&mut arena, small, 10.0);
        wound(&mut arena, small.other(), 80.0);
        assert_eq!(finish(&mut arena), (ending, small == Ours, 5));
    }
}

#[test]
fn on_time_the_same_share_loses_and_the_least_real_lead_wins() {
    for (their_loss, won) in [(50.0, false), (50.0001, true)] {
        let mut arena = siege(20.0, 100.0, 5);
        wound(&mut arena, Ours, 10.0);
        wound(&mut arena, Theirs, their_loss);
        assert_eq!(finish(&mut arena).1, won);
    }
}

#[test]
fn three_blows_of_18_tie_with_five_arrows_of_10_8_which_is_a_loss() {
    for side in Side::BOTH {
        let mut arena = siege(450.0, 450.0, 160);
        let archer = arena.post(side, "弓弓", (if side == Ours { 600.0 } else { 200.0 }, 100.0));
        arena.run_to(80);
        let swordsman = arena.post(side.other(), "刀刀", at_the_wall(side.other()));
        assert_eq!(finish(&mut arena), (Ending::OutOfTime, false, 160));
        assert_eq!(arena.hits(archer, BlowKind::Arrow).len(), 5);
        assert_eq!(arena.hits(swordsman, BlowKind::Melee).len(), 3);
        Side::BOTH
            .iter()
            .for_each(|&of| assert_close(arena.battle.view().castle(of).left(), 396.0));
    }
}

#[test]
fn a_finished_battle_takes_no_action_and_no_tick() {
    let mut arena = siege(10.0, 10.0, 5);
    finish(&mut arena);
    let hash = arena.battle.hash();
    assert_eq!(arena.battle.apply(Action::Reroll), Err(Refusal::Over));
    assert_eq!(arena.battle.apply(Action::GiveUp), Err(Refusal::Over));
    arena.battle.step();
    assert_eq!(arena.battle.hash(), hash);
}

#[test]
fn a_win_pays_the_whole_reward_and_counts_no_overkill_on_the_castle() {
    let mut arena = siege(20.0, 20.0, 6000);
    arena.enlist(Ours, "刀", at_the_wall(Ours));
    finish(&mut arena);
    let outcome = arena.battle.outcome().unwrap();
    assert_eq!(outcome.reward(&worth(45)), 45);
    assert_close(outcome.roads[0].damage, 20.0);
}

#[test]
fn a_loss_at_52_s_with_a_reward_of_45_pays_13() {
    assert_eq!(pay_for_loss_at(worth(45), 52 * 20), 13);
    assert_eq!(pay_for_loss_at(worth(45), 52 * 20 - 1), 12);
}

#[test]
fn a_loss_at_90_s_pays_half_rounded_down() {
    assert_eq!(pay_for_loss_at(worth(45), 90 * 20), 22);
    assert_eq!(pay_for_loss_at(worth(u64::MAX), 90 * 20), u64::MAX / 2);
}

#[test]
fn a_loss_at_180_s_or_300_s_pays_the_whole_reward() {
    assert_eq!([180, 300].map(|seconds| pay_for_loss_at(worth(45), seconds * 20)), [45, 45]);
}

#[test]
fn a_loss_on_time_is_a_natural_loss() {
    let mut arena = Arena::of(worth(45));
    wound(&mut arena, Ours, 9e8);
    assert_eq!(finish(&mut arena).0, Ending::OutOfTime);
    assert_eq!(arena.battle.outcome().unwrap().reward(&worth(45)), 45);
}

#[test]
fn a_loss_pays_nothing_until_a_soldier_has_passed_a_gate() {
    // The first passes at tick 5 + 3 × 17.
    assert_eq!([55, 56].map(|tick| pay_for_loss_at(worth(3600), tick)), [0, 56]);
    assert_eq!(pay_for_loss_at(Snapshot { reward: 3600, ..quiet() }, 2000), 0);
}

#[test]
fn a_loss_where_losses_are_unpaid_pays_nothing() {
    assert_eq!(pay_for_loss_at(Snapshot { full_loss_reward_at: None, ..worth(45) }, 2000), 0);
}

#[test]
fn giving_up_loses_and_pays_nothing_even_when_ahead() {
    let mut arena = Arena::of(worth(45));
    arena.run_to(2000);
    assert_eq!(arena.battle.outcome(), None);
    arena.battle.apply(Action::GiveUp).unwrap();
    assert_eq!(finish(&mut arena), (Ending::GaveUp, false, 2000));
    assert_eq!(arena.battle.outcome().unwrap().reward(&worth(45)), 0);
}
