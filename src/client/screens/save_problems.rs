//! Trouble with the save: one that cannot be opened, was recovered, or cannot be written.

use bevy::prelude::*;

use super::frame::stack;
use crate::{
    career::Notice,
    client::{
        Frame,
        account::{Account, SaveBlocked},
        device::Device,
        kit::{Kit, Look, OnTap, Panel, Shown, TextSize, fill, palette, row},
        options::Options,
        screen::{Menu, Pages, Root, Screen},
    },
    profile::{OpenError, Recovery},
    record::FileError,
};

pub(super) fn plugin(app: &mut App) {
    app.add_steady_page(Screen::Blocked, explain_blockage)
        .add_steady_page(Menu::Notice, show_notices)
        .add_systems(OnExit(Menu::Notice), |mut account: ResMut<Account>| account.notices.clear())
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn((fill(), Shown::<WriteFailure>::default()))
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
    options: Res<Options>,
) {
    let message = match &blockage.0 {
        OpenError::InUse => kit.words.get("blocked-in-use"),
        OpenError::Newer => kit.words.get("blocked-newer"),
        OpenError::NoHome => kit.words.get("blocked-no-home"),
        OpenError::Unusable(FileError::Unreadable(error)) => {
            kit.words.with("blocked-unusable", &[("cause", &kit.words.io_cause(error))])
        }
        OpenError::Unusable(error) => kit.words.with("blocked-unusable", &[("cause", error)]),
    };
    let quit = OnTap::run(|world| _ = world.write_message(AppExit::error()));
    commands.spawn((Root::of(Screen::Blocked), fill())).with_children(|root| {
        root.spawn(kit.card(stack(12.0))).with_children(|card| {
            card.spawn(kit.heading("blocked-title"));
            card.spawn(kit.prose(message, TextSize::Body, palette::INK));
            options.data_dir().iter().for_each(|dir| _ = card.spawn(kit.path(dir)));
            card.spawn(row(10.0)).with_children(|choices| {
                // An iOS app cannot end itself.
                if options.device != Device::Ios {
                    choices.spawn(kit.choice("quit", Look::Plain, quit));
                }
                choices.spawn(kit.choice("retry", Look::Main, OnTap::go(Screen::Opening)));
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
        sheet.spawn(kit.heading("notice-title"));
        for notice in &account.notices {
            let (text, kept) = match notice {
                Notice::Recovered(Recovery::FromBackup(kept)) => {
                    (words.get("notice-backup"), &kept[..])
                }
                Notice::Recovered(Recovery::StartedAfresh(kept)) => {
                    (words.get("notice-afresh"), &kept[..])
                }
                Notice::RunLost => (words.get("notice-run-lost"), &[][..]),
                Notice::BattleLost { refund } => {
                    (words.with("notice-battle-lost", &[("refund", refund)]), &[][..])
                }
            };
            sheet.spawn(kit.prose(text, TextSize::Body, palette::INK));
            if !kept.is_empty() {
                sheet.spawn(kit.prose(
                    words.with("notice-kept", &[("files", &kept.join(", "))]),
                    TextSize::Small,
                    palette::MUTED,
                ));
            }
        }
        sheet.spawn((row(0.0), children![kit.choice("close", Look::Main, OnTap::go(Menu::None))]));
    });
}

fn show_write_failure(mut panel: Panel<WriteFailure>, kit: Kit, account: Res<Account>) {
    let text = account
        .write_failure()
        .map(|error| kit.words.with("write-failed", &[("cause", &kit.words.io_cause(error))]));
    panel.show(WriteFailure(text), |parent, failure| {
        if let Some(text) = &failure.0 {
            parent.spawn(kit.banner("write-failed", text.clone(), palette::VERMILION, 2.0));
        }
    });
}
