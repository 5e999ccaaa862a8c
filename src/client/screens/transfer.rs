//! Exporting the save, and importing one from the exports folder or a file dropped on the window.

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
        kit::{Kit, Look, OnTap, Toast, Type, column, palette, row},
        options::Options,
        screen::{Menu, Open, Pages, Screen},
        words::Words,
    },
    profile::Profile,
    record::FileError,
};

const FILES_LISTED: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export)
        .add_observer(offer)
        .add_observer(replace)
        .add_page(Menu::Import, list_saves)
        .add_page(Menu::Replace, ask_replace)
        .add_systems(
            Update,
            take_dropped_file.run_if(in_state(Screen::Settings)).in_set(Frame::Input),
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

fn export(_: On<Export>, mut commands: Commands, words: Res<Words>, mut account: ResMut<Account>) {
    commands.trigger(exported(&words, account.export(&Zoned::now())));
}

pub(super) fn exported(words: &Words, name: std::io::Result<String>) -> Toast {
    Toast(match name {
        Ok(name) => words.with("exported", &[("file", &name)]),
        Err(error) => words.with("export-failed", &[("cause", &words.io_cause(&error))]),
    })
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
    kit.dialog(&mut commands, Menu::Import, 380.0, |sheet| {
        sheet.spawn(kit.prose(kit.words.get("import-about"), Type::Body, palette::INK));
        sheet.spawn(kit.path(&dir));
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
        sheet
            .spawn((row(0.0), children![kit.choice("cancel", Look::Plain, OnTap::go(Menu::None))]));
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
