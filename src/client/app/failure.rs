//! Says plainly why the game cannot start or go on.

use std::{
    io::{self, Write},
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;

use crate::client::{
    platform,
    text::{Localization, TextKey, key},
};

pub(super) static WINDOW_IS_UP: AtomicBool = AtomicBool::new(false);

/// Says why the game cannot go on, and ends it. Bevy's own exit would leave an iOS app frozen.
pub(super) fn give_up(words: &Localization, cause: TextKey) -> ! {
    platform::stop_page(cause.id(), "");
    report(words, &words.get(cause));
    std::process::exit(1)
}

pub(super) fn report(words: &Localization, message: &str) {
    _ = writeln!(io::stderr(), "{message}");
    platform::alert(&words.get(key!("title")), message);
}

/// Bevy and winit report a missing display or driver only by panicking.
pub(super) fn explain_failures(words: &Localization) {
    const CAUSES: [([&str; 2], TextKey); 2] = [
        (["winit", "xkbcommon"], key!("no-display")),
        (["bevy_render", "wgpu"], key!("no-graphics")),
    ];
    let (language, usual) = (words.language, panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        let file = info.location().map_or("", |location| location.file());
        match CAUSES.iter().find(|(crates, _)| crates.iter().any(|name| file.contains(name))) {
            Some((_, cause)) if !WINDOW_IS_UP.load(Ordering::Relaxed) => {
                give_up(&Localization::new(language), *cause)
            }
            _ => {
                platform::stop_page("crashed", &info.to_string());
                usual(info)
            }
        }
    }));
}
