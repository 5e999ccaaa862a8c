//! Lets the player choose a file, with the system's own dialog.

use std::{fs, path::PathBuf};

use bevy::prelude::*;

use super::{AskActivity, Device};
use crate::client::{Frame, options::Options, redraw::Moving, screen::Screen};

/// In the data folder: where Android's activity puts the file that the player has chosen.
const PICKED: &str = "picked.ron";

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Options>().device == Device::Android {
        app.add_observer(ask_activity).add_systems(
            Update,
            take_picked_file.run_if(in_state(Screen::Import)).in_set(Frame::Input),
        );
    }
}

/// Opens the dialog, in this folder where the system allows.
#[derive(Event, Clone)]
pub(in crate::client) struct ChooseFile(pub PathBuf);

/// The file must be read at once: on Android it is a copy, which is then deleted.
#[derive(Event, Clone)]
pub(in crate::client) struct FileChosen(pub PathBuf);

fn ask_activity(_: On<ChooseFile>, mut commands: Commands, options: Res<Options>) {
    let Some(dir) = options.data_dir() else { return };
    commands.trigger(AskActivity::Pick(dir.join(PICKED)));
    // The copy may come late, and wakes nobody.
    commands.spawn((Moving, DespawnOnExit(Screen::Import)));
}

fn take_picked_file(mut commands: Commands, options: Res<Options>) {
    if let Some(path) = options.data_dir().map(|dir| dir.join(PICKED)).filter(|path| path.exists())
    {
        commands.trigger(FileChosen(path.clone()));
        commands.queue(move |_: &mut World| _ = fs::remove_file(path));
    }
}
