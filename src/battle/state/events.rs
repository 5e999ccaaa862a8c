//! What happened in one tick, for the picture.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    blows::BlowKind,
    point::Point,
    rules_applied::RuleApplied,
    soldier::{Serial, Soldier},
};
use crate::{record::Side, tables::expedition::Stratagem};

pub(in crate::battle) fn plugin(app: &mut App) {
    app.init_resource::<Events>();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Hit {
        attacker: Serial,
        victim: Victim,
        kind: BlowKind,
        damage: f64,
    },
    Stunned(Serial),
    Fell(Serial),
    Ruled(RuleApplied, Serial),
    /// `turned` by 反间 on the side that ordered it.
    Plotted {
        side: Side,
        plot: Stratagem,
        turned: bool,
    },
    /// By a stratagem's fire or water.
    Engulfed {
        victim: Serial,
        fire: bool,
        damage: f64,
    },
    /// An officer used his art on one who stood there.
    Art {
        officer: Serial,
        at: Point,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Victim {
    Soldier(Serial),
    Castle(Side),
}

/// Not Bevy messages: nothing clears those when one schedule is looped.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::battle) struct Events(Vec<Event>);

impl Events {
    pub fn rule(&mut self, ruling: RuleApplied, soldier: &Soldier) {
        self.push(Event::Ruled(ruling, soldier.serial));
    }
}
