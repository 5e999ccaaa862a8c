//! What differs between a desktop and each kind of phone. No other part of the client asks which it is built for.

#[cfg(target_os = "android")]
mod android;
mod data_folder;
#[cfg(any(windows, target_os = "linux", target_os = "macos"))]
mod dialogs;
mod file_picker;
mod gamepad_wake;
#[cfg(target_os = "ios")]
mod ios;
mod lifecycle;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod monitor;
mod safe_area;
mod window_size;

use std::path::PathBuf;

use bevy::prelude::*;
use jiff::{Timestamp, Zoned};

pub(crate) use self::{
    data_folder::DataFolder,
    file_picker::{FileChosen, FilePicker},
    lifecycle::{StayAwake, Suspended},
    window_size::{WINDOW_SIDES, remembered_size},
};

pub(super) fn plugin(app: &mut App) {
    let platform = app.world().resource::<Platform>().clone();
    app.insert_resource(DataFolder::of(&platform)).add_plugins((
        lifecycle::plugin,
        monitor::plugin,
        file_picker::plugin,
        safe_area::plugin,
    ));
    if !platform.device.is_phone() {
        app.add_plugins((window_size::plugin, gamepad_wake::plugin));
    }
}

/// The device, and what the command line has asked of it.
#[derive(Resource, Clone)]
pub(crate) struct Platform {
    pub device: Device,
    /// `None` on a system with no home folder.
    pub data_dir: Option<PathBuf>,
    /// The profile is not kept.
    pub is_throwaway: bool,
    pub asked_size: Option<UVec2>,
    /// A desktop shows the game as a phone would.
    pub pretends_notch: bool,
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
pub(crate) enum AskActivity {
    /// Shows the launcher, and keeps the game as it is.
    GoToLauncher,
    /// Lets the player choose where a copy of this file goes.
    Offer(PathBuf),
    /// Lets the player choose a file, which is then copied to this path.
    Pick(PathBuf),
}

/// Where the system keeps this game's files; `None` with no home folder.
pub(super) fn default_data_dir() -> Option<PathBuf> {
    cfg_select! {
        target_os = "android" => bevy::android::ANDROID_APP.get()?.internal_data_path(),
        // The one folder of the app's that Files shows, which is how a save gets in and out.
        target_os = "ios" => Some(std::env::home_dir()?.join("Documents")),
        _ => Some(directories::ProjectDirs::from("", "", "yizi")?.data_dir().to_owned()),
    }
}

/// `None` if there is no driver.
pub(super) fn graphics_device(world: &World) -> Option<bevy::render::settings::RenderCreation> {
    cfg_select! {
        target_os = "linux" => linux::device(world),
        _ => {
            use bevy::render::settings::{WgpuFeatures, WgpuSettings};
            _ = world;
            // With this, Bevy builds culling shaders for 3D, on which some PowerVR drivers abort.
            let disabled_features = Some(WgpuFeatures::IMMEDIATES);
            Some(WgpuSettings { disabled_features, ..default() }.into())
        }
    }
}
