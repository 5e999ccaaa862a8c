//! Writes a file whole or not at all: into a draft beside it, which then takes its name.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use tempfile::{Builder, NamedTempFile};

const DRAFT_SUFFIX: &str = ".yizi-draft";
/// Linux follows no more either.
const MOST_LINKS: usize = 40;
const PAUSES_IN_MS: [u64; 5] = [5, 10, 20, 40, 80];

pub(crate) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    if is_device(path) {
        return fs::write(path, bytes);
    }
    let path = link_target(path);
    let mut draft = draft_of(&path)?;
    draft.as_file_mut().write_all(bytes.as_ref())?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems, such as a memory card's, keep no permissions.
        _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file().sync_all()?;
    // It is deleted when dropped, unless it has been renamed.
    let mut draft = draft.into_temp_path();
    rename(&draft, &path)?;
    draft.disable_cleanup(true);
    // This makes the new name outlast a power cut, on systems that can open a folder.
    _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Fails as `write` would, but changes nothing. It also clears the drafts beside the file.
pub(crate) fn prepare(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if is_device(path) {
        return Ok(());
    }
    clear_drafts_beside(path);
    draft_of(&link_target(path)).map(drop)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while_held(|| fs::rename(from, to))
}

/// On Windows a virus scanner or a sync client holds each new file open for a moment.
fn retry_while_held(mut operation: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    for pause in PAUSES_IN_MS {
        match operation() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(pause)),
            done => return done,
        }
    }
    operation()
}

/// Deletes what writes that were killed have left in this folder.
pub(crate) fn clear_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().ends_with(DRAFT_SUFFIX) {
            _ = fs::remove_file(entry.path());
        }
    }
}

pub(crate) fn clear_drafts_beside(path: &Path) {
    clear_drafts(folder_of(&link_target(path)));
}

fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    // Opened by us, since `tempfile` would make it readable by its owner alone.
    Builder::new()
        .prefix(".")
        .suffix(DRAFT_SUFFIX)
        .make_in(folder_of(path), |draft| File::create_new(draft))
}

/// A device or a pipe, such as `/dev/null`, must not be replaced.
fn is_device(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}

/// Unlike `fs::canonicalize`, it does not need the file to exist.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tries_until_done(kind: io::ErrorKind, failures: usize) -> (usize, bool) {
        let mut tries = 0;
        let done = retry_while_held(|| {
            tries += 1;
            if tries <= failures { Err(kind.into()) } else { Ok(()) }
        });
        (tries, done.is_ok())
    }

    #[test]
    fn a_file_that_is_held_is_tried_again_a_few_times_and_a_full_disk_is_not() {
        assert_eq!(tries_until_done(io::ErrorKind::PermissionDenied, 2), (3, true));
        assert_eq!(tries_until_done(io::ErrorKind::PermissionDenied, 99), (6, false));
        assert_eq!(tries_until_done(io::ErrorKind::StorageFull, 1), (1, false));
    }

    #[test]
    fn a_failed_rename_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("taken")).unwrap();
        assert!(write(&folder.path().join("taken"), "text").is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn a_chain_of_links_is_written_through_and_the_file_keeps_its_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [first, second, file] = ["1", "2", "file"].map(|name| folder.path().join(name));
        symlink("2", &first).and_then(|()| symlink(&file, &second)).unwrap();
        write(&first, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write(&first, "new").unwrap();
        assert!(first.is_symlink() && second.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
