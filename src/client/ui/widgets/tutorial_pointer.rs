//! Points a new player at a control, or from one control to another.

use bevy::prelude::*;

use crate::client::{
    frame::{Frame, Moving},
    ui::{
        nodes::{area_of, around, at, fill, plate},
        theme::{DisplaySettings, palette},
    },
};

const STROKE_SECONDS: f32 = 1.6;
const FINGER: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, point.in_set(Frame::Animate));
}

/// Must be the child of a node that fills the window.
#[derive(Component)]
#[require(Moving)]
pub(crate) struct TutorialPointer([String; 2]);

impl TutorialPointer {
    pub fn on(control: &str) -> impl Bundle {
        Self::between(control.into(), control.into())
    }

    pub fn between(from: String, to: String) -> impl Bundle {
        let ring = || (around(Vec2::ZERO, 0.0, 0.0), Outline::new(px(2.5), px(0), Color::NONE));
        let finger = plate(
            around(Vec2::ZERO, FINGER, FINGER),
            palette::GOLD.with_alpha(0.7),
            palette::TILE,
            FINGER,
        );
        (Self([from, to]), fill(), children![ring(), ring(), (finger, Visibility::Hidden)])
    }
}

fn point(
    time: Res<Time>,
    display: Res<DisplaySettings>,
    pointers: Query<(&TutorialPointer, &Children)>,
    controls: Query<(&Name, &ComputedNode, &UiGlobalTransform)>,
    mut rings: Query<(&mut Node, &mut Outline)>,
    mut presses: Query<(&mut UiTransform, &mut Visibility)>,
) {
    let phase = if display.reduced_motion {
        0.0
    } else {
        (time.elapsed_secs_wrapped() / STROKE_SECONDS).fract()
    };
    for (TutorialPointer(names), parts) in &pointers {
        let areas = names.each_ref().map(|wanted| {
            let (_, node, transform) = controls
                .iter()
                .find(|(name, node, _)| name.as_str() == wanted && !node.is_empty())?;
            Some(area_of(node, transform))
        });
        let [Some(from), Some(to)] = areas else { continue };
        for (&ring, area) in parts[..].iter().zip([from, to]) {
            if let Ok((mut node, mut outline)) = rings.get_mut(ring) {
                node.set_if_neq(Node { border_radius: BorderRadius::all(px(5)), ..at(area) });
                *outline = Outline::new(
                    px(2.5),
                    px(1.0 + 2.5 * (phase * std::f32::consts::PI).sin()),
                    palette::GOLD,
                );
            }
        }
        if let (Ok((mut transform, mut visibility)), true) =
            (presses.get_mut(parts[2]), from != to && phase > 0.0)
        {
            let at = from
                .center()
                .lerp(to.center(), EaseFunction::SmoothStep.sample_clamped(phase * 1.3));
            (transform.translation, *visibility) = (Val2::px(at.x, at.y), Visibility::Inherited);
        }
    }
}
