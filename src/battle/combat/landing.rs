//! The one place where blows become damage.

use bevy::prelude::*;

use crate::{
    battle::state::{
        BattleSnapshot, Blows, Castles, Chronicler, Event, Events, Life, Phase, Soldier, Tally,
        Tick, Victim,
    },
    record::Side,
    rules::damage::damage,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, land_blows.run_if(any_blows).in_set(Phase::Land));
}

fn any_blows(blows: Res<Blows>) -> bool {
    !blows.is_empty()
}

/// All blows land at once: a soldier who falls in this tick has still struck in it.
fn land_blows(
    snapshot: Res<BattleSnapshot>,
    mut blows: ResMut<Blows>,
    mut castles: ResMut<Castles>,
    (mut tally, mut chronicler): (ResMut<Tally>, ResMut<Chronicler>),
    mut events: ResMut<Events>,
    mut victims: Query<(&Soldier, &mut Life)>,
) {
    blows.sort_by_key(|blow| blow.serial);
    for blow in blows.drain(..) {
        let (side, build) = chronicler.soldier(blow.serial);
        let foe = side.other();
        let damage_with =
            |reduction: f64| damage(&snapshot.rules.formula, blow.attack, 1.0 - reduction);
        let (victim, damage, dealt) = match blow.victim.map(|victim| victims.get_mut(victim)) {
            Some(Ok((soldier, mut life))) => {
                let damage = damage_with(soldier.stats.reduction);
                (
                    Victim::Soldier(soldier.serial),
                    damage,
                    life.lose(damage, Some((blow.serial, blow.kind))),
                )
            }
            Some(Err(_)) => continue,
            None => {
                let damage = damage_with(0.0);
                (Victim::Castle(foe), damage, castles.0[foe as usize].lose(damage))
            }
        };
        if side == Side::Ours {
            tally.credit(build, dealt);
        }
        chronicler.deeds_of(blow.serial).damage += dealt;
        events.push(Event::Hit { attacker: blow.serial, victim, kind: blow.kind, damage });
    }
}
