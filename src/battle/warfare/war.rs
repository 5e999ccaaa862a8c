//! The frozen field rules, and the order in which their systems run.

use bevy::prelude::*;

use crate::{
    record::{Engagement, Side},
    rules::warfare::ground::Ground,
    tables::{
        battle_rules::FieldRules,
        warfare::{Size, rules::Hindrance},
    },
};

/// The parts of this mode's phases, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum WarfareStep {
    Officers,
    Guards,
    /// Newcomers get their bodies, and then their squads.
    Equip,
    Enrol,
    Hide,
    Aim,
    Hold,
    Break,
    Arts,
    /// Blows become charges and blasts.
    Weight,
    Harm,
    Knock,
    Collapse,
    Heal,
}

#[derive(Resource, Deref)]
pub(super) struct War {
    #[deref]
    pub engagement: Engagement,
    pub field: FieldRules,
}

impl War {
    /// Soldiers in boats are not hindered.
    pub fn hindrance(&self, side: Side, x: f64, size: Size) -> Option<&Hindrance> {
        self.ground()
            .hindrance(x, size)
            .filter(|_| !self.host(side).is_some_and(|host| host.afloat))
    }

    pub fn ground(&self) -> Ground<'_> {
        self.engagement.ground(&self.field)
    }
}
