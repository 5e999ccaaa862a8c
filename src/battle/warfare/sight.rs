//! Forest hides a soldier until an enemy is near, and everyone aims only at whom he can see.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    body::{Body, Posture},
    rampart::OnWall,
    war::{War, WarfareStep},
};
use crate::{
    battle::{
        combat::Aim,
        state::{
            Clock, Events, HashedState, Point, Position, RuleApplied, Soldier, SoldierIndex, Tick,
        },
    },
    record::Side,
    rules::compare::at_most,
    tables::warfare::{Cover, Skill},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Body, Hidden>().hash_component::<Hidden>().add_systems(
        Tick,
        (hide.in_set(WarfareStep::Hide), choose_targets.in_set(WarfareStep::Aim)),
    );
}

#[derive(Component, Default, Serialize)]
pub(super) struct Hidden(pub bool);

fn hide(
    war: Res<War>,
    soldier_index: Res<SoldierIndex>,
    mut events: ResMut<Events>,
    positions: Query<&Position>,
    mut soldiers: Query<(&Soldier, &Position, &mut Hidden)>,
) {
    let mut soldiers = soldiers.iter_many_mut(soldier_index.all());
    while let Some((soldier, &Position(here), mut hidden)) = soldiers.fetch_next() {
        let (foe, rules) = (soldier.side.other(), &war.rules.ground);
        let metres =
            if war.force(foe).knows(Skill::Scout) { rules.scouting } else { rules.spotting };
        let exposure = war.exposure(soldier.side);
        let spots =
            |there: &Position| at_most(here.distance(there.0), metres * war.rules.metre * exposure);
        let in_forest = war.ground().cover(here.x) == Some(Cover::Forest);
        let unseen = in_forest && !positions.iter_many(soldier_index.of(foe)).any(spots);
        if std::mem::replace(&mut hidden.0, unseen) && in_forest && !unseen {
            events.rule(RuleApplied::Spotted, soldier);
        }
    }
}

/// Some of one side's soldiers, in order of serial number.
#[derive(Default)]
struct Candidates {
    soldiers: Vec<Entity>,
    places: Vec<Point>,
}

fn choose_targets(
    war: Res<War>,
    clock: Res<Clock>,
    soldier_index: Res<SoldierIndex>,
    targets: Query<(Entity, &Position, &Posture, &Hidden), Without<OnWall>>,
    mut soldiers: Query<(&Soldier, &Body, &Position, &Posture, &mut Aim)>,
) {
    let by_side = Side::BOTH.map(|side| {
        let [mut seen, mut standing] = [Candidates::default(), Candidates::default()];
        for (entity, position, posture, _) in
            targets.iter_many(soldier_index.of(side)).filter(|(.., hidden)| !hidden.0)
        {
            let is_up = posture.down(&war, clock.tick).is_none();
            for list in [Some(&mut seen), is_up.then_some(&mut standing)].into_iter().flatten() {
                list.soldiers.push(entity);
                list.places.push(position.0);
            }
        }
        [seen, standing]
    });
    for (soldier, body, &Position(here), posture, mut aim) in &mut soldiers {
        let foe = soldier.side.other();
        let closes = soldier.stats.closes && !(body.is_engine() && soldier.stats.range > 0.0);
        let stops_at = if closes { war.field.melee_range } else { soldier.stats.range };
        let among = |list: &Candidates| {
            Aim::take(&war.field, here, foe, stops_at, &list.soldiers, &list.places)
        };
        let [seen, standing] = &by_side[foe as usize];
        *aim = if posture.down(&war, clock.tick).is_some() {
            Aim::idle(here)
        } else {
            // He stays by an enemy who is down, unless he can strike another from where he is.
            Some(among(standing))
                .filter(|aim| at_most(aim.distance, stops_at))
                .unwrap_or_else(|| among(seen))
        };
    }
}
