//! Arrows that take time to fly, and are lost if their target falls, outruns them or knocks them aside.

use bevy::prelude::*;
use serde::Serialize;

use super::aim::Aim;
use crate::{
    battle::state::{
        BattleSnapshot, Blow, BlowKind, Blows, Chronicler, Clock, Event, Events, HashedState,
        Phase, Point, Position, Serial, Soldier, Tick, Victim, snapshot_of,
    },
    record::Side,
    rules::compare::at_most,
    tables::ticks::TICKS_PER_SECOND,
};

pub(super) fn plugin(app: &mut App) {
    if snapshot_of(app.world()).rules.field.arrow_speed.is_some() {
        app.insert_hashed(Flights(Vec::new()))
            .hash_component::<Parry>()
            .register_required_components::<Soldier, Parry>()
            .add_systems(Tick, (shoot, arrive).chain().in_set(Phase::Fly));
    }
}

/// The arrows in the air, in the order in which they were shot.
#[derive(Resource, Serialize)]
struct Flights(Vec<Flight>);

#[derive(Serialize)]
struct Flight {
    lands: u32,
    /// These three say what `blow` does, which names its soldiers in a way that cannot be hashed.
    archer: Serial,
    victim: Victim,
    attack: f64,
    aimed_at: Point,
    #[serde(skip)]
    blow: Blow,
}

/// The tick from which he can knock aside another arrow, if he is a general of ours.
#[derive(Component, Default, Serialize)]
struct Parry {
    ready: u32,
}

fn shoot(
    (snapshot, clock): (Res<BattleSnapshot>, Res<Clock>),
    (mut blows, mut flights): (ResMut<Blows>, ResMut<Flights>),
    (mut events, mut chronicler): (ResMut<Events>, ResMut<Chronicler>),
    soldiers: Query<(&Soldier, &Aim)>,
) {
    let speed = snapshot.rules.field.arrow_speed.unwrap_or(f64::MAX);
    blows.sort_by_key(|blow| blow.serial);
    for blow in blows.extract_if(.., |blow| blow.kind == BlowKind::Arrow) {
        let Ok((archer, aim)) = soldiers.get(blow.attacker) else { continue };
        let target = blow.victim.and_then(|victim| soldiers.get(victim).ok());
        let victim = target
            .map_or(Victim::Castle(archer.side.other()), |(foe, _)| Victim::Soldier(foe.serial));
        let ticks = (aim.distance / speed * f64::from(TICKS_PER_SECOND)).round() as u32;
        chronicler.arrows[archer.side as usize] += u32::from(target.is_some());
        events.push(Event::Shot { attacker: blow.serial, victim, ticks });
        let lands = clock.tick.saturating_add(ticks);
        flights.0.push(Flight {
            lands,
            archer: blow.serial,
            victim,
            attack: blow.attack,
            aimed_at: aim.at,
            blow,
        });
    }
}

fn arrive(
    (snapshot, clock): (Res<BattleSnapshot>, Res<Clock>),
    (mut blows, mut flights): (ResMut<Blows>, ResMut<Flights>),
    (mut events, mut chronicler): (ResMut<Events>, ResMut<Chronicler>),
    mut targets: Query<(&Soldier, &Position, &mut Parry)>,
) {
    let field = &snapshot.rules.field;
    let leeway = field.arrow_leeway.unwrap_or(f64::MAX);
    let mut hits = |victim, aimed_at| {
        let Ok((soldier, Position(here), mut parry)) = targets.get_mut(victim) else {
            return false;
        };
        let is_near = at_most(here.distance(aimed_at), leeway);
        let can_parry = soldier.side == Side::Ours
            && soldier.build.general().is_some()
            && parry.ready <= clock.tick;
        let Some(every) = field.parry_every.filter(|_| is_near && can_parry) else {
            return is_near;
        };
        parry.ready = clock.tick + every.0;
        events.push(Event::Parried(soldier.serial));
        false
    };
    for Flight { archer, blow, aimed_at, .. } in
        flights.0.extract_if(.., |flight| flight.lands <= clock.tick)
    {
        if blow.victim.is_none_or(|victim| hits(victim, aimed_at)) {
            blows.push(blow);
        } else {
            let (side, _) = chronicler.soldier(archer);
            chronicler.lost_arrows[side as usize] += 1;
        }
    }
}
