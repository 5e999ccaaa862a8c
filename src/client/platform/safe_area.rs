//! Keeps the whole game clear of a notch and the system's bars, by narrowing the camera.

use bevy::{
    camera::{CameraUpdateSystems, Viewport},
    prelude::*,
};

use super::Platform;

/// Of `--phone`, in logical pixels.
const UPRIGHT_NOTCH: Insets = Insets { top: 47, sides: 0, bottom: 34 };
const SIDEWAYS_NOTCH: Insets = Insets { top: 0, sides: 47, bottom: 21 };

pub(super) fn plugin(app: &mut App) {
    let platform = app.world().resource::<Platform>();
    let (is_phone, pretends) = (platform.device.is_phone(), platform.pretends_notch);
    // A page keeps its canvas within the safe area, and leaves these at nothing.
    if is_phone {
        app.init_resource::<Insets>()
            .add_systems(PostUpdate, narrow_camera.before(CameraUpdateSystems));
    }
    if pretends {
        app.add_systems(First, pretend_notch);
    }
}

/// The physical pixels that are covered at each edge.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Insets {
    top: u32,
    /// The same on both, so that turning the phone end over end moves nothing.
    sides: u32,
    bottom: u32,
}

impl Insets {
    pub fn around(safe: IRect, window: UVec2) -> Self {
        let (near, far) = (safe.min, window.as_ivec2() - safe.max);
        // While the phone turns, the two are for a moment of different orientations.
        if safe.is_empty() || near.min(far).min_element() < 0 {
            return Self::default();
        }
        Self { top: near.y as u32, sides: near.x.max(far.x) as u32, bottom: far.y as u32 }
    }
}

fn pretend_notch(window: Single<&Window>, mut insets: ResMut<Insets>) {
    let notch = if window.width() < window.height() { UPRIGHT_NOTCH } else { SIDEWAYS_NOTCH };
    let [top, sides, bottom] = [notch.top, notch.sides, notch.bottom]
        .map(|logical| (logical as f32 * window.scale_factor()) as i32);
    let size = window.physical_size();
    let safe =
        IRect { min: IVec2::new(sides, top), max: size.as_ivec2() - IVec2::new(sides, bottom) };
    insets.set_if_neq(Insets::around(safe, size));
}

fn narrow_camera(
    insets: Res<Insets>,
    window: Single<&Window>,
    mut camera: Single<&mut Camera, With<IsDefaultUiCamera>>,
) {
    let Insets { top, sides, bottom } = *insets;
    let physical_size = window.physical_size().saturating_sub(UVec2::new(2 * sides, top + bottom));
    camera.viewport = (physical_size.min_element() > 0).then(|| Viewport {
        physical_position: UVec2::new(sides, top),
        physical_size,
        ..default()
    });
}
