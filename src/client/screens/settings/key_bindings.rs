//! Lists the keys, and lets the player choose others.

use bevy::prelude::*;

use crate::{
    client::{
        account::Account,
        frame::Frame,
        text::{Localization, key},
        ui::{
            ButtonLook, ESCAPE, GAP, Keystrokes, Kit, Menu, OnTap, Pages, Screen, TOUCH_TARGET,
            TextSize, Toast, details, is_reserved, palette, plate, row, sized,
        },
    },
    profile::{KeyBindings, Shortcut},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Keys, build)
        .add_page(Menu::Rebind, ask_for_key)
        .add_systems(Update, take_key.run_if(in_state(Menu::Rebind)).before(Frame::Input));
}

/// The shortcut that waits for its new key.
#[derive(Resource)]
struct Rebinding(Shortcut);

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let (words, bindings) = (&kit.words, &account.profile().settings.keys);
    let line = Node { width: px(kit.column_width()), padding: UiRect::left(px(GAP)), ..row(GAP) };
    kit.top_aligned_page(&mut commands, Screen::Keys, |body| {
        body.spawn(kit.footnote(words.get(key!("keys-about"))));
        for shortcut in Shortcut::all() {
            let choose = OnTap::run(move |world| {
                world.insert_resource(Rebinding(shortcut));
                world.resource_mut::<NextState<Menu>>().set(Menu::Rebind);
            });
            let (name, key) = (format!("key-{shortcut:?}"), words.key(bindings.key_of(shortcut)));
            let size = Node {
                width: Val::Auto,
                padding: UiRect::horizontal(px(GAP)),
                ..sized(0.0, TOUCH_TARGET)
            };
            body.spawn((
                plate(line.clone(), palette::TILE, palette::HAIRLINE, 5.0),
                children![
                    (
                        details(),
                        children![kit.text(
                            words.shortcut(shortcut),
                            TextSize::Large,
                            palette::INK
                        )]
                    ),
                    kit.button(&name, size, ButtonLook::Plain, key, choose)
                ],
            ));
        }
        let reset = OnTap::run(|world| {
            world.resource_mut::<Account>().adjust(|settings| settings.keys = default());
        });
        let look = ButtonLook::plain_if(*bindings != KeyBindings::default());
        body.spawn((
            Node { width: px(kit.page_width()), padding: UiRect::bottom(px(GAP)), ..row(0.0) },
            children![kit.button(
                "keys-reset",
                sized(200.0, TOUCH_TARGET),
                look,
                words.get(key!("keys-reset")),
                reset
            )],
        ));
    });
}

fn ask_for_key(mut commands: Commands, kit: Kit, rebinding: Res<Rebinding>) {
    kit.dialog(&mut commands, Menu::Rebind, 300.0, |sheet| {
        sheet.spawn(kit.prose(kit.words.shortcut(rebinding.0), TextSize::Brush, palette::INK));
        sheet.spawn(kit.prose(kit.words.get(key!("rebind-about")), TextSize::Body, palette::MUTED));
        sheet.spawn((
            row(0.0),
            children![kit.choice(key!("cancel"), ButtonLook::Plain, OnTap::go(Menu::None))],
        ));
    });
}

/// It takes every key but Escape, so that choosing one does not also do what it did before.
fn take_key(
    mut commands: Commands,
    (words, rebinding): (Res<Localization>, Res<Rebinding>),
    mut keys: ResMut<Keystrokes>,
    mut account: ResMut<Account>,
) {
    let Some(key) = keys.first().filter(|&key| key != ESCAPE).cloned() else { return };
    keys.clear();
    if is_reserved(&key) {
        return commands.trigger(Toast(words.get(key!("key-reserved"))));
    }
    account.adjust(|settings| {
        if let Some(other) = settings.keys.bind(rebinding.0, &key) {
            let (shortcut, key) = (words.shortcut(other), words.key(settings.keys.key_of(other)));
            commands.trigger(Toast(
                words.with(key!("key-swapped"), &[("shortcut", &shortcut), ("key", &key)]),
            ));
        }
    });
    commands.set_state(Menu::None);
}
