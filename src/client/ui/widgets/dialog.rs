//! A sheet of paper over the screen, which takes all input.

use bevy::prelude::*;

use super::button::ButtonLook;
use crate::client::{
    platform::Platform,
    text::TextKey,
    ui::{
        input::{OnTap, TOUCH_TARGET},
        kit::Kit,
        navigation::Menu,
        nodes::{Parent, column, fill, plate, row, shadow},
        page::PageRoot,
        theme::{TextSize, palette},
    },
};

const LAYER: i32 = 10;
const HALF_WIDTH: f32 = 283.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, tint_margins.run_if(state_changed::<Menu>));
}

/// The scrim cannot reach the margins round a phone's safe area.
fn tint_margins(menu: Res<State<Menu>>, platform: Res<Platform>, mut margins: ResMut<ClearColor>) {
    let scrim = if *menu.get() == Menu::None || !platform.device.is_phone() {
        0.0
    } else {
        palette::SCRIM.alpha()
    };
    margins.0 = palette::PAPER.to_linear().mix(&palette::INK.to_linear(), scrim).into();
}

impl Kit<'_> {
    pub fn dialog(
        &self,
        commands: &mut Commands,
        menu: Menu,
        width: f32,
        content: impl FnOnce(&mut Parent),
    ) {
        let sheet = Node {
            width: px(width.min(self.canvas.size.x - 24.0)),
            padding: UiRect::all(px(16)),
            align_items: AlignItems::Stretch,
            ..column(10.0)
        };
        let scrim = BackgroundColor(palette::SCRIM);
        commands
            .spawn((PageRoot::of(menu), fill(), scrim, GlobalZIndex(LAYER), Pickable::default()))
            .with_children(|root| {
                let inner_line = Outline::new(px(0.6), px(-5), palette::HAIRLINE);
                root.spawn((
                    plate(sheet, palette::PAPER, palette::DARK_WOOD, 6.0),
                    inner_line,
                    shadow(),
                ))
                .with_children(content);
            });
    }

    /// In two halves: one above the other in portrait, and side by side in landscape.
    pub fn two_part_dialog(
        &self,
        commands: &mut Commands,
        menu: Menu,
        first: impl FnOnce(&mut Parent),
        second: impl FnOnce(&mut Parent),
    ) {
        let width =
            if self.canvas.is_portrait() { HALF_WIDTH + 39.0 } else { 2.0 * HALF_WIDTH + 50.0 };
        let half = || Node {
            width: px(HALF_WIDTH),
            flex_grow: 1.0,
            align_items: AlignItems::Stretch,
            ..column(10.0)
        };
        self.dialog(commands, menu, width, |sheet| {
            sheet
                .spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(10), ..row(14.0) })
                .with_children(|halves| {
                    halves.spawn(half()).with_children(first);
                    halves.spawn(half()).with_children(second);
                });
        });
    }

    pub fn heading(&self, key: TextKey) -> impl Bundle {
        self.prose(self.words.get(key), TextSize::Brush, palette::INK)
    }

    /// A button of a dialog, named by its key in the UI map.
    pub fn choice(&self, key: TextKey, look: ButtonLook, tap: OnTap) -> impl Bundle {
        let node =
            Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(TOUCH_TARGET), ..row(0.0) };
        self.button(key.id(), node, look, self.words.get(key), tap)
    }

    /// Asks before something is done. The safe answer is the main button.
    pub fn question(
        &self,
        commands: &mut Commands,
        menu: Menu,
        [title, yes, no]: [TextKey; 3],
        detail: String,
        go_ahead: OnTap,
    ) {
        self.dialog(commands, menu, 300.0, |sheet| {
            sheet.spawn(self.heading(title));
            sheet.spawn(self.prose(detail, TextSize::Body, palette::MUTED));
            sheet.spawn((
                row(10.0),
                children![
                    self.choice(yes, ButtonLook::Plain, go_ahead),
                    self.choice(no, ButtonLook::Main, OnTap::go(Menu::None)),
                ],
            ));
        });
    }
}
