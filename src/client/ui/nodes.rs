//! Short ways to lay out and decorate a node.

use bevy::prelude::*;

use super::theme::palette;

pub(crate) type Parent<'a> = ChildSpawnerCommands<'a>;

pub(crate) const GAP: f32 = 8.0;

pub(crate) fn picture(image: &Handle<Image>, tint: Color) -> ImageNode {
    ImageNode::new(image.clone()).with_color(tint).with_mode(NodeImageMode::Stretch)
}

/// A node that centres its children.
pub(super) fn centred() -> Node {
    Node { justify_content: JustifyContent::Center, align_items: AlignItems::Center, ..default() }
}

pub(crate) fn fill() -> Node {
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

pub(crate) fn at(rect: Rect) -> Node {
    Node {
        left: px(rect.min.x),
        top: px(rect.min.y),
        width: px(rect.width()),
        height: px(rect.height()),
        ..fill()
    }
}

/// Where a node has been laid out, in design units.
pub(crate) fn area_of(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(
        place.translation * node.inverse_scale_factor,
        node.size * node.inverse_scale_factor,
    )
}

pub(crate) fn around(centre: Vec2, width: f32, height: f32) -> Node {
    at(Rect::from_center_size(centre, Vec2::new(width, height)))
}

pub(crate) fn sized(width: f32, height: f32) -> Node {
    Node { width: px(width), height: px(height), flex_shrink: 0.0, ..centred() }
}

pub(crate) fn square(side: f32) -> Node {
    sized(side, side)
}

pub(crate) fn row(gap: f32) -> Node {
    Node { column_gap: px(gap), ..centred() }
}

pub(crate) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..centred() }
}

pub(crate) fn rect(left: f32, top: f32, width: f32, height: f32) -> Rect {
    Rect::new(left, top, left + width, top + height)
}

/// Gives a node a ground, a hairline edge and round corners.
pub(crate) fn plate(node: Node, ground: Color, edge: Color, radius: f32) -> impl Bundle {
    let node =
        Node { border: UiRect::all(px(1)), border_radius: BorderRadius::all(px(radius)), ..node };
    (node, BackgroundColor(ground), BorderColor::all(edge))
}

pub(crate) fn shadow() -> BoxShadow {
    BoxShadow::new(palette::INK.with_alpha(0.35), px(0), px(1.5), px(0), px(1.5))
}

/// A column of text that takes the rest of a row.
pub(crate) fn details() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), align_items: AlignItems::Stretch, ..column(3.0) }
}

pub(crate) fn stack(gap: f32) -> Node {
    Node { align_items: AlignItems::Stretch, ..column(gap) }
}

pub(crate) fn spread() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..flow(GAP) }
}

/// A row that goes on to another line when it is full.
pub(crate) fn flow(gap: f32) -> Node {
    Node {
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(gap.min(4.0)),
        align_content: AlignContent::Center,
        ..row(gap)
    }
}
