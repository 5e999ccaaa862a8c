//! The one place where blows become damage.

use bevy::prelude::*;

use super::{Life, Soldier, Tally, weapons::Blows};
use crate::{
    battle::{Event, Frozen, Phase, Tick, Victim, castles::Castles, events::Events},
    record::Side,
    rules::damage::damage,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, land_blows.in_set(Phase::Land));
}

/// All land at once: one who falls in this tick has still struck in it.
fn land_blows(
    frozen: Res<Frozen>,
    mut blows: ResMut<Blows>,
    mut castles: ResMut<Castles>,
    mut tally: ResMut<Tally>,
    mut events: ResMut<Events>,
    attackers: Query<&Soldier>,
    mut victims: Query<(&Soldier, &mut Life)>,
) {
    blows.sort_by_key(|blow| blow.serial);
    for blow in blows.drain(..) {
        let Ok(attacker) = attackers.get(blow.attacker) else { continue };
        let foe = attacker.side.other();
        let (victim, health, reduction) = match blow.victim.map(|victim| victims.get_mut(victim)) {
            Some(Ok((soldier, life))) => {
                (Victim::Soldier(soldier.serial), &mut life.into_inner().0, soldier.panel.reduction)
            }
            Some(Err(_)) => continue,
            None => (Victim::Castle(foe), &mut castles.0[foe as usize], 0.0),
        };
        let damage = damage(&frozen.rules.formula, blow.attack, 1.0 - reduction);
        let dealt = health.lose(damage);
        if attacker.side == Side::Ours {
            tally.of(attacker.build).damage += dealt;
        }
        events.push(Event::Hit { attacker: blow.serial, victim, kind: blow.kind, damage });
    }
}
