//! The safe area, which winit gives as the window's inner rectangle.

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};

use super::safe_area::Insets;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, measure_insets);
}

fn measure_insets(
    _main_thread: NonSendMarker,
    window: Single<(Entity, &Window)>,
    mut insets: ResMut<Insets>,
) {
    let safe = WINIT_WINDOWS.with_borrow(|windows| {
        let native = windows.get_window(window.0)?;
        let (inner, outer) = (native.inner_position().ok()?, native.outer_position().ok()?);
        let corner = IVec2::new(inner.x - outer.x, inner.y - outer.y);
        let size = UVec2::new(native.inner_size().width, native.inner_size().height);
        Some(IRect::from_corners(corner, corner + size.as_ivec2()))
    });
    if let Some(safe) = safe {
        insets.set_if_neq(Insets::around(safe, window.1.physical_size()));
    }
}
