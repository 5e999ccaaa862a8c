//! A region's woods, which hide a soldier from far bows, and its fire.

use bevy::prelude::*;

use super::aim::{Aim, choose_targets};
use crate::{
    battle::state::{
        BattleSnapshot, Chronicler, Clock, Event, Events, Life, Phase, Position, Soldier,
        SoldierIndex, Tick, snapshot_of,
    },
    record::Side,
    rules::compare::below,
    tables::ticks::TICKS_PER_SECOND,
};

pub(super) fn plugin(app: &mut App) {
    let snapshot = snapshot_of(app.world());
    if snapshot.ground_rules().woods().is_some() {
        app.add_systems(Tick, hide_in_woods.after(choose_targets).in_set(Phase::Aim));
    }
    if let Some(fire) = snapshot.ground_rules().fire() {
        let burns = move |clock: Res<Clock>| {
            clock.tick.is_multiple_of(TICKS_PER_SECOND) && fire.due_in(clock.tick) == 0
        };
        app.add_systems(Tick, burn.run_if(burns).in_set(Phase::Burn));
    }
}

fn hide_in_woods(snapshot: Res<BattleSnapshot>, mut aims: Query<&mut Aim>) {
    let Some((woods, sight)) = snapshot.ground_rules().woods() else { return };
    for mut aim in &mut aims {
        if aim.enemy.is_some() && woods.holds(aim.at.x, snapshot.rules.field.length) {
            (aim.stops_at, aim.is_hidden) = (aim.stops_at.min(sight), below(sight, aim.distance));
        }
    }
}

fn burn(
    (snapshot, soldier_index): (Res<BattleSnapshot>, Res<SoldierIndex>),
    (mut events, mut chronicler): (ResMut<Events>, ResMut<Chronicler>),
    mut soldiers: Query<(&Soldier, &Position, &mut Life)>,
) {
    let Some(fire) = snapshot.ground_rules().fire() else { return };
    let mut soldiers = soldiers.iter_many_mut(soldier_index.all());
    while let Some((soldier, Position(here), mut life)) = soldiers.fetch_next() {
        if fire.at.holds(here.x, snapshot.rules.field.length) {
            let damage = life.full() * fire.burn;
            life.lose(damage, None);
            chronicler.burnt += u32::from(soldier.side == Side::Ours && life.is_gone());
            events.push(Event::Engulfed { victim: soldier.serial, fire: true, damage });
        }
    }
}
