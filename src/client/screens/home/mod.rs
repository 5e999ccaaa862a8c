//! Home: the title over the hills, the way into the next stage, and the ways to everything else.

mod doors;
mod mode_buttons;
mod scene;

use bevy::prelude::*;

use self::{
    doors::shown_doors,
    mode_buttons::{draw_panel, panel_size},
    scene::paint_scene,
};
use crate::client::{
    account::{Account, awaits_first_training},
    text::key,
    ui::{
        ButtonLook, GAP, Gauge, Kit, Menu, OnTap, OpenScreen, PageRoot, Pages, Parent, Screen,
        TOUCH_TARGET, TextSize, Toast, TutorialPointer, at, fill, palette, plate, rect, row, sized,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Home, build);
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let (size, doors) = (kit.canvas.size, shown_doors(&account));
    let room = panel_size(&doors);
    // Portrait has the panel under the picture; landscape has it to the right of the title.
    let (panel, scene) = if kit.canvas.is_portrait() {
        let panel = rect((size.x - room.x) / 2.0, size.y - room.y - GAP, room.x, room.y);
        (panel, rect(0.0, 0.0, size.x, panel.min.y))
    } else {
        let panel =
            rect(size.x * 0.72 - room.x / 2.0 - 4.0, (size.y - room.y) * 0.86, room.x, room.y);
        (panel, rect(0.0, 0.0, panel.min.x, size.y))
    };
    let horizon = if kit.canvas.is_portrait() { panel.min.y } else { size.y * 0.46 };
    commands.spawn((PageRoot::of(Screen::Home), fill())).with_children(|root| {
        paint_scene(root, &kit, account.tables(), scene, horizon);
        draw_wallet(root, &kit, &account);
        draw_corner(root, &kit);
        root.spawn(Node {
            flex_direction: FlexDirection::Column,
            justify_content: JustifyContent::SpaceBetween,
            ..at(panel)
        })
        .with_children(|panel| draw_panel(panel, &kit, &account, &doors));
        if account.profile().wins() == 0 {
            root.spawn(TutorialPointer::on("march"));
        } else if awaits_first_training(&account) {
            root.spawn(TutorialPointer::on("to-Training"));
        }
    });
}

/// Each amount is an icon and a number, and a tap names it.
fn draw_wallet(root: &mut Parent, kit: &Kit, account: &Account) {
    let (profile, words, art) = (account.profile(), &kit.words, &kit.art);
    let (gold, full) = (words.amount(profile.gold as f64), account.tables().career.stamina.full);
    let amounts = [
        (
            "stamina",
            Gauge::new(&art.flame, palette::FLAME, format!("{}/{full}", profile.stamina.points)),
            OnTap::go(Menu::Stamina),
        ),
        (
            "gold",
            Gauge::new(&art.coin, Color::WHITE, &gold),
            OnTap::trigger(Toast(words.with(key!("gold"), &[("gold", &gold)]))),
        ),
        (
            "tokens",
            Gauge::new(&art.seal, palette::PLUM, profile.tokens),
            OnTap::trigger(Toast(words.with(key!("tokens"), &[("tokens", &profile.tokens)]))),
        ),
    ];
    let bar = Node {
        justify_content: JustifyContent::Start,
        column_gap: px(4),
        ..at(rect(GAP, 4.0, 270.0, TOUCH_TARGET))
    };
    root.spawn(bar).with_children(|bar| {
        for (name, gauge, tap) in amounts {
            let pill = Node {
                min_width: px(TOUCH_TARGET),
                height: px(26),
                padding: UiRect::horizontal(px(8)),
                ..row(0.0)
            };
            bar.spawn((Name::new(name), Node { height: px(TOUCH_TARGET), ..row(0.0) }, tap))
                .with_children(|button| {
                    button
                        .spawn(plate(pill, palette::TILE, palette::HAIRLINE, 13.0))
                        .with_children(|pill| kit.gauge(pill, gauge));
                });
        }
    });
}

/// Down the right edge in portrait, and along the top in landscape.
fn draw_corner(root: &mut Parent, kit: &Kit) {
    let flex_direction =
        if kit.canvas.is_portrait() { FlexDirection::Column } else { FlexDirection::RowReverse };
    let corner = Node {
        position_type: PositionType::Absolute,
        top: px(6),
        right: px(GAP),
        flex_direction,
        row_gap: px(5),
        ..row(5.0)
    };
    root.spawn(corner).with_children(|corner| {
        let always = [
            (Screen::Settings, key!("art-Settings")),
            (Screen::Codex, key!("art-Codex")),
            (Screen::Replays, key!("art-Replays")),
            (Screen::Rank, key!("art-Rank")),
            (Screen::Journey, key!("art-Journey")),
        ]
        .map(|(screen, sign)| (screen.title(), sign, OnTap::trigger(OpenScreen(screen))));
        for (title, sign, tap) in always {
            let node = Node {
                flex_direction: FlexDirection::Column,
                ..sized(if kit.words.glosses() { 62.0 } else { 48.0 }, 48.0)
            };
            corner.spawn((
                ButtonLook::Plain.frame(title.id().replace("screen-", "to-"), node, tap),
                children![
                    kit.tag(kit.words.get(sign), TextSize::Brush, palette::INK),
                    kit.tag(kit.words.get(title), TextSize::Body, palette::ROAD),
                ],
            ));
        }
    });
}
