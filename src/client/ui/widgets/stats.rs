//! Stats as icons, bars and whole numbers, with a tap for what they mean.

use bevy::prelude::*;

use super::toast::Toast;
use crate::client::ui::{
    input::{OnTap, TOUCH_TARGET},
    kit::Kit,
    nodes::{Parent, flow, picture, plate, row, sized, square},
    theme::{TextSize, palette},
};

const BAR: Vec2 = Vec2::new(34.0, 7.0);

pub(crate) struct Gauge {
    icon: Handle<Image>,
    colour: Color,
    value: String,
    /// How full its bar is, if it has one.
    share: Option<f32>,
}

impl Gauge {
    pub fn new(icon: &Handle<Image>, colour: Color, value: impl ToString) -> Self {
        Self { icon: icon.clone(), colour, value: value.to_string(), share: None }
    }

    pub fn filled(self, share: f64) -> Self {
        Self { share: Some(share as f32), ..self }
    }
}

impl Kit<'_> {
    pub fn gauge(&self, parent: &mut Parent, Gauge { icon, colour, value, share }: Gauge) {
        parent.spawn(row(3.0)).with_children(|gauge| {
            gauge.spawn((square(14.0), picture(&icon, colour)));
            gauge.spawn(self.tag(value, TextSize::Body, palette::INK));
            if let Some(share) = share {
                gauge.spawn((sized(BAR.x, BAR.y), self.bar(share, colour)));
            }
        });
    }

    /// A row of them. A tap on it says `detail`.
    pub fn gauges(
        &self,
        parent: &mut Parent,
        name: &str,
        gauges: impl IntoIterator<Item = Gauge>,
        detail: String,
    ) {
        let node = Node {
            min_height: px(TOUCH_TARGET),
            padding: UiRect::axes(px(6), px(3)),
            justify_content: JustifyContent::SpaceEvenly,
            ..flow(10.0)
        };
        let sheet = plate(node, palette::PAPER, palette::HAIRLINE, 4.0);
        parent
            .spawn((Name::new(name.to_owned()), sheet, OnTap::trigger(Toast(detail))))
            .with_children(|row| gauges.into_iter().for_each(|gauge| self.gauge(row, gauge)));
    }
}
