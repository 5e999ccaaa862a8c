//! The theme, widgets, input and navigation. It imports nothing of the game.

mod canvas;
mod focus;
mod input;
mod kit;
mod navigation;
mod nodes;
mod page;
mod theme;
mod widgets;

use bevy::prelude::*;

pub(crate) use self::{
    canvas::Canvas,
    focus::{Focus, TakesArrows},
    input::{
        ARROWS, ActivePresses, DragCancelled, ENTER, ESCAPE, Keystrokes, OnTap, PressGate, SLOP,
        TOUCH_TARGET, is_reserved,
    },
    kit::Kit,
    navigation::{GoUp, Menu, OpenScreen, PreviousScreen, Screen},
    nodes::{
        GAP, Parent, around, at, column, details, fill, picture, plate, rect, row, shadow, sized,
        spread, square, stack,
    },
    page::{PageRevision, PageRoot, Pages},
    theme::{Artwork, DisplaySettings, TextSize, backdrop, palette},
    widgets::{
        ButtonLook, FadingMark, Panel, PanelNode, ScrollState, Stamp, Toast, TutorialPointer,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DisplaySettings>().add_plugins((
        navigation::plugin,
        page::plugin,
        canvas::plugin,
        input::plugin,
        widgets::plugin,
        focus::plugin,
    ));
}
