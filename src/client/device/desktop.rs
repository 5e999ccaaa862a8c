//! The window's icon, and its size from one launch to the next.

use std::{path::PathBuf, time::Duration};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};
use serde::{Deserialize, Serialize};
use winit::window::Icon;

use crate::{
    client::{
        assets::Artwork,
        options::{Options, WINDOW_SIDES},
    },
    record::{stored, whole_file},
};

const FORMAT: u32 = 1;
/// A size is kept once the player has stopped dragging.
const STILLNESS: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon.run_if(resource_added::<Artwork>), remember_size));
}

/// Not in the profile, which is opened only after the window.
#[derive(Serialize, Deserialize)]
struct Remembered {
    format: u32,
    size: [u32; 2],
}

fn file(options: &Options) -> Option<PathBuf> {
    Some(options.data_dir()?.join("window.ron"))
}

fn is_usable(size: [u32; 2]) -> bool {
    size.iter().all(|side| WINDOW_SIDES.contains(side))
}

/// In logical pixels. A file that cannot be used counts as none.
pub(in crate::client) fn remembered_size(options: &Options) -> Option<UVec2> {
    let text = stored::read_text(&file(options)?).ok()?;
    let Remembered { size, .. } = stored::parse(&text, &[]).ok()?;
    is_usable(size).then(|| size.into())
}

fn remember_size(
    time: Res<Time<Real>>,
    options: Res<Options>,
    window: Single<&Window>,
    mut resizes: MessageReader<WindowResized>,
    mut known: Local<Option<[u32; 2]>>,
    mut due: Local<Option<Duration>>,
) {
    let size = window.size().round().as_uvec2().to_array();
    let known = known.get_or_insert(size);
    if resizes.read().count() > 0 {
        *due = Some(time.elapsed() + STILLNESS);
    }
    let settled = due.take_if(|due| *due <= time.elapsed()).is_some();
    let chosen = size != *known && is_usable(size) && window.mode == WindowMode::Windowed;
    if settled
        && chosen
        && !options.is_throwaway()
        && let Some(path) = file(&options)
    {
        *known = size;
        stored::to_text(&Remembered { format: FORMAT, size })
            .and_then(|text| whole_file::write(&path, text))
            .unwrap_or_else(|error| warn!("cannot write {}: {error}", path.display()));
    }
}

fn set_icon(_main_thread: NonSendMarker, art: Res<Artwork>, images: Res<Assets<Image>>) {
    let icon = images
        .get(&art.icon)
        .and_then(|image| Icon::from_rgba(image.data.clone()?, image.width(), image.height()).ok());
    WINIT_WINDOWS.with_borrow(|winit| {
        winit.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}
