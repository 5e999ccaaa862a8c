//! The field rules. They take the place of the plain way of aiming, marching and landing blows.

mod arts;
mod body;
mod hold;
mod knocks;
mod landing;
mod march;
mod officers;
mod rampart;
pub(super) mod siege;
mod sight;
mod squads;
mod survey;

use bevy::prelude::*;

pub(crate) use self::survey::{Condition, SquadReport};
#[cfg(test)]
pub(super) use self::{
    body::{Body, Posture, Tiredness},
    officers::Leader,
};
pub(super) use self::{
    hold::{HoldLine, order_hold},
    survey::{condition, squad_report},
};
use super::{Phase, Tick, combat::Boosts, frozen};
use crate::{
    record::{Engagement, Side},
    rules::warfare::ground::Ground,
    tables::{
        battle_rules::FieldRules,
        warfare::{Size, rules::Hindrance},
    },
};

pub(super) fn plugin(app: &mut App) {
    let snapshot = frozen(app.world());
    let engagement = snapshot.engagement().expect("added only in this mode").clone();
    use Step::*;
    app.insert_resource(Boosts(Side::BOTH.map(|side| engagement.boost(side))))
        .insert_resource(War { engagement, field: snapshot.rules.field.clone() })
        .configure_sets(
            Tick,
            (
                (Officers, Guards, Equip, Enrol, Hide, Aim, Hold).chain().in_set(Phase::Aim),
                (Break, Arts, Weight).chain().in_set(Phase::Favour),
                (Harm, Knock, Collapse, Heal).chain().in_set(Phase::Land),
            ),
        )
        .add_plugins((
            body::plugin,
            officers::plugin,
            rampart::plugin,
            squads::plugin,
            sight::plugin,
            hold::plugin,
            arts::plugin,
            march::plugin,
            landing::plugin,
            knocks::plugin,
        ));
}

/// The parts of this mode's phases, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Step {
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
struct War {
    #[deref]
    engagement: Engagement,
    field: FieldRules,
}

impl War {
    /// Those in boats are not hindered.
    fn hindrance(&self, side: Side, x: f64, size: Size) -> Option<&Hindrance> {
        self.ground()
            .hindrance(x, size)
            .filter(|_| !self.host(side).is_some_and(|host| host.afloat))
    }

    fn ground(&self) -> Ground<'_> {
        self.engagement.ground(&self.field)
    }
}

/// A field rule at work on a soldier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ruling {
    Resisted,
    /// Fire did more than its full damage.
    Scorched,
    /// His fatigue rose a level.
    Tired,
    /// He came onto ground that hinders him.
    Hindered,
    /// He came onto a slope.
    Sloped,
    Rent,
    /// He took the field with a rank.
    Veteran,
    Spotted,
    Healed,
    Revived,
    Rounded,
    KnockedDown,
    /// His resistance kept him on his feet.
    StoodFirm,
    /// A splash blow felled him.
    Splashed,
    /// A larger soldier charged him.
    Outsized,
    /// A blow did nothing, since he was down.
    Spared,
    Held,
    /// The line broke, beginning with him.
    Broke,
    /// Over a ledge.
    Plunged,
    /// With the outer wall.
    Buried,
    Executed,
    Stripped,
    Wearied,
    /// An officer lost a duel.
    Bested,
}
