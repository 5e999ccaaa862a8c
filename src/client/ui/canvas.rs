//! The window in design units. Screens are laid out for at least 360×640 or 640×360, then scaled.

use bevy::{prelude::*, text::FontAtlasSet};

use super::{
    navigation::Screen,
    nodes::fill,
    theme::{Artwork, DisplaySettings, palette},
};
use crate::client::frame::Frame;

const SMALLEST: Vec2 = Vec2::new(360.0, 640.0);
/// Coarse steps keep lines crisp, and spare the glyph atlases while the window is dragged.
const SCALE_STEPS: f32 = 8.0;
/// A tiling window manager may give less room than the window asks for. It then shows only a corner.
const LEAST_SCALE: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Canvas::fitting(SMALLEST))
        .insert_resource(ClearColor(palette::PAPER))
        .insert_resource(UiPickingSettings { require_markers: true })
        .add_systems(Startup, spawn_camera)
        .add_systems(OnExit(Screen::Loading), lay_paper.run_if(resource_exists::<Artwork>))
        .add_systems(Update, follow_window.in_set(Frame::Input));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Canvas {
    pub size: Vec2,
    /// Logical pixels to a design unit.
    pub scale: f32,
    /// Its top left corner in the window, in logical pixels.
    pub corner: Vec2,
}

impl Canvas {
    pub fn fitting(window: Vec2) -> Self {
        Self::scaled(window, 100)
    }

    /// At this percentage of the largest scale that fits, but never below a pixel a unit, which touch targets need.
    fn scaled(window: Vec2, percent: u8) -> Self {
        let smallest = if window.x < window.y { SMALLEST } else { SMALLEST.yx() };
        let largest = (window / smallest).min_element();
        let wanted = (largest * f32::from(percent) / 100.0).max(largest.min(1.0));
        // A notch may leave a little less than the least size, which must not cost a whole step.
        let steps = if wanted < 1.0 { SCALE_STEPS * SCALE_STEPS } else { SCALE_STEPS };
        let scale = ((wanted * steps).floor() / steps).max(LEAST_SCALE);
        Self { size: (window / scale).max(smallest), scale, corner: Vec2::ZERO }
    }

    /// A pointer's position, in design units.
    pub fn point(&self, in_window: Vec2) -> Vec2 {
        (in_window - self.corner) / self.scale
    }

    pub fn is_portrait(&self) -> bool {
        self.size.x < self.size.y
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, UiPickingCamera, IsDefaultUiCamera));
}

fn lay_paper(mut commands: Commands, art: Res<Artwork>) {
    let tiled = NodeImageMode::Tiled { tile_x: true, tile_y: true, stretch_value: 0.5 };
    commands.spawn((fill(), ImageNode::new(art.paper.clone()).with_mode(tiled), GlobalZIndex(-1)));
}

fn follow_window(
    camera: Single<&Camera, With<IsDefaultUiCamera>>,
    display: Res<DisplaySettings>,
    mut canvas: ResMut<Canvas>,
    mut scale: ResMut<UiScale>,
    mut atlases: ResMut<FontAtlasSet>,
) {
    // A minimised window has no size.
    let Some(area) = camera.logical_viewport_rect().filter(|area| area.size().min_element() >= 1.0)
    else {
        return;
    };
    canvas.set_if_neq(Canvas { corner: area.min, ..Canvas::scaled(area.size(), display.ui_scale) });
    if scale.0 != canvas.scale {
        scale.0 = canvas.scale;
        // Bevy would keep the atlases of the old sizes for good.
        atlases.clear();
    }
}
