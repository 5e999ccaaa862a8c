//! Ordering a stratagem, and when a computer would.

use bevy::prelude::*;
use serde::Serialize;

use super::{armies::Armies, confusion::Confused, morale::Morale};
use crate::{
    battle::{
        board::Board,
        state::{Clock, HashedState, Phase, Reserves, SoldierIndex, Tick},
        warfare::{rampart::OnWall, sight::Hidden, war::War},
    },
    record::{Refusal, Side},
    tables::{
        Choice,
        expedition::{Combo, Stratagem},
        ticks::TICKS_PER_SECOND,
    },
};

pub(super) fn plugin(app: &mut App) {
    let first = app.world().resource::<Armies>().rules.plots.first.0;
    let each_second = |clock: Res<Clock>| clock.tick.is_multiple_of(TICKS_PER_SECOND);
    app.insert_hashed(StratagemOrders { ready: [first; 2], ordered: [None; 2] }).add_systems(
        Tick,
        take_counsel.run_if(each_second).after(Phase::Clock).before(Phase::Income),
    );
}

#[derive(Resource, Serialize)]
pub(super) struct StratagemOrders {
    /// The tick from which each side may order another.
    ready: [u32; 2],
    /// To be carried out in the next tick.
    ordered: [Option<Stratagem>; 2],
}

impl StratagemOrders {
    pub fn take(&mut self, side: Side, wanted: impl Fn(Stratagem) -> bool) -> Option<Stratagem> {
        self.ordered[side as usize].take_if(|plot| wanted(*plot))
    }
}

/// In ticks; `None` outside an expedition.
pub(in crate::battle) fn plot_wait(world: &World, side: Side) -> Option<u32> {
    Some(
        world.get_resource::<StratagemOrders>()?.ready[side as usize]
            .saturating_sub(world.resource::<Clock>().tick),
    )
}

fn can_order(world: &World, side: Side, plot: Stratagem) -> Result<(), Refusal> {
    let wait = plot_wait(world, side).ok_or(Refusal::NoSuchOrder)?;
    world.resource::<War>().allows(side, plot).map_err(|_| Refusal::NoSuchOrder)?;
    let has_source = world.resource::<Armies>().host(side).waves.is_some()
        || !world.resource::<Board>().roads.is_empty();
    match plot {
        _ if wait > 0 => Err(Refusal::PlotNotReady),
        Stratagem::Detach if !has_source || world.resource::<Reserves>().0[side as usize] == 0 => {
            Err(Refusal::NobodyToSend)
        }
        _ => Ok(()),
    }
}

pub(in crate::battle) fn order_plot(
    world: &mut World,
    side: Side,
    plot: Stratagem,
) -> Result<(), Refusal> {
    can_order(world, side, plot)?;
    let rules = &world.resource::<Armies>().rules;
    let haste = if world.resource::<War>().has_combo(side, Combo::Sage) {
        rules.skills.sage_wait
    } else {
        1.0
    };
    let ready =
        world.resource::<Clock>().tick + ((f64::from(rules.plots.every.0) * haste) as u32).max(1);
    let mut plots = world.resource_mut::<StratagemOrders>();
    (plots.ready[side as usize], plots.ordered[side as usize]) = (ready, Some(plot));
    Ok(())
}

/// The one that is worth ordering now, from what this side can see.
pub(in crate::battle) fn advised_plot(world: &World, side: Side) -> Option<Stratagem> {
    plot_wait(world, side).filter(|&wait| wait == 0)?;
    let (rules, tick) = (&world.resource::<Armies>().rules.plots, world.resource::<Clock>().tick);
    let count = |side, is: &dyn Fn(EntityRef) -> bool| {
        world
            .resource::<SoldierIndex>()
            .of(side)
            .iter()
            .filter(|&&soldier| is(world.entity(soldier)))
            .count() as u32
    };
    let seen = count(side.other(), &|soldier| {
        soldier.get::<Hidden>().is_some_and(|hidden| !hidden.0) && !soldier.contains::<OnWall>()
    });
    let confused = count(side, &|soldier| {
        soldier.get::<Confused>().is_some_and(|confused| tick <= confused.0)
    });
    let is_worth = |plot: &Stratagem| match plot {
        Stratagem::Restore => confused >= rules.worth_at,
        Stratagem::Rally => world.resource::<Morale>().0[side as usize] <= 2.0 * rules.rally,
        Stratagem::Fire
        | Stratagem::Flood
        | Stratagem::Rumour
        | Stratagem::Taunt
        | Stratagem::Detach => seen >= rules.worth_at,
    };
    let in_order =
        [Stratagem::Restore, Stratagem::Rally].into_iter().chain(Stratagem::ALL.iter().copied());
    in_order.filter(is_worth).find(|&plot| can_order(world, side, plot).is_ok())
}

fn take_counsel(world: &mut World) {
    for side in Side::BOTH {
        let is_computer = world.resource::<Armies>().host(side).waves.is_some();
        if let Some(plot) = is_computer.then(|| advised_plot(world, side)).flatten() {
            order_plot(world, side, plot).expect("only what can be ordered is advised");
        }
    }
}
