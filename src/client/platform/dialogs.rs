//! A desktop's own dialogs: for choosing a file, and for a failure that leaves no window to show it in.

use std::io::IsTerminal;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use rfd::{AsyncFileDialog, FileHandle, MessageDialog, MessageLevel};

use super::file_picker::{FileChosen, FilePicker};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_dialog).add_systems(Update, take_answer);
}

#[derive(Component)]
struct OpenDialog(Task<Option<FileHandle>>);

fn open_dialog(
    added: On<Add, FilePicker>,
    _main_thread: NonSendMarker,
    mut commands: Commands,
    pickers: Query<&FilePicker>,
    open: Query<(), With<OpenDialog>>,
) {
    let (Ok(FilePicker { folder, title }), true) = (pickers.get(added.entity), open.is_empty())
    else {
        return commands.entity(added.entity).despawn();
    };
    let dialog = AsyncFileDialog::new().set_title(title).set_directory(folder);
    commands.entity(added.entity).insert(OpenDialog(IoTaskPool::get().spawn(dialog.pick_file())));
}

fn take_answer(mut commands: Commands, dialog: Single<(Entity, &mut OpenDialog)>) {
    let (entity, mut dialog) = dialog.into_inner();
    if let Some(answer) = check_ready(&mut dialog.0) {
        commands.entity(entity).despawn();
        answer.into_iter().for_each(|file| commands.trigger(FileChosen::Path(file.path().into())));
    }
}

/// For a game that was started from a menu or an icon, where nobody reads what it prints.
pub(super) fn alert(title: &str, message: &str) {
    if !std::io::stderr().is_terminal() && !is_stderr_captured() {
        let dialog = MessageDialog::new().set_level(MessageLevel::Error);
        dialog.set_title(title).set_description(message).show();
    }
}

/// By a script, which a dialog would hold up. Desktops send it to a log file or a socket instead.
#[cfg(unix)]
fn is_stderr_captured() -> bool {
    use std::os::unix::fs::FileTypeExt;
    std::fs::metadata("/dev/fd/2").is_ok_and(|stream| stream.file_type().is_fifo())
}

#[cfg(windows)]
fn is_stderr_captured() -> bool {
    use std::os::windows::io::AsRawHandle;
    !std::io::stderr().as_raw_handle().is_null()
}
