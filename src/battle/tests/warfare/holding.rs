//! Holding a line, and what breaks it.

use super::*;
use crate::{
    record::{Action, Refusal},
    tables::warfare::Skill,
};

/// This many of ours on a line at 300, far enough apart that one enemy engages one of them.
fn line_of(count: u32, skills: &[Skill]) -> (Arena, Vec<Serial>) {
    let mut arena = field(Land::Plain, |rules, [ours, theirs]| {
        rules.strikes.every = 100;
        theirs.officer = officer(Style::Physical, Reach::Single, StrikeEffect::None, 0.0);
        ours.officer =
            theirs.officer.clone().map(|officer| Officer { skills: skills.into(), ..officer });
    });
    arena.battle.apply(Action::Hold { at: Some(300) }).unwrap();
    let soldiers = (0..count).map(|place| {
        let soldier = arena.enlist(Side::Ours, "刀", (290.0, 60.0 * f64::from(place)));
        arena.toughen(soldier);
        arena.run_for(10);
        soldier
    });
    let soldiers = soldiers.collect();
    (arena, soldiers)
}

#[test]
fn soldiers_of_any_wave_stop_at_the_line_as_one_squad_until_it_is_lifted() {
    let (mut arena, line) = line_of(4, &[]);
    assert!(line.iter().all(|&soldier| arena.soldier(soldier).position.x == 300.0));
    assert_eq!(arena.battle.view().squad_of(line[0]).unwrap().living, 4);
    arena.battle.apply(Action::Hold { at: None }).unwrap();
    arena.run_for(1);
    assert!(line.iter().all(|&soldier| arena.soldier(soldier).position.x > 300.0));
}

#[test]
fn the_line_holds_with_a_quarter_engaged_and_breaks_with_more() {
    for (count, holds) in [(4, true), (3, false)] {
        let (mut arena, line) = line_of(count, &[]);
        arena.dummy((340.0, 0.0));
        arena.run_for(5);
        assert_eq!(arena.soldier(line[2]).position.y == 120.0, holds);
        assert_eq!(arena.condition(line[2]).holds, holds);
    }
}

#[test]
fn one_blow_of_an_officer_breaks_it_unless_ours_knows_formation() {
    for (skills, holds) in [(&[][..], false), (&[Skill::Steady], true)] {
        let (mut arena, line) = line_of(5, skills);
        arena.post_officer(Side::Theirs, (340.0, 0.0));
        arena.run_for(5);
        assert_eq!(arena.condition(line[4]).holds, holds);
    }
}

#[test]
fn no_line_can_be_held_off_the_field_or_in_a_ranked_battle() {
    for (mut arena, at) in [(field(Land::Plain, |_, _| {}), 801), (Arena::new(), 300)] {
        assert_eq!(arena.battle.apply(Action::Hold { at: Some(at) }), Err(Refusal::NoSuchOrder));
    }
}
