//! The window in design units. Screens are laid out for at least 360×640 or 640×360, then scaled.

use bevy::{prelude::*, sprite::Anchor, text::FontAtlasSet};

use super::{
    navigation::Screen,
    theme::{Artwork, DisplaySettings, palette},
};
use crate::client::frame::Frame;

const SMALLEST: Vec2 = Vec2::new(360.0, 640.0);
/// Coarse steps keep lines crisp, and spare the glyph atlases while the window is dragged.
const SCALE_STEPS: f32 = 16.0;
/// At the largest UI scale everything is this much larger than usual.
const MOST_ZOOM: f32 = 1.5;
/// A tiling window manager may give less room than the window asks for. It then shows only a corner.
const LEAST_SCALE: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Canvas::fitting(SMALLEST))
        .insert_resource(ClearColor(palette::PAPER))
        .insert_resource(UiPickingSettings { require_markers: true })
        .add_systems(Startup, spawn_camera)
        .add_systems(OnExit(Screen::Loading), lay_paper.run_if(resource_exists::<Artwork>))
        .add_systems(Update, (follow_window, stretch_paper).chain().in_set(Frame::Input));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Canvas {
    pub size: Vec2,
    /// Logical pixels to a design unit.
    pub scale: f32,
    /// Its top left corner in the window, in logical pixels.
    pub corner: Vec2,
    /// Physical pixels to a logical one.
    pub density: f32,
}

impl Canvas {
    pub fn fitting(window: Vec2) -> Self {
        Self::scaled(window, 100, false)
    }

    /// At this percentage of the usual scale, but never below a pixel a unit, which text and touch targets need.
    /// A page that `reflows` may have less than the least size; any other grows only as far as it fits.
    fn scaled(window: Vec2, percent: u8, reflows: bool) -> Self {
        let is_portrait = window.x < window.y;
        let smallest = if is_portrait { SMALLEST } else { SMALLEST.yx() };
        let fitting = (window / smallest).min_element();
        // A wide window shows more, where a tall one shows the same larger.
        let usual = if is_portrait { fitting } else { (fitting / MOST_ZOOM).max(fitting.min(1.0)) };
        let zoom = if reflows { MOST_ZOOM } else { 1.0 };
        let wanted = (usual * f32::from(percent) / 100.0).min(fitting * zoom).max(fitting.min(1.0));
        // A notch may leave a little less than the least size, which must not cost a whole step.
        let steps = if wanted < 1.0 { 4.0 * SCALE_STEPS } else { SCALE_STEPS };
        let scale = ((wanted * steps + 1e-3).floor() / steps).max(LEAST_SCALE);
        Self {
            size: (window / scale).max(smallest / zoom),
            scale,
            corner: Vec2::ZERO,
            density: 1.0,
        }
    }

    /// A pointer's position, in design units.
    pub fn point(&self, in_window: Vec2) -> Vec2 {
        (in_window - self.corner) / self.scale
    }

    pub fn is_portrait(&self) -> bool {
        self.size.x < self.size.y
    }
}

/// Sprites are placed in design units too, from the top left corner, but with y upward.
fn spawn_camera(mut commands: Commands) {
    let view =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((
        Camera2d,
        Projection::Orthographic(view),
        Msaa::Off,
        UiPickingCamera,
        IsDefaultUiCamera,
    ));
}

#[derive(Component)]
struct Paper;

fn lay_paper(mut commands: Commands, art: Res<Artwork>, canvas: Res<Canvas>) {
    let sprite = Sprite {
        image_mode: SpriteImageMode::Tiled { tile_x: true, tile_y: true, stretch_value: 0.5 },
        custom_size: Some(canvas.size),
        ..Sprite::from_image(art.paper.clone())
    };
    commands.spawn((Paper, sprite, Anchor::TOP_LEFT, Transform::from_xyz(0.0, 0.0, -1.0)));
}

fn stretch_paper(canvas: Res<Canvas>, mut paper: Single<&mut Sprite, With<Paper>>) {
    if paper.custom_size != Some(canvas.size) {
        paper.custom_size = Some(canvas.size);
    }
}

fn follow_window(
    camera: Single<(&Camera, &mut Projection), With<IsDefaultUiCamera>>,
    (window, screen): (Single<&Window>, Res<State<Screen>>),
    display: Res<DisplaySettings>,
    mut canvas: ResMut<Canvas>,
    mut scale: ResMut<UiScale>,
    mut atlases: ResMut<FontAtlasSet>,
) {
    let (camera, mut projection) = camera.into_inner();
    // A minimised window has no size.
    let Some(area) = camera.logical_viewport_rect().filter(|area| area.size().min_element() >= 1.0)
    else {
        return;
    };
    canvas.set_if_neq(Canvas {
        corner: area.min,
        density: window.scale_factor(),
        ..Canvas::scaled(area.size(), display.ui_scale, screen.reflows())
    });
    if scale.0 != canvas.scale {
        scale.0 = canvas.scale;
        if let Projection::Orthographic(view) = &mut *projection {
            view.scale = canvas.scale.recip();
        }
        // Bevy would keep the atlases of the old sizes for good.
        atlases.clear();
    }
}
