//! Buttons. Those of `bevy_ui_widgets` act on `Click`, which misses quick taps; see `input/tap.rs`.

use bevy::{
    picking::hover::{Hovered, PickingInteraction},
    prelude::*,
};

use crate::client::{
    frame::Frame,
    ui::{
        in_place::ReplaceInPlace,
        input::{OnTap, TOUCH_TARGET},
        kit::Kit,
        nodes::{picture, plate, shadow, sized, square},
        theme::{TextSize, palette},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.replace_in_place::<ButtonLook>()
        .replace_in_place::<OnTap>()
        .add_systems(Update, respond_to_pointer.in_set(Frame::Animate));
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum ButtonLook {
    /// The one main action of a screen.
    Main,
    /// A switch that is on, or the open tab.
    Chosen,
    Plain,
    /// Still takes a tap, so that it can say why not.
    Faded,
}

impl ButtonLook {
    pub fn plain_if(usable: bool) -> Self {
        if usable { Self::Plain } else { Self::Faded }
    }

    pub fn ink(self) -> Color {
        match self {
            Self::Main | Self::Chosen => palette::TILE,
            Self::Plain => palette::INK,
            Self::Faded => palette::FADED_INK,
        }
    }

    /// A button with no content. `name` is its name in the UI map.
    pub fn frame(self, name: impl Into<String>, node: Node, tap: OnTap) -> impl Bundle {
        let (ground, edge) = match self {
            Self::Main => (palette::VERMILION, palette::VERMILION),
            Self::Chosen => (palette::DARK_WOOD, palette::DARK_WOOD),
            Self::Plain => (palette::TILE, palette::MUTED),
            Self::Faded => (palette::FADED, palette::HAIRLINE),
        };
        // A button in a page grows with its label, and gives way on a narrow screen.
        let (height, min_height) = match node.height {
            Val::Px(height) if node.position_type == PositionType::Relative => (Val::Auto, height),
            other => (other, TOUCH_TARGET),
        };
        let min_width = px(TOUCH_TARGET);
        let node = Node {
            height,
            min_width,
            max_width: percent(100),
            min_height: px(min_height.max(TOUCH_TARGET)),
            ..node
        };
        let inner_line =
            if self == Self::Main { palette::TILE.with_alpha(0.6) } else { Color::NONE };
        (
            Name::new(name.into()),
            plate(node, ground, edge, 4.0),
            Outline::new(px(0.6), px(-3.5), inner_line),
            shadow(),
            self,
            tap,
        )
    }
}

impl Kit<'_> {
    pub fn button(
        &self,
        name: &str,
        node: Node,
        look: ButtonLook,
        label: String,
        tap: OnTap,
    ) -> impl Bundle + use<> {
        let style = if look == ButtonLook::Main && !self.words.glosses() {
            TextSize::Brush
        } else {
            TextSize::Large
        };
        (
            look.frame(name.to_owned(), node, tap),
            children![(self.text(label, style, look.ink()), TextLayout::justify(Justify::Center))],
        )
    }

    /// A button with a price under its label.
    pub fn priced(
        &self,
        name: &str,
        width: f32,
        look: ButtonLook,
        [label, price]: [String; 2],
        tap: OnTap,
    ) -> impl Bundle {
        let lines = children![
            self.prose(label, TextSize::Large, look.ink()),
            self.prose(price, TextSize::Body, look.ink())
        ];
        (
            look.frame(
                name.to_owned(),
                Node {
                    flex_direction: FlexDirection::Column,
                    flex_shrink: 1.0,
                    padding: UiRect::all(px(3)),
                    ..sized(width, 48.0)
                },
                tap,
            ),
            lines,
        )
    }

    pub fn icon_button(
        &self,
        name: &str,
        node: Node,
        look: ButtonLook,
        icon: &Handle<Image>,
        tap: OnTap,
    ) -> impl Bundle {
        (
            look.frame(name.to_owned(), node, tap),
            children![(square(20.0), picture(icon, look.ink()))],
        )
    }
}

fn respond_to_pointer(
    mut buttons: Query<(&PickingInteraction, &Hovered, &mut UiTransform), With<OnTap>>,
) {
    for (interaction, hovered, mut transform) in &mut buttons {
        let sink = match interaction {
            PickingInteraction::Pressed => 1.0,
            // Only a mouse hovers.
            _ if hovered.get() => -1.0,
            _ => 0.0,
        };
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, sink)));
    }
}
