//! The ink-and-paper pieces that every screen is made of.

mod active_presses;
mod button;
mod dial;
mod dialog;
mod fading_mark;
mod focus;
mod lost_pointer;
pub(crate) mod palette;
mod panel;
mod press;
mod scroll;
mod stamp;
mod tap;
mod toast;
mod tutorial_pointer;

use bevy::{ecs::system::SystemParam, prelude::*, text::LineHeight};

pub(super) use self::{
    active_presses::ActivePresses,
    button::{Look, OnTap, SLOP, TOUCH_TARGET},
    dial::Dial,
    fading_mark::FadingMark,
    focus::Focus,
    lost_pointer::DragCancelled,
    panel::{Panel, Shown},
    press::PressGate,
    scroll::{Scrolled, Scroller},
    stamp::Stamp,
    toast::Toast,
    tutorial_pointer::TutorialPointer,
};
use super::{assets::Artwork, canvas::Canvas, localization::Localization};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        tutorial_pointer::plugin,
        button::plugin,
        fading_mark::plugin,
        active_presses::plugin,
        focus::plugin,
        lost_pointer::plugin,
        press::plugin,
        scroll::plugin,
        stamp::plugin,
        tap::plugin,
        toast::plugin,
    ));
}

pub(super) type Parent<'a> = ChildSpawnerCommands<'a>;

/// The only type sizes: each one costs a glyph atlas.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum TextSize {
    Gloss,
    Small,
    Body,
    Large,
    Figure,
    BrushSmall,
    Brush,
    BrushLarge,
    BrushTitle,
}

impl TextSize {
    pub fn size(self) -> f32 {
        match self {
            Self::Gloss => 8.0,
            Self::Small => 10.0,
            Self::Body => 12.0,
            Self::Large => 15.0,
            Self::Figure => 20.0,
            Self::BrushSmall => 14.0,
            Self::Brush => 22.0,
            Self::BrushLarge => 34.0,
            Self::BrushTitle => 64.0,
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Kit<'w> {
    pub art: Res<'w, Artwork>,
    pub words: Res<'w, Localization>,
    pub canvas: Res<'w, Canvas>,
}

impl Kit<'_> {
    /// Text that wraps.
    pub fn text(
        &self,
        text: impl Into<String>,
        style: TextSize,
        colour: Color,
    ) -> (Text, TextFont, TextColor, TextShadow, LineHeight) {
        let face = if style >= TextSize::BrushSmall { &self.art.brush } else { &self.art.text };
        let font = TextFont {
            font: face.clone().into(),
            font_size: FontSize::Px(style.size()),
            ..default()
        };
        // At a pixel a unit one pass of these thin strokes is too pale, so they are drawn twice.
        let twice = if self.canvas.scale < 1.5 && style != TextSize::BrushTitle {
            colour
        } else {
            Color::NONE
        };
        (
            Text::new(text),
            font,
            TextColor(colour),
            TextShadow { offset: Vec2::ZERO, color: twice },
            LineHeight::RelativeToFont(1.2),
        )
    }

    /// Text on one line.
    pub fn label(&self, text: impl Into<String>, style: TextSize, colour: Color) -> impl Bundle {
        (self.text(text, style, colour), TextLayout::no_wrap())
    }

    /// Centred text that wraps.
    pub fn prose(&self, text: impl Into<String>, style: TextSize, colour: Color) -> impl Bundle {
        (self.text(text, style, colour), TextLayout::justify(Justify::Center))
    }

    /// A path, which may have to break anywhere.
    pub fn path(&self, path: &std::path::Path) -> impl Bundle {
        (
            self.text(path.display().to_string(), TextSize::Small, palette::MUTED),
            TextLayout::linebreak(LineBreak::AnyCharacter),
        )
    }

    /// An icon followed by a figure.
    pub fn figure(
        &self,
        icon: &Handle<Image>,
        text: String,
        style: TextSize,
        colour: Color,
    ) -> impl Bundle {
        let side = if style == TextSize::Figure { 20.0 } else { 13.0 };
        (
            row(3.0),
            children![(square(side), picture(icon, Color::WHITE)), self.label(text, style, colour)],
        )
    }

    /// A brush stroke that is `share` of the way across its node.
    pub fn bar(&self, share: f32, colour: Color) -> impl Bundle {
        let filled = Node { width: percent(100.0 * share.clamp(0.0, 1.0)), ..fill() };
        let track = palette::INK.with_alpha(0.2);
        children![
            (fill(), picture(&self.art.stroke, track)),
            (filled, picture(&self.art.stroke, colour))
        ]
    }
}

pub(super) fn picture(image: &Handle<Image>, tint: Color) -> ImageNode {
    ImageNode::new(image.clone()).with_color(tint).with_mode(NodeImageMode::Stretch)
}

/// A node that centres its children.
pub(super) fn centred() -> Node {
    Node { justify_content: JustifyContent::Center, align_items: AlignItems::Center, ..default() }
}

pub(super) fn fill() -> Node {
    let (left, top) = (px(0), px(0));
    Node {
        position_type: PositionType::Absolute,
        left,
        top,
        width: percent(100),
        height: percent(100),
        ..centred()
    }
}

pub(super) fn at(rect: Rect) -> Node {
    Node {
        left: px(rect.min.x),
        top: px(rect.min.y),
        width: px(rect.width()),
        height: px(rect.height()),
        ..fill()
    }
}

/// Where a node has been laid out, in design units.
pub(super) fn area_of(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(
        place.translation * node.inverse_scale_factor,
        node.size * node.inverse_scale_factor,
    )
}

pub(super) fn around(centre: Vec2, width: f32, height: f32) -> Node {
    at(Rect::from_center_size(centre, Vec2::new(width, height)))
}

pub(super) fn sized(width: f32, height: f32) -> Node {
    Node { width: px(width), height: px(height), flex_shrink: 0.0, ..centred() }
}

pub(super) fn square(side: f32) -> Node {
    sized(side, side)
}

pub(super) fn row(gap: f32) -> Node {
    Node { column_gap: px(gap), ..centred() }
}

pub(super) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..centred() }
}

pub(super) fn rect(left: f32, top: f32, width: f32, height: f32) -> Rect {
    Rect::new(left, top, left + width, top + height)
}

/// Gives a node a ground, a hairline edge and round corners.
pub(super) fn plate(node: Node, ground: Color, edge: Color, radius: f32) -> impl Bundle {
    let node =
        Node { border: UiRect::all(px(1)), border_radius: BorderRadius::all(px(radius)), ..node };
    (node, BackgroundColor(ground), BorderColor::all(edge))
}

pub(super) fn shadow() -> BoxShadow {
    BoxShadow::new(palette::INK.with_alpha(0.35), px(0), px(1.5), px(0), px(1.5))
}
