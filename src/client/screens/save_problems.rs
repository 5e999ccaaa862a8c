//! Trouble with the save: one that cannot be opened, was recovered, or cannot be written.

use bevy::prelude::*;

use crate::{
    career::Notice,
    client::{
        account::{Account, SaveBlocked},
        frame::Frame,
        platform::Platform,
        text::key,
        ui::{
            ButtonLook, Kit, Menu, OnTap, PageRoot, Pages, Panel, PanelNode, Screen, TextSize,
            fill, palette, row, stack,
        },
    },
    profile::Recovery,
    record::FileError,
    storage::OpenError,
};

pub(super) fn plugin(app: &mut App) {
    app.add_lasting_page(Screen::Blocked, explain_blockage)
        .add_lasting_page(Menu::Notice, show_notices)
        .add_systems(OnExit(Menu::Notice), |mut account: ResMut<Account>| account.notices.clear())
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn((fill(), PanelNode::<WriteFailure>::default()))
        })
        .add_systems(
            Update,
            (raise_notices.run_if(in_state(Menu::None)), show_write_failure)
                .run_if(resource_exists::<Account>)
                .in_set(Frame::Draw),
        );
}

#[derive(PartialEq)]
struct WriteFailure(Option<String>);

fn explain_blockage(
    mut commands: Commands,
    kit: Kit,
    blockage: Res<SaveBlocked>,
    platform: Res<Platform>,
) {
    let message = match &blockage.0 {
        OpenError::InUse if platform.device.is_browser() => {
            kit.words.get(key!("blocked-other-tab"))
        }
        OpenError::InUse => kit.words.get(key!("blocked-in-use")),
        OpenError::Newer => kit.words.get(key!("blocked-newer")),
        OpenError::NoHome => kit.words.get(key!("blocked-no-home")),
        OpenError::Unusable(FileError::Unreadable(error)) => {
            kit.words.with(key!("blocked-unusable"), &[("cause", &kit.words.io_cause(error))])
        }
        OpenError::Unusable(error) => kit.words.with(key!("blocked-unusable"), &[("cause", error)]),
    };
    let quit = OnTap::run(|world| _ = world.write_message(AppExit::error()));
    commands.spawn((PageRoot::of(Screen::Blocked), fill())).with_children(|root| {
        root.spawn(kit.card(stack(12.0))).with_children(|card| {
            card.spawn(kit.heading(key!("blocked-title")));
            card.spawn(kit.prose(message, TextSize::Body, palette::INK));
            if let Some(dir) = platform.data_dir.as_ref().filter(|_| !platform.device.is_browser())
            {
                card.spawn(kit.path(dir));
            }
            card.spawn(row(10.0)).with_children(|choices| {
                if platform.device.can_quit() {
                    choices.spawn(kit.choice(key!("quit"), ButtonLook::Plain, quit));
                }
                choices.spawn(kit.choice(
                    key!("retry"),
                    ButtonLook::Main,
                    OnTap::go(Screen::Opening),
                ));
            });
        });
    });
}

fn raise_notices(mut commands: Commands, account: Res<Account>) {
    if !account.notices.is_empty() {
        commands.set_state(Menu::Notice);
    }
}

fn show_notices(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let words = &kit.words;
    kit.dialog(&mut commands, Menu::Notice, 330.0, |sheet| {
        sheet.spawn(kit.heading(key!("notice-title")));
        for notice in &account.notices {
            let (text, kept) = match notice {
                Notice::Recovered(Recovery::FromBackup(kept)) => {
                    (words.get(key!("notice-backup")), &kept[..])
                }
                Notice::Recovered(Recovery::StartedAfresh(kept)) => {
                    (words.get(key!("notice-afresh")), &kept[..])
                }
                Notice::RunLost => (words.get(key!("notice-run-lost")), &[][..]),
                Notice::BattleLost { refund } => {
                    (words.with(key!("notice-battle-lost"), &[("refund", refund)]), &[][..])
                }
            };
            sheet.spawn(kit.prose(text, TextSize::Body, palette::INK));
            if !kept.is_empty() {
                sheet.spawn(kit.prose(
                    words.with(key!("notice-kept"), &[("files", &kept.join(", "))]),
                    TextSize::Body,
                    palette::MUTED,
                ));
            }
        }
        sheet.spawn((
            row(0.0),
            children![kit.choice(key!("close"), ButtonLook::Main, OnTap::go(Menu::None))],
        ));
    });
}

fn show_write_failure(mut panel: Panel<WriteFailure>, kit: Kit, account: Res<Account>) {
    let text = account.write_failure().map(|error| {
        kit.words.with(key!("write-failed"), &[("cause", &kit.words.io_cause(&error))])
    });
    panel.show(WriteFailure(text), |parent, failure| {
        if let Some(text) = &failure.0 {
            parent.spawn(kit.banner("write-failed", text.clone(), palette::VERMILION, 2.0));
        }
    });
}
