//! What differs between a desktop and each kind of phone.

#[cfg(target_os = "android")]
mod android;
mod desktop;
#[cfg(target_os = "ios")]
mod ios;
mod lifecycle;
mod safe_area;

use std::path::PathBuf;

use bevy::prelude::*;

pub(super) use self::{desktop::remembered_size, lifecycle::Suspended};
use super::options::Options;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lifecycle::plugin, safe_area::plugin));
    if !app.world().resource::<Options>().device.is_phone() {
        app.add_plugins(desktop::plugin);
    }
    #[cfg(target_os = "android")]
    app.add_plugins(android::plugin);
    #[cfg(target_os = "ios")]
    app.add_plugins(ios::plugin);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Device {
    Desktop,
    Android,
    Ios,
}

impl Device {
    pub const THIS: Self = cfg_select! {
        target_os = "android" => Self::Android,
        target_os = "ios" => Self::Ios,
        _ => Self::Desktop,
    };

    pub fn is_phone(self) -> bool {
        self != Self::Desktop
    }
}

/// Something that only Android's activity can do.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum AskActivity {
    /// Shows the launcher, and keeps the game as it is.
    Retreat,
    /// Lets the player choose where a copy of this file goes.
    Offer(PathBuf),
    /// Lets the player choose a file, which is then copied to this path.
    Pick(PathBuf),
}

/// Where the system keeps this game's files; `None` with no home folder.
pub(super) fn own_folder() -> Option<PathBuf> {
    cfg_select! {
        target_os = "android" => bevy::android::ANDROID_APP.get()?.internal_data_path(),
        // The one folder of the app's that Files shows, which is how a save gets in and out.
        target_os = "ios" => Some(std::env::home_dir()?.join("Documents")),
        _ => Some(directories::ProjectDirs::from("", "", "yizi")?.data_dir().to_owned()),
    }
}
