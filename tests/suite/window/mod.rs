//! The real binary. Tests that need a display are ignored by `cargo test`; `scripts/test` runs them.

mod battle;
mod career;
mod driver;
#[cfg(feature = "editor")]
mod editor;
mod keyboard;
mod launch;
mod tower;
