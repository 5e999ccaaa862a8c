//! How an army comes onto the field: a company at a time, in its formation, or as a detachment.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    armies::{Armies, SiegeStep},
    stratagem_orders::StratagemOrders,
};
use crate::{
    battle::{
        board::{Board, Camp},
        combat::Recruiter,
        state::{
            Arrivals, BattleSnapshot, Castles, Clock, Event, Events, HashedState, Point, Position,
            Reserves, Soldier, Tick, snapshot_of,
        },
        warfare::{body::Body, officers::Leader, rampart::OnWall, war::War},
    },
    record::Side,
    rules::{build::Build, waves::BudgetAi},
    tables::{
        ai::{Budget, WHOLE},
        expedition::{Combo, Stratagem},
        warfare::Skill,
    },
};

pub(super) fn plugin(app: &mut App) {
    let (seed, companies) =
        (snapshot_of(app.world()).seed, app.world().resource::<Armies>().rules.companies);
    app.insert_hashed(Reserves([companies; 2]))
        .insert_hashed(Quartermasters([BudgetAi::new(!seed), BudgetAi::new(seed)]))
        .insert_hashed(Entered([0; 2]))
        .hash_component::<Raider>()
        .add_systems(
            Tick,
            (
                (send_waves, close_camp).chain().in_set(SiegeStep::Waves),
                detach.in_set(SiegeStep::Detach),
                form_up.in_set(SiegeStep::Form),
            ),
        );
}

/// The AIs that choose the soldiers of a side that has no board.
#[derive(Resource, Serialize)]
struct Quartermasters([BudgetAi; 2]);

#[derive(Resource, Serialize)]
struct Entered([usize; 2]);

/// A soldier who has come round behind the enemy, and so faces him whichever way he strikes.
#[derive(Component, Serialize)]
pub(super) struct Raider;

fn send_waves(
    snapshot: Res<BattleSnapshot>,
    clock: Res<Clock>,
    (armies, castles): (Res<Armies>, Res<Castles>),
    mut masters: ResMut<Quartermasters>,
    mut recruiter: Recruiter,
) {
    let rules = &snapshot.rules.waves;
    for (side, master) in
        Side::BOTH.into_iter().zip(&mut masters.0).filter(|_| rules.sends_at(clock.tick))
    {
        let Some(budgets) = &armies.host(side).waves else { continue };
        let holds_out = armies.host(side).defends
            && castles.0[side as usize].share_left() > armies.rules.sallies_at;
        let kept = if holds_out { armies.rules.kept_within } else { 0 };
        for soldier in master.wave(&snapshot.content, budgets[rules.band_at(clock.tick)]) {
            if recruiter.has_more_than(side, kept) && recruiter.draw_reserve(side) {
                recruiter.enlist_spelled(side, &soldier);
            }
        }
    }
}

/// The camp sends no soldier who could not take the field.
fn close_camp(reserves: Res<Reserves>, mut camp: ResMut<Camp>) {
    camp.walkers.truncate(reserves.0[Side::Ours as usize] as usize);
}

fn detach(
    (snapshot, clock, board): (Res<BattleSnapshot>, Res<Clock>, Res<Board>),
    (war, armies): (Res<War>, Res<Armies>),
    mut orders: ResMut<StratagemOrders>,
    mut masters: ResMut<Quartermasters>,
    mut events: ResMut<Events>,
    mut recruiter: Recruiter,
) {
    let rules = &armies.rules.plots;
    for side in Side::BOTH {
        if orders.take(side, |stratagem| stratagem == Stratagem::Detach).is_none() {
            continue;
        }
        let builds: Vec<Build> = match &armies.host(side).waves {
            Some(budgets) => {
                let budget =
                    Budget { soldiers: WHOLE, ..budgets[snapshot.rules.waves.band_at(clock.tick)] };
                (0..rules.detachment)
                    .flat_map(|_| masters.0[side as usize].wave(&snapshot.content, budget))
                    .map(|soldier| recruiter.build(&soldier))
                    .collect()
            }
            None => board
                .roads
                .iter()
                .map(|road| road.build)
                .cycle()
                .take(rules.detachment as usize)
                .collect(),
        };
        let raids = war.has_combo(side, Combo::Raid);
        let along = if raids { rules.raid_at } else { rules.flank_at };
        let x = war.field.length * if side == Side::Ours { along } else { 1.0 - along };
        let road = war.ground().road(x);
        for (build, &y) in builds.into_iter().zip([road.start(), road.end()].into_iter().cycle()) {
            if recruiter.draw_reserve(side) {
                let soldier = recruiter.enlist(side, build);
                recruiter
                    .commands
                    .entity(soldier)
                    .insert(Position(Point { x, y }))
                    .insert_if(Raider, || raids);
            }
        }
        events.push(Event::StratagemUsed { side, stratagem: Stratagem::Detach, turned: false });
    }
}

/// Puts newcomers in formation. It also lowers their resistances against an enemy with 洞察.
fn form_up(
    mut commands: Commands,
    (war, armies): (Res<War>, Res<Armies>),
    arrivals: Res<Arrivals>,
    mut entered: ResMut<Entered>,
    mut soldiers: Query<(&Soldier, &Body, &mut Position, Has<Leader>), Without<OnWall>>,
) {
    for &(entity, _) in &arrivals.0 {
        let Ok((&Soldier { side, .. }, body, mut position, leads)) = soldiers.get_mut(entity)
        else {
            continue;
        };
        if war.force(side.other()).knows(Skill::Insight) {
            let resistances = body.resistances.stripped(armies.rules.skills.insight as i32);
            commands.entity(entity).insert(Body { resistances, ..body.clone() });
        }
        if !leads && [0.0, war.field.length].contains(&position.0.x) {
            let (depths, turn) = (
                &armies.rules.formations[war.force(side).equipment.arm as usize],
                &mut entered.0[side as usize],
            );
            position.0.y = depths[*turn % depths.len()] * war.field.depth;
            *turn += 1;
        }
    }
}
