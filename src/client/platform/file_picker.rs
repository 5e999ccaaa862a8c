//! Lets the player choose a file, with the system's own dialog.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{AskActivity, Device, Platform, data_folder::DataFolder};
use crate::client::{
    frame::{Frame, Moving},
    jobs::RunningJob,
};

/// In the data folder: where Android's activity puts the file that the player has chosen.
const PICKED: &str = "picked.ron";

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Platform>().device == Device::Android {
        let is_due = any_with_component::<FilePicker>.and_then(not(any_with_component::<Looking>));
        app.add_observer(ask_activity)
            .add_systems(Update, look_for_copy.run_if(is_due).in_set(Frame::Input));
    }
}

/// Spawning it opens the dialog. Frames keep coming meanwhile, since the answer wakes nobody.
#[derive(Component)]
#[require(Moving)]
pub(crate) struct FilePicker {
    /// Where the dialog opens, if the system allows.
    pub folder: PathBuf,
    pub title: String,
}

#[derive(Event, Clone)]
pub(crate) enum FileChosen {
    /// It must be asked of the `DataFolder` at once: on Android it is a copy, which is then deleted.
    Path(PathBuf),
    /// A browser gives the page a file's content, and not its place.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Content(Vec<u8>),
}

/// Marks the job that looks for the copy.
#[derive(Component)]
struct Looking;

fn ask_activity(
    _: On<Add, FilePicker>,
    mut commands: Commands,
    platform: Res<Platform>,
    folder: Res<DataFolder>,
) {
    let Some(dir) = &platform.data_dir else { return };
    // A game that was killed may have left the last one.
    folder.ask(|storage| storage.remove(PICKED));
    commands.trigger(AskActivity::Pick(dir.join(PICKED)));
}

fn look_for_copy(mut commands: Commands, platform: Res<Platform>, folder: Res<DataFolder>) {
    let Some(path) = platform.data_dir.as_ref().map(|dir| dir.join(PICKED)) else { return };
    let look = RunningJob::new(folder.ask(|storage| storage.exists(PICKED)), |world, is_there| {
        if is_there {
            world.trigger(FileChosen::Path(path));
            world.resource::<DataFolder>().ask(|storage| storage.remove(PICKED));
        }
    });
    commands.spawn((Looking, look));
}
