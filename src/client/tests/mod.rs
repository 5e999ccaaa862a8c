//! The whole client, with no window or renderer, driven by the messages that a phone would send.

mod desk;
mod expedition;
mod keys;
mod layout;
mod machine;
mod overlay;
mod phone;
mod presses;
mod rig;
mod saving;
mod touch;
