//! Exporting the save or a replay, and handing the file to the player.

use bevy::prelude::*;

use crate::client::{
    account::Account,
    device::{self, AskActivity, Device},
    kit::Toast,
    localization::Localization,
    options::Options,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export).add_observer(hand_over);
}

#[derive(Event, Clone)]
pub(super) struct ExportAccount;

fn export(_: On<ExportAccount>, mut commands: Commands, mut account: ResMut<Account>) {
    commands.trigger(Exported(account.export(&device::now())));
}

/// The file's name in the data folder.
#[derive(Event)]
pub(super) struct Exported(pub std::io::Result<String>);

/// No other app can reach Android's data folder, so there the player chooses a place for a copy.
fn hand_over(
    exported: On<Exported>,
    mut commands: Commands,
    words: Res<Localization>,
    options: Res<Options>,
) {
    let path = |name| options.data_dir().unwrap_or_default().join(name);
    let news = match (&exported.0, options.device) {
        (Err(error), _) => words.with("export-failed", &[("cause", &words.io_cause(error))]),
        (Ok(name), Device::Desktop) => words.with("exported", &[("file", &path(name).display())]),
        (Ok(name), Device::Ios) => words.with("exported-Ios", &[("file", name)]),
        (Ok(name), Device::Android) => return commands.trigger(AskActivity::Offer(path(name))),
    };
    commands.trigger(Toast(news));
}
