//! Tests of what a stage freezes into its battle.

mod edited_tables;
mod stages;
