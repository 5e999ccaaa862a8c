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

#[derive(Clone, PartialEq)]
pub(crate) struct Gauge {
    icon: Option<Handle<Image>>,
    name: Option<String>,
    colour: Color,
    value: String,
    /// How full its bar is, if it has one.
    share: Option<f32>,
}

impl Gauge {
    pub fn new(icon: &Handle<Image>, colour: Color, value: impl ToString) -> Self {
        Self { icon: Some(icon.clone()), name: None, colour, value: value.to_string(), share: None }
    }

    /// For a stat that has no icon.
    pub fn of(name: String, value: impl ToString) -> Self {
        let colour = palette::ROAD;
        Self { icon: None, name: Some(name), colour, value: value.to_string(), share: None }
    }

    /// For a place where no tap can say what the icon means.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn filled(self, share: f64) -> Self {
        Self { share: Some(share as f32), ..self }
    }
}

impl Kit<'_> {
    pub fn gauge(&self, parent: &mut Parent, gauge: Gauge) {
        self.inked_gauge(parent, gauge, palette::INK);
    }

    /// Its value is written in `ink`.
    pub fn inked_gauge(&self, parent: &mut Parent, gauge: Gauge, ink: Color) {
        let Gauge { icon, name, colour, value, share } = gauge;
        parent.spawn(row(3.0)).with_children(|gauge| {
            if let Some(icon) = icon {
                gauge.spawn((square(14.0), picture(&icon, colour)));
            }
            if let Some(name) = name {
                gauge.spawn(self.tag(name, TextSize::Body, palette::MUTED));
            }
            gauge.spawn(self.tag(value, TextSize::Body, ink));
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

    /// A line of them that needs no explaining, and takes no tap.
    pub fn gauge_line(
        &self,
        parent: &mut Parent,
        justify_content: JustifyContent,
        gauges: impl IntoIterator<Item = Gauge>,
    ) {
        parent
            .spawn(Node { justify_content, row_gap: px(1), ..flow(12.0) })
            .with_children(|line| gauges.into_iter().for_each(|gauge| self.gauge(line, gauge)));
    }

    /// A list of names, such as an officer's skills.
    pub fn tags(&self, parent: &mut Parent, ink: Color, names: impl IntoIterator<Item = String>) {
        let list = Node { justify_content: JustifyContent::Start, ..flow(4.0) };
        parent.spawn(list).with_children(|list| {
            for name in names {
                let node = Node { padding: UiRect::axes(px(6), px(1)), ..default() };
                list.spawn((
                    plate(node, palette::PAPER, palette::HAIRLINE, 9.0),
                    children![self.label(name, TextSize::Body, ink)],
                ));
            }
        });
    }
}
