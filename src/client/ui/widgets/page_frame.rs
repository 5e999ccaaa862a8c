//! The frame of a screen: a header with a way back, and a body that scrolls.

use bevy::prelude::*;

use super::{button::ButtonLook, scroll::Scroller};
use crate::client::ui::{
    input::{OnTap, TOUCH_TARGET},
    kit::Kit,
    navigation::{GoUp, Screen},
    nodes::{GAP, Parent, at, fill, flow, picture, rect, row, spread, square},
    page::PageRoot,
    theme::{TextSize, palette},
};

/// A page is as many columns wide as fit, each between these widths.
const COLUMN_WIDTHS: [f32; 2] = [296.0, 440.0];
/// With less room than this for three, two wider columns read better.
const THREE_COLUMNS: f32 = 1040.0;

impl Kit<'_> {
    fn columns(&self) -> f32 {
        match self.canvas.size.x - 2.0 * GAP {
            _ if self.canvas.is_portrait() => 1.0,
            room if room >= THREE_COLUMNS => 3.0,
            room => ((room + GAP) / (COLUMN_WIDTHS[0] + GAP)).floor().clamp(1.0, 2.0),
        }
    }

    /// The width of a screen's content.
    pub fn page_width(&self) -> f32 {
        (self.canvas.size.x - 2.0 * GAP)
            .min(self.columns() * (COLUMN_WIDTHS[1] + GAP) - GAP)
            .floor()
    }

    pub fn column_width(&self) -> f32 {
        ((self.page_width() + GAP) / self.columns() - GAP).floor()
    }

    /// A screen under a header. `wealth` is what it spends. Its content wraps into columns.
    pub fn page(
        &self,
        commands: &mut Commands,
        screen: Screen,
        wealth: Option<String>,
        content: impl FnOnce(&mut Parent),
    ) -> Entity {
        self.sheet(commands, screen, wealth, AlignContent::Center, content, |_| {})
    }

    /// For content whose length changes, which must not move what is at its top.
    pub fn top_aligned_page(
        &self,
        commands: &mut Commands,
        screen: Screen,
        content: impl FnOnce(&mut Parent),
    ) -> Entity {
        self.sheet(commands, screen, None, AlignContent::Start, content, |_| {})
    }

    /// A centred one, with its choices under it, where they stay in view.
    pub fn page_with_choices(
        &self,
        commands: &mut Commands,
        screen: Screen,
        wealth: Option<String>,
        content: impl FnOnce(&mut Parent),
        choices: impl FnOnce(&mut Parent),
    ) -> Entity {
        self.sheet(commands, screen, wealth, AlignContent::Center, content, choices)
    }

    /// A steady one, with a row of buttons that stays in place under it.
    pub fn page_with_footer(
        &self,
        commands: &mut Commands,
        screen: Screen,
        wealth: Option<String>,
        content: impl FnOnce(&mut Parent),
        foot: impl FnOnce(&mut Parent),
    ) -> Entity {
        self.sheet(commands, screen, wealth, AlignContent::Start, content, foot)
    }

    fn sheet(
        &self,
        commands: &mut Commands,
        screen: Screen,
        wealth: Option<String>,
        align_content: AlignContent,
        content: impl FnOnce(&mut Parent),
        foot: impl FnOnce(&mut Parent),
    ) -> Entity {
        let (size, width) = (self.canvas.size, self.page_width());
        let (left, hills) = ((size.x - width) / 2.0, size.x.max(760.0));
        let mut root = commands.spawn((PageRoot::of(screen), fill()));
        root.with_children(|root| {
            let horizon =
                at(rect((size.x - hills) / 2.0, size.y - hills / 5.6, hills, hills / 4.8));
            root.spawn((horizon, picture(&self.art.hills, Color::WHITE.with_alpha(0.55))));
            let parts = Node {
                flex_direction: FlexDirection::Column,
                row_gap: px(3),
                ..at(rect(left, 5.0, width, size.y - 9.0))
            };
            root.spawn(parts).with_children(|parts| {
                let strip = Node { width: px(width), flex_shrink: 0.0, ..row(GAP) };
                parts
                    .spawn(strip.clone())
                    .with_children(|header| self.header(header, screen, wealth));
                let body = Node {
                    align_content,
                    align_items: AlignItems::Stretch,
                    row_gap: px(GAP),
                    // Without this the layout takes its height from one item a line.
                    max_width: px(width),
                    min_height: percent(100),
                    padding: UiRect::vertical(px(2)),
                    width: px(width),
                    flex_shrink: 0.0,
                    ..flow(GAP)
                };
                let window = Node {
                    overflow: Overflow::scroll_y(),
                    align_items: AlignItems::Start,
                    width: px(width),
                    height: px(0),
                    flex_grow: 1.0,
                    ..default()
                };
                parts
                    .spawn((Name::new("page"), Scroller::Page, window))
                    .with_children(|window| _ = window.spawn(body).with_children(content));
                parts.spawn(Node { align_items: AlignItems::Stretch, ..strip }).with_children(foot);
            });
            root.spawn(Scroller::Page.thumb());
        });
        root.id()
    }

    fn header(&self, header: &mut Parent, screen: Screen, wealth: Option<String>) {
        let is_roomy = self.page_width() >= COLUMN_WIDTHS[1]
            || self.page_width() >= COLUMN_WIDTHS[0] && !self.words.glosses();
        let style = if is_roomy { TextSize::BrushLarge } else { TextSize::Brush };
        header.spawn(self.back_button());
        header
            .spawn(Node { width: px(self.page_width() - TOUCH_TARGET - GAP), ..spread() })
            .with_children(|line| {
                line.spawn(self.label(self.words.get(screen.title()), style, palette::INK));
                wealth.into_iter().for_each(|wealth| _ = line.spawn(self.pill(wealth)));
            });
    }

    pub fn back_button(&self) -> impl Bundle {
        let arrow = (
            square(14.0),
            picture(&self.art.flow, palette::INK),
            UiTransform::from_rotation(Rot2::degrees(-90.0)),
        );
        (
            ButtonLook::Plain.frame("back", square(TOUCH_TARGET), OnTap::trigger(GoUp)),
            children![arrow],
        )
    }
}
