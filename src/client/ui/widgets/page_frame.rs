//! The frame of a screen: a header with a way back, and a body that scrolls.

use bevy::prelude::*;

use super::{button::ButtonLook, scroll::Scroller};
use crate::client::ui::{
    input::{OnTap, TOUCH_TARGET},
    kit::Kit,
    navigation::{GoUp, Screen},
    nodes::{GAP, Parent, at, centred, fill, picture, rect, square},
    page::PageRoot,
    theme::{TextSize, palette},
};

const FOOT: f32 = 56.0;
const HEADER: f32 = TOUCH_TARGET + GAP;

impl Kit<'_> {
    /// The width of a screen's content.
    pub fn page_width(&self) -> f32 {
        (self.canvas.size.x - 2.0 * GAP).min(if self.canvas.is_portrait() { 400.0 } else { 680.0 })
    }

    /// Half of it in landscape, where things stand two abreast.
    pub fn column_width(&self) -> f32 {
        if self.canvas.is_portrait() {
            self.page_width()
        } else {
            ((self.page_width() - GAP) / 2.0).floor()
        }
    }

    /// A screen under a header. `wealth` is what it spends. Its content wraps into one or two columns.
    pub fn page(
        &self,
        commands: &mut Commands,
        screen: Screen,
        wealth: Option<String>,
        content: impl FnOnce(&mut Parent),
    ) -> Entity {
        self.sheet(commands, screen, wealth, (AlignContent::Center, 0.0), content)
    }

    /// For content whose length changes, which must not move what is at its top.
    pub fn top_aligned_page(
        &self,
        commands: &mut Commands,
        screen: Screen,
        content: impl FnOnce(&mut Parent),
    ) -> Entity {
        self.sheet(commands, screen, None, (AlignContent::Start, 0.0), content)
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
        let mut root = commands.spawn((PageRoot::of(screen), fill()));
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
                let title =
                    self.label(self.words.get(screen.title()), TextSize::BrushLarge, palette::INK);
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
