//! What the screens share: a header with a way back, cards, pills and portraits.

use bevy::prelude::*;

use crate::{
    client::{
        field::draw_figure,
        kit::{
            Kit, Look, OnTap, Parent, Scroller, TOUCH_TARGET, TextSize, around, at, centred,
            column, fill, palette, picture, plate, rect, row, shadow, sized, square,
        },
        screen::{GoUp, Root, Screen},
    },
    record::Side,
    rules::build::Build,
    tables::{
        content::{Colour, Content},
        glyph::{General, Glyph, Spelling},
    },
};

pub(super) const GAP: f32 = 8.0;
const FOOT: f32 = 56.0;
const HEADER: f32 = TOUCH_TARGET + GAP;

impl Kit<'_> {
    /// The width of a screen's content.
    pub(super) fn page_width(&self) -> f32 {
        (self.canvas.size.x - 2.0 * GAP).min(if self.canvas.is_portrait() { 400.0 } else { 680.0 })
    }

    /// Half of it in landscape, where things stand two abreast.
    pub(super) fn column_width(&self) -> f32 {
        if self.canvas.is_portrait() {
            self.page_width()
        } else {
            ((self.page_width() - GAP) / 2.0).floor()
        }
    }

    /// A screen under a header. `wealth` is what it spends. Its content wraps into one or two columns.
    pub(super) fn page(
        &self,
        commands: &mut Commands,
        screen: Screen,
        wealth: Option<String>,
        content: impl FnOnce(&mut Parent),
    ) -> Entity {
        self.sheet(commands, screen, wealth, (AlignContent::Center, 0.0), content)
    }

    /// For content whose length changes, which must not move what is at its top.
    pub(super) fn steady_page(
        &self,
        commands: &mut Commands,
        screen: Screen,
        content: impl FnOnce(&mut Parent),
    ) -> Entity {
        self.sheet(commands, screen, None, (AlignContent::Start, 0.0), content)
    }

    /// A steady one, with a row of buttons that stays in place under it.
    pub(super) fn footed_page(
        &self,
        commands: &mut Commands,
        screen: Screen,
        wealth: Option<String>,
        content: impl FnOnce(&mut Parent),
        foot: impl FnOnce(&mut Parent),
    ) -> Entity {
        let root = self.sheet(commands, screen, wealth, (AlignContent::Start, FOOT), content);
        let size = self.canvas.size;
        let strip = Node {
            column_gap: px(GAP),
            ..at(rect((size.x - self.page_width()) / 2.0, size.y - FOOT, self.page_width(), FOOT))
        };
        commands.spawn((strip, ChildOf(root))).with_children(foot);
        root
    }

    fn sheet(
        &self,
        commands: &mut Commands,
        screen: Screen,
        wealth: Option<String>,
        (align_content, foot): (AlignContent, f32),
        content: impl FnOnce(&mut Parent),
    ) -> Entity {
        let (size, width) = (self.canvas.size, self.page_width());
        let (left, hills) = ((size.x - width) / 2.0, size.x.max(760.0));
        let mut root = commands.spawn((Root::of(screen), fill()));
        root.with_children(|root| {
            let horizon =
                at(rect((size.x - hills) / 2.0, size.y - hills / 5.6, hills, hills / 4.8));
            root.spawn((horizon, picture(&self.art.hills, Color::WHITE.with_alpha(0.55))));
            let header = Node {
                justify_content: JustifyContent::Start,
                column_gap: px(12),
                ..at(rect(left, GAP / 2.0 + 2.0, width, TOUCH_TARGET))
            };
            root.spawn(header).with_children(|header| {
                header.spawn(self.back_button());
                let title = self.label(
                    self.words.get(&format!("screen-{screen:?}")),
                    TextSize::BrushLarge,
                    palette::INK,
                );
                header.spawn((Node { flex_grow: 1.0, ..default() }, children![title]));
                if let Some(wealth) = wealth {
                    header.spawn(self.pill(wealth));
                }
            });
            let body = Node {
                flex_wrap: FlexWrap::Wrap,
                align_content,
                align_items: AlignItems::Stretch,
                column_gap: px(GAP),
                row_gap: px(GAP),
                width: px(width),
                // Without this the layout takes its height from one item a line.
                max_width: px(width),
                min_height: percent(100),
                flex_shrink: 0.0,
                padding: UiRect::vertical(px(2)),
                ..centred()
            };
            let window = Node {
                overflow: Overflow::scroll_y(),
                align_items: AlignItems::Start,
                ..at(rect(left, HEADER - 2.0, width, size.y - HEADER + 2.0 - foot))
            };
            root.spawn((Name::new("page"), Scroller, window))
                .with_children(|window| _ = window.spawn(body).with_children(content));
            root.spawn(Scroller::thumb());
        });
        root.id()
    }

    pub(super) fn back_button(&self) -> impl Bundle {
        let arrow = (
            square(14.0),
            picture(&self.art.flow, palette::INK),
            UiTransform::from_rotation(Rot2::degrees(-90.0)),
        );
        (Look::Plain.frame("back", square(TOUCH_TARGET), OnTap::trigger(GoUp)), children![arrow])
    }

    pub(super) fn pill(&self, text: String) -> impl Bundle {
        let node = Node { height: px(26), padding: UiRect::horizontal(px(9)), ..centred() };
        (
            plate(node, palette::TILE, palette::HAIRLINE, 13.0),
            children![self.label(text, TextSize::Body, palette::INK)],
        )
    }

    /// A sheet one column wide, laid out as `node` says.
    pub(super) fn card(&self, node: Node) -> impl Bundle {
        let node = Node { width: px(self.column_width()), padding: UiRect::all(px(10)), ..node };
        (plate(node, palette::TILE, palette::HAIRLINE, 6.0), shadow())
    }

    /// A line of small print across the whole page.
    pub(super) fn footnote(&self, text: String) -> impl Bundle {
        (
            // A share of the width would be measured as none, and make the page too long.
            Node { width: px(self.page_width()), ..centred() },
            children![self.prose(text, TextSize::Body, palette::ROAD)],
        )
    }

    /// A general's name on a seal; grey if he is not to be had.
    pub(super) fn portrait(
        &self,
        content: &Content,
        general: General,
        side: f32,
        lit: bool,
    ) -> impl Bundle {
        let name: String = general.halves().map(|half| half.to_string()).join("\n");
        let ink = match content.general(general).filter(|_| lit).map(|row| row.colour) {
            None => palette::HAIRLINE.darker(0.12),
            Some(Colour::Vermilion) => palette::VERMILION,
            Some(Colour::Ochre) => palette::OCHRE,
            Some(Colour::Ink) => palette::INK,
            Some(Colour::Jade) => palette::JADE,
            Some(Colour::Indigo) => palette::INDIGO,
            Some(Colour::Plum) => palette::PLUM,
        };
        let scale = UiTransform::from_scale(Vec2::splat(side / 102.0));
        (
            square(side),
            picture(&self.art.seal, ink),
            children![(self.label(name, TextSize::BrushLarge, palette::TILE), scale)],
        )
    }

    /// One of our soldiers, standing still.
    pub(super) fn pose(
        &self,
        parent: &mut Parent,
        content: &Content,
        feet: Vec2,
        glyphs: &[Glyph],
    ) {
        let build = Build::spelled(content, &Spelling(glyphs.to_vec()));
        let weapons = [Glyph::BLADE, Glyph::BOW].map(|weapon| build.layers(weapon) > 0);
        parent
            .spawn(around(feet, 0.0, 0.0))
            .with_children(|place| _ = draw_figure(place, self, Side::Ours, &build, weapons, None));
    }

    /// A button with a price under its label.
    pub(super) fn priced(
        &self,
        name: &str,
        width: f32,
        look: Look,
        [label, price]: [String; 2],
        tap: OnTap,
    ) -> impl Bundle {
        let lines = children![
            self.label(label, TextSize::Large, look.ink()),
            self.label(price, TextSize::Small, look.ink())
        ];
        (
            look.frame(
                name.to_owned(),
                Node { flex_direction: FlexDirection::Column, ..sized(width, 48.0) },
                tap,
            ),
            lines,
        )
    }
}

/// A column of text that takes the rest of a row.
pub(super) fn details() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), align_items: AlignItems::Stretch, ..column(3.0) }
}

pub(super) fn stack(gap: f32) -> Node {
    Node { align_items: AlignItems::Stretch, ..column(gap) }
}

pub(super) fn spread() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..row(GAP) }
}
