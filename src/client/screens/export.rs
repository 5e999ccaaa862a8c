//! Exporting the save or a replay, and handing the file to the player.

use bevy::prelude::*;

use crate::client::{
    account::Account,
    jobs::RunningJob,
    platform::{self, AskActivity, AskPage, Device, Platform},
    text::{Localization, key},
    ui::Toast,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export);
}

#[derive(Event, Clone)]
pub(super) struct ExportAccount;

fn export(
    _: On<ExportAccount>,
    mut commands: Commands,
    account: Res<Account>,
    platform: Res<Platform>,
) {
    let now = platform::now();
    if platform.device.is_browser() {
        let text = account.export_text();
        commands
            .queue(move |world: &mut World| download(world, &format!("save-{}", now.date()), text));
    } else {
        commands.spawn(RunningJob::new(account.export(&now), hand_over));
    }
}

/// A browser's export goes straight to the player, so it works when storage is full.
pub(super) fn download(world: &mut World, stem: &str, text: std::io::Result<String>) {
    let name = format!("yizi-{stem}.ron");
    let handed = text.map(|text| world.trigger(AskPage::Download { name: name.clone(), text }));
    hand_over(world, handed.map(|()| name));
}

/// Takes the file's name in the data folder. No other app can reach Android's, so there the player
/// chooses a place for a copy.
pub(super) fn hand_over(world: &mut World, exported: std::io::Result<String>) {
    let (words, platform) = (world.resource::<Localization>(), world.resource::<Platform>());
    let path = |name| platform.data_dir.clone().unwrap_or_default().join(name);
    let news = match (&exported, platform.device) {
        (Err(error), _) => words.with(key!("export-failed"), &[("cause", &words.io_cause(error))]),
        (Ok(name), Device::Desktop) => {
            words.with(key!("exported"), &[("file", &path(name).display())])
        }
        (Ok(name), Device::Ios) => words.with(key!("exported-Ios"), &[("file", name)]),
        (Ok(name), Device::Browser | Device::PhoneBrowser) => {
            words.with(key!("exported-Browser"), &[("file", name)])
        }
        (Ok(name), Device::Android) => return world.trigger(AskActivity::Offer(path(name))),
    };
    world.trigger(Toast(news));
}
