//! A desktop window's size, from one launch to the next.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{WindowMode, WindowResized},
};
use serde::{Deserialize, Serialize};

use super::{Platform, data_folder::DataFolder};
use crate::{
    record::stored,
    storage::{Folder, Storage},
};

pub(crate) const WINDOW_SIDES: std::ops::RangeInclusive<u32> = 320..=8192;
const FILE: &str = "window.ron";
const FORMAT: u32 = 1;
/// A size is kept once the player has stopped dragging.
const STILLNESS: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, remember_size);
}

/// Not in the profile, which is opened only after the window.
#[derive(Serialize, Deserialize)]
struct Remembered {
    format: u32,
    size: [u32; 2],
}

fn is_usable(size: [u32; 2]) -> bool {
    size.iter().all(|side| WINDOW_SIDES.contains(side))
}

/// In logical pixels. A file that cannot be used counts as none.
pub(crate) fn remembered_size(platform: &Platform) -> Option<UVec2> {
    let text = Folder::unlocked(platform.data_dir.as_ref()?).read(FILE).ok()?;
    let Remembered { size, .. } = stored::parse(&text, &[]).ok()?;
    is_usable(size).then(|| size.into())
}

fn remember_size(
    time: Res<Time<Real>>,
    (platform, folder): (Res<Platform>, Res<DataFolder>),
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
    if settled && chosen && !platform.is_throwaway {
        *known = size;
        folder.write(FILE, Remembered { format: FORMAT, size });
    }
}
