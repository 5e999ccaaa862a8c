//! 一字成兵 (One Word, One Soldier). Each module imports only those listed above it.

// The default build checks for dead code; without the client, what only it uses would show up.
#![cfg_attr(not(feature = "client"), allow(dead_code, unused_imports))]

pub mod tables;

mod bundled;

mod rules;

pub mod record;

pub mod battle;

mod profile;

pub mod career;

pub mod players;

pub mod lab;

#[cfg(feature = "client")]
pub mod client;
