//! The whole client, with no window or renderer, driven by the messages that a phone would send.

mod expedition;
mod layout;
mod phone;
mod rig;
mod touch;
