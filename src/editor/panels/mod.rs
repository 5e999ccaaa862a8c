//! The panels. Each is its own state, and a `show` that draws it.

mod battle;
mod formula;
mod grid;
mod inspector;
mod lab;
mod maps;
mod plots;
pub(super) mod problems;
mod tables;
mod text;
mod toolbar;
mod unit;

use bevy::prelude::Resource;

use super::{
    desk::{Tool, Work},
    workspace::Workspace,
};
use crate::client::words::Words;

/// What every panel works with.
pub(super) struct Desk<'a> {
    pub workspace: &'a mut Workspace,
    pub words: &'a Words,
    /// The one that the plots mark, the lab studies and the battle plays.
    pub stage: &'a mut u32,
}

#[derive(Resource, Default)]
pub(super) struct Panels {
    pub stage: u32,
    pub work: Work,
    pub tool: Tool,
    pub toolbar: toolbar::Toolbar,
    pub tables: tables::TablesPanel,
    pub maps: maps::MapPainter,
    pub plots: plots::Plots,
    pub unit: unit::Calculator,
    pub battle: battle::Launcher,
    pub inspector: inspector::Inspector,
    pub lab: lab::LabPanel,
}
