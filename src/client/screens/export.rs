//! Exporting the save or a replay, and handing the file to the player.

use bevy::prelude::*;

use crate::client::{
    account::Account,
    jobs::RunningJob,
    platform::{self, AskActivity, Device, Platform},
    text::{Localization, key},
    ui::Toast,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ExportAccount>, mut commands: Commands, account: Res<Account>| {
        commands.spawn(RunningJob::new(account.export(&platform::now()), hand_over));
    });
}

#[derive(Event, Clone)]
pub(super) struct ExportAccount;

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
        (Ok(name), Device::Android) => return world.trigger(AskActivity::Offer(path(name))),
    };
    world.trigger(Toast(news));
}
