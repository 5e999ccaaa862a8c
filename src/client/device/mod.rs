//! What differs between a desktop and each kind of phone.

#[cfg(target_os = "android")]
mod android;
mod desktop;
#[cfg(any(windows, target_os = "linux", target_os = "macos"))]
mod dialogs;
#[cfg(target_os = "ios")]
mod ios;
pub(super) mod lifecycle;
#[cfg(target_os = "macos")]
mod macos;
mod monitor;
mod picker;
mod safe_area;

use std::path::PathBuf;

use bevy::prelude::*;
use jiff::{Timestamp, Zoned};

pub(super) use self::{
    desktop::remembered_size,
    lifecycle::Suspended,
    picker::{ChooseFile, FileChosen},
};
use super::options::Options;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lifecycle::plugin, monitor::plugin, picker::plugin, safe_area::plugin));
    if !app.world().resource::<Options>().device.is_phone() {
        app.add_plugins(desktop::plugin);
    }
}

/// What calls the system itself, and so is left out of a client with no window.
pub(super) fn native_plugin(app: &mut App) {
    #[cfg(any(windows, target_os = "linux", target_os = "macos"))]
    app.add_plugins(dialogs::plugin);
    #[cfg(target_os = "macos")]
    app.add_plugins(macos::plugin);
    #[cfg(target_os = "android")]
    app.add_plugins(android::plugin);
    #[cfg(target_os = "ios")]
    app.add_plugins(ios::plugin);
}

/// The time on the player's own clock.
pub(super) fn now() -> Zoned {
    Timestamp::now().to_zoned(cfg_select! {
        target_os = "ios" => ios::time_zone(),
        _ => jiff::tz::TimeZone::system(),
    })
}

/// Shows a message where the game's own window cannot. iOS has no way to, once the game has stopped.
pub(super) fn alert(title: &str, message: &str) {
    cfg_select! {
        target_os = "android" => android::alert(title, message),
        target_os = "ios" => _ = (title, message),
        _ => dialogs::alert(title, message),
    }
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
