//! The window, screens and input. It reads battles through their view and changes them by actions.

mod account;
mod assets;
mod battle;
mod canvas;
mod device;
mod field;
#[cfg(feature = "editor")]
pub(crate) mod host;
mod kit;
mod launch;
mod meter;
pub(crate) mod options;
mod preferences;
mod rest;
mod screen;
mod screens;
mod sound;
mod theatre;
pub(crate) mod ui_map;
mod video;
pub(crate) mod words;

#[cfg(all(test, not(feature = "editor")))]
mod tests;

use std::{process::ExitCode, sync::Arc};

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use self::{options::Options, words::Words};
use crate::tables::Tables;

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Frame {
    Input,
    /// The game's state follows from the input.
    React,
    /// Pages that are out of date are taken down.
    Clear,
    /// Whole screens are built.
    Build,
    /// Their panels are filled.
    Draw,
    Animate,
}

#[derive(Resource, Deref)]
struct Numbers(Arc<Tables>);

/// Runs the game with the process's arguments.
pub fn run() -> ExitCode {
    let options = Options::of_process();
    match Tables::bundled() {
        Ok(tables) => play(game(options).insert_resource(Numbers(Arc::new(tables)))),
        Err(problems) => {
            eprintln!("{problems}");
            ExitCode::FAILURE
        }
    }
}

pub(crate) fn play(game: &mut App) -> ExitCode {
    if game.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// It waits on a blank page until it is given its tables.
pub(crate) fn game(options: Options) -> App {
    on_engine(options, launch::plugin)
}

/// `engine` adds Bevy's own plugins, and the window.
fn on_engine(mut options: Options, engine: fn(&mut App)) -> App {
    if options.phone && !options.device.is_phone() {
        options.device = device::Device::Ios;
    }
    let mut app = App::new();
    app.insert_resource(Words::new(options.language(None)))
        .insert_resource(options)
        .configure_sets(
            Update,
            (Frame::Input, Frame::React, Frame::Clear, Frame::Build, Frame::Draw, Frame::Animate)
                .chain(),
        )
        .add_plugins((assets::source_plugin, engine))
        .add_plugins((
            screen::plugin,
            assets::plugin,
            canvas::plugin,
            device::plugin,
            kit::plugin,
            theatre::plugin,
            field::plugin,
            account::plugin,
            preferences::plugin,
            video::plugin,
            screens::plugin,
            battle::plugin,
            sound::plugin,
            rest::plugin,
            ui_map::plugin,
        ));
    // Outside layout, systems are small: waiting for another thread costs more than running them.
    let mut schedules = app.world_mut().resource_mut::<Schedules>();
    for (_, schedule) in schedules.iter_mut() {
        if schedule.label() != PostUpdate.intern() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
    app
}
