//! Scratch folders, and the real `yizi-lab`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde_json::Value;

/// An empty folder. Tests run at the same time, so each needs a name of its own.
pub fn scratch(name: &str) -> PathBuf {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if dir.exists() {
        fs::remove_dir_all(&dir).unwrap();
    }
    fs::create_dir_all(&dir).unwrap();
    dir
}

/// A path within the checkout.
pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn utf8(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// `yizi-lab` with no display.
pub fn lab_command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yizi-lab"));
    command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

pub fn lab_output(args: &[&str]) -> Output {
    lab_command(args).output().unwrap()
}

/// Runs `yizi-lab --json`, and returns its exit status and what it printed: `Null` for nothing.
pub fn lab(args: &[&str]) -> (i32, Value) {
    let output = lab_output(&[&["--json"], args].concat());
    let json = match &*output.stdout {
        [] => Value::Null,
        printed => serde_json::from_slice(printed).unwrap(),
    };
    (output.status.code().expect("killed by a signal"), json)
}

/// A copy of `numeric/` to edit.
pub struct Numeric(pub PathBuf);

impl Numeric {
    pub fn copy(name: &str) -> Self {
        let dir = scratch(name);
        for entry in fs::read_dir(checkout("numeric")).unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), dir.join(entry.file_name())).unwrap();
        }
        Self(dir)
    }

    /// Sets one cell. The header is line 1.
    pub fn set(self, file: &str, line: usize, column: &str, value: &str) -> Self {
        let text = fs::read_to_string(self.0.join(file)).unwrap();
        let mut rows: Vec<Vec<_>> = text.lines().map(|row| row.split(',').collect()).collect();
        let at = rows[0].iter().position(|name| name.trim_start_matches('\u{feff}') == column);
        rows[line - 1][at.unwrap()] = value;
        let edited: String = rows.iter().map(|row| row.join(",") + "\n").collect();
        fs::write(self.0.join(file), edited).unwrap();
        self
    }

    pub fn replacing(self, file: &str, old: &str, new: &str) -> Self {
        let text = fs::read_to_string(self.0.join(file)).unwrap();
        assert!(text.contains(old), "{file} has no {old:?}");
        fs::write(self.0.join(file), text.replace(old, new)).unwrap();
        self
    }

    pub fn lab(&self, args: &[&str]) -> (i32, Value) {
        lab(&[&["--numeric", utf8(&self.0)], args].concat())
    }
}
