//! Exporting the save, and importing one from the exports folder, a drop on the window or a picker.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use jiff::Zoned;

use crate::{
    career::{EXPORTS, read_save},
    client::{
        Frame,
        account::Account,
        device::{AskActivity, Device},
        kit::{Kit, Look, OnTap, Toast, Type, column, palette, row},
        options::Options,
        rest::Moving,
        screen::{Menu, Open, Pages, Screen},
        words::Words,
    },
    profile::Profile,
    record::FileError,
};

const FILES_LISTED: usize = 3;
/// In the data folder: where Android's activity puts the file that the player has chosen.
const PICKED: &str = "picked.ron";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export)
        .add_observer(hand_over)
        .add_observer(offer)
        .add_observer(replace)
        .add_page(Menu::Import, list_saves)
        .add_page(Menu::Replace, ask_replace)
        .add_systems(
            Update,
            (take_dropped_file, take_picked_file)
                .run_if(in_state(Screen::Settings))
                .in_set(Frame::Input),
        );
}

#[derive(Event, Clone)]
pub(super) struct Export;

#[derive(Event, Clone)]
struct Offer(PathBuf);

#[derive(Event, Clone)]
struct Replace;

#[derive(Resource)]
struct Offered(Profile);

fn export(_: On<Export>, mut commands: Commands, mut account: ResMut<Account>) {
    commands.trigger(Exported(account.export(&Zoned::now())));
}

/// The file's name in the data folder.
#[derive(Event)]
pub(super) struct Exported(pub std::io::Result<String>);

/// No other app can reach Android's data folder, so there the player chooses a place for a copy.
fn hand_over(
    exported: On<Exported>,
    mut commands: Commands,
    words: Res<Words>,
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

fn summary(words: &Words, profile: &Profile) -> String {
    words.with(
        "save-summary",
        &[
            ("wins", &profile.wins()),
            ("gold", &words.amount(profile.gold as f64)),
            ("score", &profile.score),
        ],
    )
}

/// The latest `.ron` files in a folder.
fn newest(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> =
        entries.filter(|path| path.extension().is_some_and(|kind| kind == "ron")).collect();
    files.sort_by_cached_key(|path| {
        Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
    });
    files.truncate(FILES_LISTED);
    files
}

fn list_saves(mut commands: Commands, kit: Kit, options: Res<Options>) {
    let Some(dir) = options.data_dir().map(|dir| dir.join(EXPORTS)) else { return };
    // If it cannot be made, there is just nothing to list.
    _ = fs::create_dir_all(&dir);
    kit.dialog(&mut commands, Menu::Import, 380.0, |sheet| {
        let about = kit.words.get(&format!("import-about-{:?}", options.device));
        sheet.spawn(kit.prose(about, Type::Body, palette::INK));
        if !options.device.is_phone() {
            sheet.spawn(kit.path(&dir));
        }
        for (place, path) in newest(&dir).into_iter().enumerate() {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let (look, about) = match read_save(&path) {
                Ok(profile) => (Look::Plain, summary(&kit.words, &profile)),
                Err(error) => (Look::Faded, file_fault(&kit.words, &error)),
            };
            let lines = children![
                kit.label(name, Type::Body, look.ink()),
                kit.label(about, Type::Small, palette::MUTED)
            ];
            let node = Node { overflow: Overflow::clip(), ..column(1.0) };
            sheet.spawn((
                look.frame(format!("save-{place}"), node, OnTap::trigger(Offer(path))),
                lines,
            ));
        }
        sheet.spawn(row(10.0)).with_children(|choices| {
            choices.spawn(kit.choice("cancel", Look::Plain, OnTap::go(Menu::None)));
            if options.device == Device::Android {
                choices.spawn(kit.choice("pick-file", Look::Main, OnTap::run(pick_file)));
            }
        });
    });
}

fn file_fault(words: &Words, error: &FileError) -> String {
    match error {
        FileError::Unreadable(error) => words.io_cause(error),
        FileError::TooLarge => {
            words.with("file-too-large", &[("limit", &crate::record::stored::MAX_MIB)])
        }
        FileError::Damaged(_) => words.get("file-damaged"),
        FileError::Newer { .. } => words.get("file-newer"),
    }
}

fn take_dropped_file(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(Offer(path_buf.clone()));
        }
    }
}

fn pick_file(world: &mut World) {
    let Some(dir) = world.resource::<Options>().data_dir() else { return };
    world.trigger(AskActivity::Pick(dir.join(PICKED)));
    // The copy may come late, and wakes nobody.
    world.spawn((Moving, DespawnOnExit(Menu::Import)));
}

fn take_picked_file(mut commands: Commands, options: Res<Options>) {
    let dir = (options.device == Device::Android).then(|| options.data_dir()).flatten();
    if let Some(path) = dir.map(|dir| dir.join(PICKED)).filter(|path| path.exists()) {
        commands.trigger(Offer(path.clone()));
        commands.queue(move |_: &mut World| _ = fs::remove_file(path));
    }
}

fn offer(offer: On<Offer>, mut commands: Commands, words: Res<Words>) {
    match read_save(&offer.0) {
        Ok(profile) => {
            commands.insert_resource(Offered(profile));
            commands.set_state(Menu::Replace);
        }
        Err(error) => commands.trigger(Toast(file_fault(&words, &error))),
    }
}

fn ask_replace(mut commands: Commands, kit: Kit, account: Res<Account>, offered: Res<Offered>) {
    let [present, new] =
        [account.profile(), &offered.0].map(|profile| summary(&kit.words, profile));
    let detail = kit.words.with("replace-detail", &[("present", &present), ("new", &new)]);
    kit.question(&mut commands, Menu::Replace, "replace", detail, OnTap::trigger(Replace));
}

fn replace(
    _: On<Replace>,
    mut commands: Commands,
    words: Res<Words>,
    offered: Res<Offered>,
    mut account: ResMut<Account>,
) {
    match account.import(offered.0.clone(), &Zoned::now()) {
        Ok(kept) => {
            commands.trigger(Toast(words.with("imported", &[("file", &kept)])));
            commands.trigger(Open(Screen::Home));
        }
        Err(error) => commands
            .trigger(Toast(words.with("import-failed", &[("cause", &words.io_cause(&error))]))),
    }
}
