//! The panels. Each is its own state, and a `show` that draws it.

mod battle;
mod field_help;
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

use super::workspace::Workspace;
use crate::client::text::Localization;

/// What every panel works with.
pub(super) struct PanelContext<'a> {
    pub workspace: &'a mut Workspace,
    pub words: &'a Localization,
    /// The one that the plots mark, the lab studies and the battle plays.
    pub stage: &'a mut u32,
}

#[derive(Resource, Default)]
pub(super) struct EditorPanels {
    pub stage: u32,
    pub work: WorkTab,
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

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum WorkTab {
    #[default]
    Tables,
    Maps,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Plots,
    Unit,
    Battle,
    Lab,
}
