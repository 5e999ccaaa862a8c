//! A short-lived mark: it moves, changes size, fades and is gone.

use bevy::prelude::*;

use crate::client::{
    frame::{Frame, Moving},
    ui::theme::DisplaySettings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_effects.in_set(Frame::Animate));
}

#[derive(Component)]
#[require(Moving, UiTransform)]
pub(crate) struct FadingMark {
    age: f32,
    life: f32,
    travel: Vec2,
    /// How high above the straight line it flies. One that flies points along its path.
    arc: Option<f32>,
    /// It reaches its own size in the first quarter of its life.
    first_scale: f32,
    turn: Option<f32>,
}

impl FadingMark {
    pub fn lasting(life: f32) -> Self {
        Self { age: 0.0, life, travel: Vec2::ZERO, arc: None, first_scale: 1.0, turn: None }
    }

    pub fn drifting(self, travel: Vec2) -> Self {
        Self { travel, ..self }
    }

    pub fn flying(self, travel: Vec2, arc: f32) -> Self {
        Self { travel, arc: Some(arc), ..self }
    }

    pub fn turned(self, radians: f32) -> Self {
        Self { turn: Some(radians), ..self }
    }

    pub fn scaling_from(self, first_scale: f32) -> Self {
        Self { first_scale, ..self }
    }
}

fn play_effects(
    mut commands: Commands,
    time: Res<Time>,
    display: Res<DisplaySettings>,
    mut effects: Query<(Entity, &mut FadingMark, &mut UiTransform)>,
    children: Query<&Children>,
    mut inks: Query<AnyOf<(&mut ImageNode, &mut TextColor, &mut TextShadow)>>,
) {
    for (entity, mut effect, mut transform) in &mut effects {
        let progress = effect.age / effect.life;
        effect.age += time.delta_secs();
        if progress >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        if display.reduced_motion {
            effect.first_scale = 1.0;
        }
        let lift = 4.0 * effect.arc.unwrap_or(0.0);
        let place = effect.travel * progress - Vec2::Y * lift * progress * (1.0 - progress);
        transform.translation = Val2::px(place.x, place.y);
        transform.scale = Vec2::splat(
            effect.first_scale.lerp(1.0, EaseFunction::CubicOut.sample_clamped(progress * 4.0)),
        );
        effect.turn.into_iter().for_each(|turn| transform.rotation = Rot2::radians(turn));
        if effect.arc.is_some() {
            transform.rotation =
                Rot2::radians((effect.travel - Vec2::Y * lift * (1.0 - 2.0 * progress)).to_angle());
            continue;
        }
        let alpha = (3.0 * (1.0 - progress)).min(1.0);
        for part in children.iter_descendants(entity).chain([entity]) {
            let Ok((image, text, shadow)) = inks.get_mut(part) else { continue };
            for colour in image
                .map(|image| &mut image.into_inner().color)
                .into_iter()
                .chain(text.map(|text| &mut text.into_inner().0))
                .chain(shadow.map(|shadow| &mut shadow.into_inner().color))
            {
                colour.set_alpha(colour.alpha().min(alpha));
            }
        }
    }
}
