//! The window, screens and input. It reads battles through their view and changes them by actions.

mod account;
mod assets;
mod battle;
mod canvas;
mod device;
mod field;
mod graphics;
#[cfg(feature = "editor")]
pub(crate) mod host;
mod keyboard;
mod kit;
mod launch;
pub(crate) mod localization;
mod meter;
pub(crate) mod options;
mod preferences;
mod quit;
mod redraw;
mod runner;
mod screen;
mod screens;
mod sound;
pub(crate) mod ui_map;
mod video;

#[cfg(test)]
mod tests;

use std::{
    panic::{self, AssertUnwindSafe},
    process::ExitCode,
    sync::Arc,
};

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use self::{localization::Localization, options::Options};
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
struct GameTables(Arc<Tables>);

/// Runs the game with the process's arguments.
pub fn run() -> ExitCode {
    let options = Options::of_process();
    let fail = |message: String, status: u8| {
        launch::report(&Localization::new(options.language(None)), &message);
        ExitCode::from(status)
    };
    let tables = match options.tables() {
        Ok(tables) => tables,
        Err(problems) => return fail(problems.to_string(), 1),
    };
    match options.named_generals(&tables) {
        Ok(_) => play(options, |game| _ = game.insert_resource(GameTables(Arc::new(tables)))),
        Err(fault) => fail(fault, 2),
    }
}

/// The game waits on a blank page until `prepare`, or something that it adds, gives it its tables.
pub(crate) fn play(options: Options, prepare: impl FnOnce(&mut App)) -> ExitCode {
    let language = options.language(None);
    let played = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut game = on_engine(options, launch::plugin);
        prepare(&mut game);
        game.run()
    }));
    match played {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(_)) => ExitCode::FAILURE,
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(panic.downcast_ref().copied()).unwrap_or_default();
            let words = Localization::new(language);
            launch::report(&words, &words.with("crashed", &[("cause", &cause)]));
            ExitCode::FAILURE
        }
    }
}

/// `engine` adds Bevy's own plugins, and the window.
fn on_engine(mut options: Options, engine: fn(&mut App)) -> App {
    if options.phone && !options.device.is_phone() {
        options.device = device::Device::Ios;
    }
    let mut app = App::new();
    app.insert_resource(Localization::new(options.language(None)))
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
            keyboard::plugin,
            kit::plugin,
            runner::plugin,
            field::plugin,
        ))
        .add_plugins((
            account::plugin,
            preferences::plugin,
            video::plugin,
            screens::plugin,
            battle::plugin,
            sound::plugin,
            quit::plugin,
            redraw::plugin,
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
