//! An expedition's battle: armies that run out of men, grain and heart, and their staffs' skills and stratagems.

mod confusion;
mod morale;
mod muster;
mod plots;
mod schemes;
mod skills;

use std::sync::Arc;

use bevy::prelude::*;
use serde::Serialize;

pub(crate) use self::morale::Standing;
pub(in crate::battle) use self::{
    confusion::Confused,
    morale::{remnants, standing},
    plots::{advised_plot, order_plot, plot_wait},
};
use super::{Step, War};
use crate::{
    battle::{Phase, Tick, frozen, hash::HashedState},
    record::{Host, Side},
    rules::random::{Purpose, Stream},
    tables::expedition::SiegeRules,
};

pub(in crate::battle) fn plugin(app: &mut App) {
    let snapshot = frozen(app.world());
    let siege = snapshot
        .engagement()
        .and_then(|engagement| engagement.siege.as_ref())
        .expect("added only in an expedition");
    use Part::*;
    app.insert_resource(Armies { rules: siege.rules.clone(), hosts: siege.hosts.clone() })
        .insert_hashed(Fortune(Stream::new(snapshot.seed, Purpose::Plots)))
        .configure_sets(
            Tick,
            (
                (Waves, Detach).chain().in_set(Phase::Aim).before(Step::Officers),
                Form.in_set(Phase::Aim).after(Step::Equip).before(Step::Enrol),
                Daze.in_set(Phase::Aim).after(Step::Hold),
                Skills.in_set(Phase::Favour).after(Step::Weight),
                (Scheme, Confuse)
                    .chain()
                    .in_set(Phase::Land)
                    .after(Step::Collapse)
                    .before(Step::Heal),
                Morale.in_set(Phase::Land).after(Step::Heal),
            ),
        )
        .add_plugins((
            muster::plugin,
            morale::plugin,
            confusion::plugin,
            skills::plugin,
            plots::plugin,
            schemes::plugin,
        ));
}

/// Where this mode's systems stand among those of the field rules.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Part {
    Waves,
    Detach,
    Form,
    Daze,
    Skills,
    Scheme,
    Confuse,
    Morale,
}

#[derive(Resource)]
struct Armies {
    rules: Arc<SiegeRules>,
    hosts: [Host; 2],
}

impl Armies {
    fn host(&self, side: Side) -> &Host {
        &self.hosts[side as usize]
    }
}

#[derive(Resource, Serialize)]
struct Fortune(Stream);

impl Fortune {
    fn grants(&mut self, chance: f64) -> bool {
        self.0.fraction() < chance
    }
}
