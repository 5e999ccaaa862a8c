//! Hands each figure what happened to him, and marks it on the field.

use bevy::prelude::*;

use super::{
    battle_runner::BattleRunner,
    field::{FieldPicture, facing},
    figures::Figure,
    marks::{DamageNumber, Marks},
};
use crate::{
    battle::{BlowKind, Event, Victim},
    client::ui::{DisplaySettings, FadingMark, Kit},
};

const WOUND_STEPS: u32 = 7;
/// Past these, marks and numbers would hide the soldiers.
const MOST_MARKS: usize = 24;
const NUMBER_ROOM: f32 = 60.0;

/// Runs before the fallen lose their figures, so that their last moment has a place.
pub(super) fn mark_events(
    display: Res<DisplaySettings>,
    mut commands: Commands,
    kit: Kit,
    runners: Query<&BattleRunner>,
    mut fields: Query<(Entity, &mut FieldPicture)>,
    mut figures: Query<&mut Figure>,
    effects: Query<(), With<FadingMark>>,
) {
    for (entity, mut field) in &mut fields {
        let mut wounds = std::mem::take(&mut field.wounds);
        let Ok(runner) = runners.get(field.runner) else { continue };
        let mut marks = Marks {
            commands: &mut commands,
            kit: &kit,
            field: entity,
            zoom: field.zoom,
            room: MOST_MARKS.saturating_sub(effects.count()),
        };
        let mut touch = |serial, change: &dyn Fn(&mut Figure)| {
            let mut figure = figures.get_mut(*field.figures.get(&serial)?).ok()?;
            change(&mut figure);
            Some((figure.chest(), figure.side))
        };
        for &event in &runner.events {
            match event {
                Event::Hit { attacker, victim, kind, damage } => {
                    let source = touch(attacker, &|figure| match kind {
                        BlowKind::Wound => {}
                        _ if kind.is_melee() => figure.swing = 1.0,
                        _ => figure.draw = 1.0,
                    });
                    let target = match victim {
                        Victim::Soldier(serial) => touch(serial, &|figure| figure.flinch = 1.0),
                        Victim::Castle(side) => {
                            Some((field.castle(side) + Vec2::new(facing(side) * 38.0, -18.0), side))
                        }
                    };
                    // A wound may outlast whoever dealt it.
                    let source = source.or(target
                        .map(|(at, side)| (at, side.other()))
                        .filter(|_| kind == BlowKind::Wound));
                    if let Some(((from, side), (to, _))) = source.zip(target) {
                        marks.blow(kind, side, from, to, matches!(victim, Victim::Castle(_)));
                        let crowded =
                            wounds.iter().any(|wound| wound.at.distance(to) < NUMBER_ROOM);
                        match wounds.iter_mut().find(|wound| wound.victim == victim) {
                            Some(wound) => wound.damage += damage,
                            None if crowded => {}
                            None => wounds.push(DamageNumber {
                                victim,
                                side: side.other(),
                                at: to,
                                damage,
                                steps_left: WOUND_STEPS,
                            }),
                        }
                    }
                }
                Event::Ruled(rule, serial) => {
                    touch(serial, &|_| {}).into_iter().for_each(|(at, _)| marks.rule(rule, at))
                }
                Event::Art { officer, at } => {
                    let snapshot = runner.battle.view().snapshot();
                    let Some(((from, side), war)) =
                        touch(officer, &|_| {}).zip(snapshot.engagement())
                    else {
                        continue;
                    };
                    let (to, pace) = (
                        field.project(snapshot, side.other(), at) - Vec2::Y * 12.0,
                        field.ground().width() / snapshot.rules.field.length as f32,
                    );
                    war.force(side).officer.iter().for_each(|officer| {
                        marks.art(&war.rules.strikes, &officer.strike, [from, to], pace)
                    });
                }
                Event::StratagemUsed { .. } => {}
                Event::Engulfed { victim, fire, damage } => {
                    if let Some((at, side)) = touch(victim, &|figure| figure.flinch = 1.0) {
                        marks.engulf(at, fire);
                        wounds.push(DamageNumber {
                            victim: Victim::Soldier(victim),
                            side,
                            at,
                            damage,
                            steps_left: WOUND_STEPS,
                        });
                    }
                }
                Event::Stunned(serial) => {
                    touch(serial, &|_| {}).into_iter().for_each(|(at, _)| marks.stun(at))
                }
                Event::Fell(serial) => touch(serial, &|_| {})
                    .into_iter()
                    .for_each(|(at, side)| marks.fall(side, at, serial)),
            }
        }
        wounds.iter_mut().for_each(|wound| wound.steps_left -= 1);
        let due = wounds.extract_if(.., |wound| wound.steps_left == 0);
        due.filter(|_| display.damage_numbers).for_each(|wound| marks.damage(wound));
        field.wounds = wounds;
    }
}
