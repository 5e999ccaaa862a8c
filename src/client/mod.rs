//! The window, screens and input. It reads battles through their view and changes them by actions.
//!
//! Each module imports only those listed above it.

mod frame;

mod jobs;

mod platform;

pub(crate) mod text;

mod audio;

pub(crate) mod ui;

pub(crate) mod ink;

pub(crate) mod account;

mod battle;

mod screens;

pub(crate) mod app;

#[cfg(test)]
mod tests;

pub use self::app::run;
