//! The whole client, with no window or renderer, driven by the messages that a phone would send.

mod expedition;
mod phone;
mod rig;
mod touch;
