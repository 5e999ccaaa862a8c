//! Importing a save: from the exports folder, a drop on the window or a file dialog.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::frame::{GAP, stack};
use crate::{
    career::{BEFORE_IMPORT, EXPORTS, Export},
    client::{
        Frame,
        account::Account,
        battle::Enter,
        device::{self, ChooseFile, Device, FileChosen},
        kit::{Kit, Look, OnTap, Parent, TextSize, Toast, column, palette, row},
        localization::Localization,
        options::Options,
        screen::{Menu, Open, Pages, Screen},
    },
    profile::Profile,
    record::{FileError, stored::MAX_MIB},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer)
        .add_observer(replace)
        .add_page(Screen::Import, build)
        .add_page(Menu::Replace, ask_replace)
        .add_systems(
            Update,
            take_dropped_file
                .run_if(in_state(Screen::Settings).or_else(in_state(Screen::Import)))
                .in_set(Frame::Input),
        );
}

#[derive(Event, Clone)]
struct Replace;

#[derive(Resource)]
struct Offered(Export);

fn summary(words: &Localization, profile: &Profile) -> String {
    let gold = words.amount(profile.gold as f64);
    let account = words.with(
        "save-summary",
        &[("wins", &profile.wins()), ("gold", &gold), ("score", &profile.score)],
    );
    match &profile.tower.run {
        Some(run) => format!("{account} · {}", words.floor(run.floor)),
        None => account,
    }
}

/// The `.ron` files in a folder, the latest first.
fn saves_in(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = entries
        .filter(|path| {
            path.is_file() && path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("ron"))
        })
        .collect();
    files.sort_by_cached_key(|path| {
        Reverse((fs::metadata(path).and_then(|file| file.modified()).ok(), path.clone()))
    });
    files
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn build(mut commands: Commands, kit: Kit, options: Res<Options>) {
    let Some(dir) = options.data_dir().map(|dir| dir.join(EXPORTS)) else { return };
    // If it cannot be made, there is just nothing to list.
    _ = fs::create_dir_all(&dir);
    let saves = saves_in(&dir);
    kit.steady_page(&mut commands, Screen::Import, |body| {
        let whole_width =
            Node { width: px(kit.page_width()), padding: UiRect::top(px(GAP)), ..stack(GAP) };
        body.spawn(whole_width).with_children(|head| {
            let about = kit.words.get(&format!("import-about-{:?}", options.device));
            head.spawn(kit.text(about, TextSize::Body, palette::INK));
            if !options.device.is_phone() {
                head.spawn(kit.path(&dir));
            }
            head.spawn(row(GAP)).with_children(|choices| {
                if let Some(copy) =
                    saves.iter().find(|path| name_of(path).starts_with(BEFORE_IMPORT))
                {
                    let undo = OnTap::trigger(FileChosen(copy.clone()));
                    choices.spawn(kit.choice("undo-import", Look::Plain, undo));
                }
                if options.device != Device::Ios {
                    let choose = OnTap::trigger(ChooseFile(dir.clone()));
                    choices.spawn(kit.choice("pick-file", Look::Main, choose));
                }
            });
        });
        saves.iter().enumerate().for_each(|(place, path)| draw_save(body, &kit, place, path));
    });
}

fn draw_save(body: &mut Parent, kit: &Kit, place: usize, path: &Path) {
    let (look, about) = match Export::load(path) {
        Ok(export) => (Look::Plain, summary(&kit.words, &export.profile)),
        Err(error) => (Look::Faded, file_fault(&kit.words, &error)),
    };
    let node = Node { width: px(kit.column_width()), overflow: Overflow::clip(), ..column(1.0) };
    body.spawn((
        look.frame(format!("save-{place}"), node, OnTap::trigger(FileChosen(path.into()))),
        children![
            kit.label(name_of(path), TextSize::Body, look.ink()),
            kit.label(about, TextSize::Small, palette::MUTED)
        ],
    ));
}

fn file_fault(words: &Localization, error: &FileError) -> String {
    match error {
        FileError::Unreadable(error) => {
            words.with("file-unreadable", &[("cause", &words.io_cause(error))])
        }
        FileError::TooLarge => words.with("file-too-large", &[("limit", &MAX_MIB)]),
        FileError::Damaged(_) => words.get("file-damaged"),
        FileError::Newer { .. } => words.get("file-newer"),
    }
}

fn take_dropped_file(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(FileChosen(path_buf.clone()));
        }
    }
}

fn offer(chosen: On<FileChosen>, mut commands: Commands, words: Res<Localization>) {
    match Export::load(&chosen.0) {
        Ok(export) => {
            commands.insert_resource(Offered(export));
            commands.set_state(Menu::Replace);
        }
        Err(error) => commands.trigger(Toast(file_fault(&words, &error))),
    }
}

fn ask_replace(mut commands: Commands, kit: Kit, account: Res<Account>, offered: Res<Offered>) {
    let [present, new] =
        [account.profile(), &offered.0.profile].map(|profile| summary(&kit.words, profile));
    let detail = kit.words.with("replace-detail", &[("present", &present), ("new", &new)]);
    kit.question(&mut commands, Menu::Replace, "replace", detail, OnTap::trigger(Replace));
}

fn replace(
    _: On<Replace>,
    mut commands: Commands,
    words: Res<Localization>,
    offered: Res<Offered>,
    mut account: ResMut<Account>,
) {
    if let Err(error) = account.import(offered.0.clone(), &device::now()) {
        return commands
            .trigger(Toast(words.with("import-failed", &[("cause", &words.io_cause(&error))])));
    }
    commands.trigger(Toast(words.get("imported")));
    match account.resume() {
        Some(battle) => commands.trigger(Enter::new(battle, true)),
        None => commands.trigger(Open(Screen::Home)),
    }
}
