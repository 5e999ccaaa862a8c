//! Figures glide between ticks, fan out where they overlap, bob, swing and flinch.

use bevy::prelude::*;

use super::{
    field::{FieldPicture, facing},
    figures::Figure,
};
use crate::{
    client::{frame::Frame, ui::DisplaySettings},
    rules::warfare::knock::Down,
};

/// The half-axes of the room that a figure wants.
const ELBOW_ROOM: Vec2 = Vec2::new(44.0, 36.0);
const ELITE_ROOM: f32 = 1.5;
/// The share of the ground that figures fill before they are drawn smaller.
const COMFORTABLE_SHARE: f32 = 0.45;
const LEAST_ZOOM: f32 = 0.55;
const ZOOM_RATE: f32 = 1.5;
const PUSH: f32 = 260.0;
/// How quickly a figure drifts back to his true place.
const RETURN: f32 = 1.2;
const TUMBLE_SECONDS: f32 = 0.3;
const GESTURE_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fan_out, pose, show_health).chain().in_set(Frame::Animate));
}

fn fan_out(
    time: Res<Time>,
    fixed: Res<Time<Fixed>>,
    mut fields: Query<&mut FieldPicture>,
    mut figures: Query<&mut Figure>,
    mut crowd: Local<Vec<(Entity, Vec2, f32)>>,
) {
    let delta = time.delta_secs().min(0.05);
    for mut field in &mut fields {
        let ground = field.ground();
        let room =
            Rect::new(ground.min.x - 6.0, ground.min.y - 10.0, ground.max.x + 6.0, ground.max.y);
        let places = (room.size() / ELBOW_ROOM + 1.0).element_product() * COMFORTABLE_SHARE;
        let wanted = (places / field.figures.len().max(1) as f32).sqrt().clamp(LEAST_ZOOM, 1.0);
        field.zoom = field.zoom.lerp(wanted, delta * ZOOM_RATE);
        let size = |figure: &Figure| if figure.elite { ELITE_ROOM } else { field.zoom };
        crowd.clear();
        crowd.extend(
            field.figures.values().filter_map(|&id| {
                figures.get(id).ok().map(|figure| (id, figure.feet, size(figure)))
            }),
        );
        // In order along the field, so that each looks only at those near enough to touch him.
        crowd.sort_unstable_by(|a, b| a.1.x.total_cmp(&b.1.x));
        let reach = ELBOW_ROOM.x * crowd.iter().map(|&(.., size)| size).fold(0.0, f32::max);
        for &(id, feet, own_size) in crowd.iter() {
            let shove = |&(other, there, other_size): &(Entity, Vec2, f32)| {
                let apart = (feet - there) / (ELBOW_ROOM * own_size.max(other_size));
                let tie_break = if id < other { Vec2::Y } else { Vec2::NEG_Y };
                (other != id && apart.length_squared() < 1.0)
                    .then(|| apart.normalize_or(tie_break) * (1.0 - apart.length()))
            };
            let beyond = |x: f32| crowd.partition_point(|(_, there, _)| there.x < feet.x + x);
            let push: Vec2 = crowd[beyond(-reach)..beyond(reach)].iter().filter_map(shove).sum();
            let Ok(mut figure) = figures.get_mut(id) else { continue };
            let place = figure.track[0].lerp(figure.track[1], fixed.overstep_fraction());
            let nudge =
                figure.nudge + (push.clamp_length_max(1.0) * PUSH - figure.nudge * RETURN) * delta;
            let [far, near] = figure.footing;
            figure.feet = (place + nudge).clamp(room.min.with_y(far), room.max.with_y(near));
            (figure.nudge, figure.zoom) = (figure.feet - place, own_size.min(1.0));
        }
    }
}

fn pose(
    time: Res<Time>,
    display: Res<DisplaySettings>,
    mut figures: Query<(Entity, &mut Figure, &mut ZIndex)>,
    mut transforms: Query<&mut UiTransform>,
) {
    for (entity, mut figure, mut layer) in &mut figures {
        let Figure {
            side,
            limbs,
            track,
            feet,
            stunned,
            swing,
            draw,
            flinch,
            stars,
            zoom,
            down,
            tilt,
            bulk,
            ..
        } = &mut *figure;
        let mut set = |part: Option<Entity>, shift: Vec2, turn: f32| {
            if let Some(mut transform) = part.and_then(|part| transforms.get_mut(part).ok()) {
                let (translation, rotation) = (Val2::px(shift.x, shift.y), Rot2::radians(turn));
                let scale = Vec2::splat(if part == Some(entity) { *zoom * *bulk } else { 1.0 });
                transform.set_if_neq(UiTransform { translation, rotation, scale });
            }
        };
        let (forward, beat) =
            (facing(*side), time.elapsed_secs_wrapped() * 9.0 + entity.index_u32() as f32);
        let bob = if track[0] == track[1] { 0.0 } else { beat.sin().abs() * 2.2 };
        let sway = if *stunned { beat.sin() * 0.25 } else { 0.0 };
        let lunge = Vec2::new(forward * (*swing * 5.0 - *flinch * 3.0), -bob);
        set(Some(entity), *feet, 0.0);
        let lying = matches!(down, Some(Down::Falling | Down::Lying));
        *tilt = (*tilt + time.delta_secs() / TUMBLE_SECONDS * if lying { 1.0 } else { -1.0 })
            .clamp(0.0, 1.0);
        let fallen = -forward * *tilt * 1.45;
        if display.reduced_motion {
            set(Some(limbs.body), Vec2::ZERO, fallen);
        } else {
            set(
                Some(limbs.body),
                lunge,
                fallen + sway + forward * (*swing * 0.12 - *flinch * 0.15),
            );
        }
        set(limbs.blade, Vec2::new(forward * 3.0, 2.0) * *swing, forward * *swing * 1.3);
        set(limbs.bow, Vec2::X * -forward * *draw * 4.0, 0.0);
        set(Some(*stars), Vec2::ZERO, -sway);
        layer.set_if_neq(ZIndex(feet.y as i32));
        for gesture in [swing, draw, flinch] {
            *gesture = (*gesture - time.delta_secs() / GESTURE_SECONDS).max(0.0);
        }
    }
}

fn show_health(figures: Query<&Figure>, mut parts: Query<(&mut Node, &mut Visibility)>) {
    let shown_if = |shown| if shown { Visibility::Inherited } else { Visibility::Hidden };
    for figure in &figures {
        let [track, level] = figure.health_bar;
        let Ok([mut track, mut level, mut stars]) =
            parts.get_many_mut([track, level, figure.stars])
        else {
            continue;
        };
        track.1.set_if_neq(shown_if(figure.health < 1.0 || figure.elite));
        stars.1.set_if_neq(shown_if(figure.stunned));
        let width = percent(100.0 * figure.health);
        if level.0.width != width {
            level.0.width = width;
        }
    }
}
