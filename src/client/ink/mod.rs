//! Draws a battle's field from its view and events: scenery, soldiers and their blows.

mod badge;
mod battle_runner;
mod colours;
mod events;
mod field;
mod figures;
mod land;
mod marks;
mod motion;
mod portraits;
mod rule_marks;
mod scenery;
mod soldier_drawing;

use bevy::prelude::*;

pub(crate) use self::{
    battle_runner::{BattleRunner, FixedStepSet},
    colours::{glyph_colour, side_colour},
    field::{DrawnSoldiers, FieldPicture},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        battle_runner::plugin,
        scenery::plugin,
        land::plugin,
        badge::plugin,
        figures::plugin,
        motion::plugin,
    ));
}
