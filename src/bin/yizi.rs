//! The game, or the editor build of it.

// No console opens beside a released game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(not(feature = "editor"))]
use yizi::client::run;
#[cfg(feature = "editor")]
use yizi::editor::run;

fn main() -> std::process::ExitCode {
    run()
}
