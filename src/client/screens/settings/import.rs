//! Importing a save: from the exports folder, a drop on the window or a file dialog.

use bevy::prelude::*;

use super::replace_save::{file_fault, save_summary};
use crate::{
    career::{BEFORE_IMPORT, EXPORTS, ListedSave},
    client::{
        account::Account,
        frame::Frame,
        jobs::RunningJob,
        platform::{Device, FileChosen, FilePicker, Platform, Suspended},
        text::{Localization, key, key_of},
        ui::{
            ButtonLook, GAP, Kit, OnTap, PageRevision, Pages, Parent, Screen, TextSize, column,
            palette, row, stack,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    let takes_drops = in_state(Screen::Settings).or_else(in_state(Screen::Import));
    // The player may have put a save in the folder while the game was in the background.
    let is_stale = state_changed::<Screen>.or_eager(resource_changed::<Suspended>);
    app.init_resource::<ListedSaves>()
        .add_page(Screen::Import, build)
        .add_systems(OnExit(Screen::Import), |mut listed: ResMut<ListedSaves>| listed.0.clear())
        .add_systems(
            Update,
            (
                take_dropped_file.run_if(takes_drops),
                read_list.run_if(is_stale.and_then(in_state(Screen::Import))),
            )
                .in_set(Frame::React),
        );
}

/// Empty until storage has answered.
#[derive(Resource, Default)]
struct ListedSaves(Vec<ListedSave>);

fn read_list(mut commands: Commands, account: Res<Account>) {
    let read = RunningJob::new(account.list_exports(), |world, saves| {
        world.insert_resource(ListedSaves(saves));
        world.resource_mut::<PageRevision>().set_changed();
    });
    commands.spawn((read, DespawnOnExit(Screen::Import)));
}

fn build(mut commands: Commands, kit: Kit, platform: Res<Platform>, listed: Res<ListedSaves>) {
    let Some(dir) = platform.data_dir.as_ref().map(|dir| dir.join(EXPORTS)) else { return };
    let choose = |save: &ListedSave| OnTap::trigger(FileChosen::Path(dir.join(&save.name)));
    kit.top_aligned_page(&mut commands, Screen::Import, |body| {
        let whole_width =
            Node { width: px(kit.page_width()), padding: UiRect::top(px(GAP)), ..stack(GAP) };
        body.spawn(whole_width).with_children(|head| {
            let about = kit.words.get(key_of::import_about(platform.device));
            head.spawn(kit.text(about, TextSize::Body, palette::INK));
            if platform.device == Device::Desktop {
                head.spawn(kit.path(&dir));
            }
            head.spawn(row(GAP)).with_children(|choices| {
                if let Some(copy) =
                    listed.0.iter().find(|save| save.name.starts_with(BEFORE_IMPORT))
                {
                    choices.spawn(kit.choice(key!("undo-import"), ButtonLook::Plain, choose(copy)));
                }
                if platform.device != Device::Ios {
                    choices.spawn(kit.choice(
                        key!("pick-file"),
                        ButtonLook::Main,
                        OnTap::run(open_picker),
                    ));
                }
            });
        });
        for (place, save) in listed.0.iter().enumerate() {
            draw_save(body, &kit, place, save, choose(save));
        }
    });
}

fn open_picker(world: &mut World) {
    let folder = world.resource::<Platform>().data_dir.clone().unwrap_or_default().join(EXPORTS);
    let title = world.resource::<Localization>().get(key!("pick-file"));
    world.spawn((FilePicker { folder, title }, DespawnOnExit(Screen::Import)));
}

fn draw_save(body: &mut Parent, kit: &Kit, place: usize, save: &ListedSave, tap: OnTap) {
    let (look, about) = match &save.export {
        Ok(export) => (ButtonLook::Plain, save_summary(&kit.words, &export.profile)),
        Err(error) => (ButtonLook::Faded, file_fault(&kit.words, error)),
    };
    let node = Node { width: px(kit.column_width()), padding: UiRect::all(px(4)), ..column(1.0) };
    body.spawn((
        look.frame(format!("save-{place}"), node, tap),
        children![
            (
                kit.text(&save.name, TextSize::Body, look.ink()),
                TextLayout::new(Justify::Center, LineBreak::WordOrCharacter)
            ),
            kit.prose(about, TextSize::Body, palette::FADED_INK)
        ],
    ));
}

fn take_dropped_file(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(FileChosen::Path(path_buf.clone()));
        }
    }
}
