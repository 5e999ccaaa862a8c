//! Each side's officer takes the field, and is back a while after he is carried off it.

use bevy::prelude::*;
use serde::Serialize;

use super::war::{War, WarfareStep};
use crate::{
    battle::{
        combat::Recruiter,
        state::{BattleSnapshot, Clock, HashedState, Soldier, Tick},
    },
    record::Side,
    rules::stats::SoldierStats,
    tables::ticks::seconds,
};

pub(super) fn plugin(app: &mut App) {
    let enters = app.world().resource::<War>().rules.officers.enters.0;
    app.insert_hashed(Due([enters; 2]))
        .hash_component::<Leader>()
        .add_systems(Tick, enter.in_set(WarfareStep::Officers));
}

#[derive(Component, Serialize)]
pub(in crate::battle) struct Leader {
    /// The blows that he has struck since his last art.
    pub blows: u32,
    /// His 真气, which arts use up.
    pub qi: f64,
}

/// The tick at which each officer enters, if he is not on the field.
#[derive(Resource, Serialize)]
struct Due([u32; 2]);

fn enter(
    snapshot: Res<BattleSnapshot>,
    war: Res<War>,
    clock: Res<Clock>,
    leaders: Query<&Soldier, With<Leader>>,
    mut due: ResMut<Due>,
    mut recruiter: Recruiter,
) {
    let (rules, formula) = (&war.rules.officers, &snapshot.rules.formula);
    for (side, due) in Side::BOTH.into_iter().zip(&mut due.0) {
        let Some(officer) = &war.force(side).officer else { continue };
        if leaders.iter().any(|leader| leader.side == side) {
            *due = clock.tick + rules.returns_after.0;
        } else if clock.tick >= *due {
            let stats = SoldierStats {
                melee: rules.melee * f64::from(officer.prowess) / 100.0,
                ranged: 0.0,
                range: 0.0,
                health: rules.health * f64::from(officer.command) / 100.0,
                interval: seconds(rules.interval.0),
                speed: formula.march_speed * formula.march_scale,
                reduction: 0.0,
                closes: true,
            };
            recruiter.enlist_with(side, stats, Leader { blows: 0, qi: rules.qi });
            *due = clock.tick + rules.returns_after.0;
        }
    }
}
