//! Reads the save that the player has chosen, asks, and puts it in place of the present one.

use std::io;

use bevy::prelude::*;

use crate::{
    career::{Export, ReadyImport},
    client::{
        account::Account,
        battle::OpenBattle,
        jobs::RunningJob,
        platform::{self, DataFolder, FileChosen, IS_WEB},
        text::{Localization, key},
        ui::{Kit, Menu, OnTap, OpenScreen, Pages, Screen, Toast},
    },
    profile::Profile,
    record::{
        FileError,
        stored::{self, MAX_MIB},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_chosen_file)
        .add_observer(copy_present_save)
        .add_page(Menu::Replace, ask_replace);
}

#[derive(Event, Clone)]
struct Replace;

#[derive(Resource)]
struct Offered(Export);

/// Marks the job that writes a copy of the present save.
#[derive(Component)]
struct Copying;

pub(super) fn save_summary(words: &Localization, profile: &Profile) -> String {
    let gold = words.amount(profile.gold as f64);
    let account = words.with(
        key!("save-summary"),
        &[("wins", &profile.wins()), ("gold", &gold), ("score", &profile.score)],
    );
    match &profile.tower.run {
        Some(run) => format!("{account} · {}", words.floor(run.floor)),
        None => account,
    }
}

pub(super) fn file_fault(words: &Localization, error: &FileError) -> String {
    match error {
        FileError::Unreadable(error) => {
            words.with(key!("file-unreadable"), &[("cause", &words.io_cause(error))])
        }
        FileError::TooLarge => words.with(key!("file-too-large"), &[("limit", &MAX_MIB)]),
        FileError::Damaged(_) => words.get(key!("file-damaged")),
        FileError::Newer { .. } => words.get(key!("file-newer")),
    }
}

fn read_chosen_file(
    chosen: On<FileChosen>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    folder: Res<DataFolder>,
) {
    // A browser may answer after the player has moved on.
    if !matches!(screen.get(), Screen::Settings | Screen::Import) {
        return;
    }
    let chosen = chosen.event().clone();
    let export = folder.ask(move |storage| match chosen {
        FileChosen::Path(name) if IS_WEB => Export::parse(&storage.read(&name.to_string_lossy())?),
        FileChosen::Path(path) => Export::load(&path),
        FileChosen::Content(bytes) => Export::parse(&stored::text_of(bytes)?),
    });
    let read = RunningJob::new(export, |world, export| match export {
        Ok(export) => {
            world.insert_resource(Offered(export));
            world.resource_mut::<NextState<Menu>>().set(Menu::Replace);
        }
        Err(error) => world.trigger(Toast(file_fault(world.resource(), &error))),
    });
    commands.spawn((read, DespawnOnExit(**screen)));
}

fn ask_replace(mut commands: Commands, kit: Kit, account: Res<Account>, offered: Res<Offered>) {
    let [present, new] =
        [account.profile(), &offered.0.profile].map(|profile| save_summary(&kit.words, profile));
    let detail = kit.words.with(key!("replace-detail"), &[("present", &present), ("new", &new)]);
    kit.question(
        &mut commands,
        Menu::Replace,
        [key!("replace-title"), key!("replace-yes"), key!("replace-no")],
        detail,
        OnTap::trigger(Replace),
    );
}

fn copy_present_save(
    _: On<Replace>,
    mut commands: Commands,
    offered: Res<Offered>,
    account: Res<Account>,
    copying: Query<(), With<Copying>>,
) {
    if copying.is_empty() {
        let copy = account.prepare_import(offered.0.clone(), &platform::now());
        commands.spawn((Copying, RunningJob::new(copy, replace), DespawnOnExit(Menu::Replace)));
    }
}

fn replace(world: &mut World, ready: io::Result<ReadyImport>) {
    let words = world.resource::<Localization>();
    let news = match &ready {
        Ok(_) => words.get(key!("imported")),
        Err(error) => words.with(key!("import-failed"), &[("cause", &words.io_cause(error))]),
    };
    world.trigger(Toast(news));
    let Ok(ready) = ready else { return };
    let mut account = world.resource_mut::<Account>();
    account.finish_import(ready);
    match account.resume() {
        Some(battle) => world.trigger(OpenBattle::new(battle, true)),
        None => world.trigger(OpenScreen(Screen::Home)),
    }
}
