//! Stratagems, duels and the lieutenant's detachment.

use Skill::*;

use super::*;
use crate::{
    battle::tests::arena::STRAIGHT,
    record::{Action, Refusal, StratagemOrder},
    tables::{expedition::Stratagem, tests::support::map},
};

impl Arena {
    fn stratagem(&mut self, stratagem: Stratagem) -> Result<(), Refusal> {
        self.battle.apply(Action::Stratagem(StratagemOrder(stratagem)))?;
        self.run_for(1);
        Ok(())
    }

    fn engulfed(&self) -> Vec<(Serial, bool, f64)> {
        let engulfed = |&(_, event): &(u32, Event)| match event {
            Event::Engulfed { victim, fire, damage } => Some((victim, fire, damage)),
            _ => None,
        };
        self.events.iter().filter_map(engulfed).collect()
    }
}

fn seeded(seed: u64, snapshot: Snapshot) -> Arena {
    Arena::of(Snapshot { seed, ..snapshot })
}

#[test]
fn a_stratagem_needs_its_skill_and_fire_and_flood_their_terrain() {
    let table = [
        (Stratagem::Fire, Skill::Fire, &[Land::Plain, Land::Forest][..]),
        (Stratagem::Flood, Skill::Flood, &[Land::Ford]),
        (Stratagem::Rumour, Skill::Rumour, Land::ALL),
        (Stratagem::Taunt, Skill::Taunt, Land::ALL),
        (Stratagem::Rally, Inspire, Land::ALL),
        (Stratagem::Restore, Skill::Restore, Land::ALL),
    ];
    for (stratagem, skill, lands) in table {
        for &land in Land::ALL {
            let order = |skills| {
                Arena::of(armies(land, [skills, &[]], |_, _| {})).stratagem(stratagem).is_ok()
            };
            let known = [skill];
            assert_eq!(
                [order(&[]), order(&known)],
                [false, lands.contains(&land)],
                "{stratagem} on {land}"
            );
        }
    }
}

#[test]
fn fire_and_flood_strike_the_five_foremost_by_the_staffs_strategy() {
    for (land, stratagem, skill) in
        [(Land::Plain, Stratagem::Fire, Fire), (Land::Ford, Stratagem::Flood, Flood)]
    {
        let mut arena = Arena::of(armies(land, [&[skill], &[]], |_, [ours, _]| ours.strategy = 50));
        let crowd = arena.crowd(Side::Theirs, 7);
        arena.stratagem(stratagem).unwrap();
        let struck: Vec<_> = crowd[..5]
            .iter()
            .map(|&victim| (victim, stratagem == Stratagem::Fire, 115.0))
            .collect();
        assert_eq!(arena.engulfed(), struck);
    }
}

#[test]
fn a_rumour_confuses_three_in_four_and_half_as_many_under_formation() {
    for (skills, chance) in [(&[][..], 0.75), (&[Steady], 0.375)] {
        let mut arena = Arena::of(armies(Land::Plain, [&[Rumour], skills], |_, _| {}));
        let crowd = arena.crowd(Side::Theirs, 100);
        arena.stratagem(Stratagem::Rumour).unwrap();
        assert_about(arena.confused(&crowd), 100, chance);
    }
}

#[test]
fn a_confused_soldier_stands_still_for_three_and_a_half_seconds() {
    let mut arena = Arena::of(armies(Land::Plain, [&[Rumour], &[]], |rules, _| {
        rules.plots.rumour_confuses = 1.0
    }));
    let soldier = arena.enlist(Side::Theirs, "刀", (700.0, 100.0));
    arena.stratagem(Stratagem::Rumour).unwrap();
    let stood = arena.soldier(soldier).position;
    arena.run_for(70);
    assert_eq!(arena.soldier(soldier).position, stood);
    arena.run_for(1);
    assert!(arena.soldier(soldier).position.x < stood.x);
}

#[test]
fn a_counterplot_turns_half_of_all_fires_on_their_author() {
    let is_turned = |&seed: &u64| {
        let mut arena = seeded(seed, armies(Land::Plain, [&[Fire], &[Counterplot]], |_, _| {}));
        let [ours, theirs] = Side::BOTH.map(|side| arena.crowd(side, 1)[0]);
        arena.stratagem(Stratagem::Fire).unwrap();
        let [(victim, ..)] = arena.engulfed()[..] else {
            panic!("one of {ours:?} and {theirs:?} burns")
        };
        victim == ours
    };
    assert_about((0..40).filter(is_turned).count(), 40, 0.5);
}

#[test]
fn restore_ends_confusion_and_most_fatigue() {
    let mut arena =
        Arena::of(armies(Land::Plain, [&[Rumour, Restore], &[Counterplot]], |rules, _| {
            (rules.skills.counterplot, rules.plots.rumour_confuses, rules.plots.every.0) =
                (1.0, 1.0, 1);
        }));
    let crowd = arena.crowd(Side::Ours, 3);
    arena.stratagem(Stratagem::Rumour).unwrap();
    assert_eq!(
        (arena.confused(&crowd), arena.battle.view().advised_stratagem()),
        (3, Some(Stratagem::Restore))
    );
    arena.entity(crowd[0]).insert(SoldierFatigue(Fatigue(10_000.0)));
    arena.stratagem(Stratagem::Restore).unwrap();
    assert_eq!(arena.confused(&crowd), 0);
    // A tick's rest counts too.
    assert!((arena.condition(crowd[0]).fatigue.0 - 4000.0).abs() < 100.0);
}

#[test]
fn a_rally_raises_morale_and_a_sage_can_order_again_sooner() {
    let sage = [Inspire, Insight, Rumour, Counterplot, Restore];
    for (skills, wait) in [(&sage[..4], 500), (&sage[..], 300)] {
        let mut arena = led_with(skills);
        arena.stratagem(Stratagem::Rally).unwrap();
        assert_eq!(arena.morale(Side::Ours), 80.0);
        arena.run_to(wait - 1);
        assert_eq!(arena.stratagem(Stratagem::Rally), Err(Refusal::StratagemNotReady));
        arena.run_to(wait);
        assert_eq!(arena.stratagem(Stratagem::Rally), Ok(()));
    }
}

#[test]
fn a_taunt_confuses_when_there_is_no_officer_to_fight() {
    let mut arena = led_with(&[Taunt]);
    let crowd = arena.crowd(Side::Theirs, 100);
    arena.stratagem(Stratagem::Taunt).unwrap();
    assert_about(arena.confused(&crowd), 100, 0.3);
}

#[test]
fn a_duel_costs_the_loser_his_place_and_his_army_heart_and_a_duellist_has_the_edge() {
    let wins = |skills| {
        let is_won = |&seed: &u64| {
            let mut arena = seeded(
                seed,
                armies(Land::Plain, [skills, &[]], |rules, _| {
                    // 单挑's 15 points then make a win certain.
                    (rules.plots.duel, rules.plots.sure_duel) = (1.0, 15.0);
                }),
            );
            let officers = [(Side::Ours, 50.0), (Side::Theirs, 700.0)]
                .map(|(side, x)| arena.post_officer(side, (x, 100.0)));
            arena.stratagem(Stratagem::Taunt).unwrap();
            let stand = officers.map(|officer| arena.health(officer) > 0.0);
            assert_eq!(
                Side::BOTH.map(|side| arena.morale(side)),
                stand.map(|won| if won { 72.0 } else { 48.0 })
            );
            stand == [true, false]
        };
        (0..30).filter(is_won).count()
    };
    assert_about(wins(&[Taunt]), 30, 0.5);
    assert_eq!(wins(&[Taunt, Duellist]), 30);
}

#[test]
fn a_lieutenant_takes_four_soldiers_to_the_flank_and_a_raid_to_the_rear() {
    let detached = |skills, has_lieutenant| {
        let snapshot =
            armies(Land::Plain, [skills, &[]], |_, [ours, _]| ours.has_lieutenant = has_lieutenant);
        let (length, mut arena) =
            (snapshot.rules.field.length, Arena::of(Snapshot { map: map(STRAIGHT), ..snapshot }));
        arena.stratagem(Stratagem::Detach)?;
        let view = arena.battle.view();
        let along: Vec<_> =
            view.soldiers().map(|soldier| (100.0 * soldier.position.x / length) as u32).collect();
        Ok((along, view.standing(Side::Ours).unwrap().reserves))
    };
    assert_eq!(detached(&[Swift, Scout], false), Err(Refusal::NoSuchOrder));
    assert_eq!(detached(&[], true), Ok((vec![45; 4], 16)));
    assert_eq!(detached(&[Swift, Scout, Stealth], false), Ok((vec![85; 4], 16)));
}
