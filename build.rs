//! Validates `numeric/` and lists the assets that the game embeds.

#[allow(dead_code, unused_imports, reason = "the build only validates; the game reads the values")]
#[path = "src/tables/mod.rs"]
mod tables;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("set by cargo"));
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(windows)]
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new().set_icon("desktop/icon.ico").compile()?;
    }
    // A bad table must never block the tool that mends it.
    if env::var_os("CARGO_FEATURE_EDITOR").is_some() {
        return Ok(());
    }
    if let Err(problems) = tables::Tables::from_dir(&root.join("numeric")) {
        problems.to_string().lines().for_each(|line| println!("cargo::error=numeric/{line}"));
    }
    println!("cargo::rerun-if-changed=numeric");
    if env::var_os("CARGO_FEATURE_CLIENT").is_some() {
        embed_assets(&root)?;
    }
    Ok(())
}

/// Writes `assets.rs`: a slice of each file's relative path and bytes.
///
/// `include_dir` embeds `numeric/`, but it cannot leave out a folder, and the game must not carry `assets/editor/`.
fn embed_assets(root: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    let mut files = Vec::new();
    list(&root.join("assets"), "", &mut files)?;
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        let fetched = include_str!("web/fetched.txt").lines().filter(|line| !line.is_empty());
        files.retain(|(name, _)| !fetched.clone().any(|start| name.starts_with(start)));
    }
    files.sort();
    let entries: Vec<_> =
        files.iter().map(|(name, path)| format!("({name:?}, include_bytes!({path:?})),")).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by cargo"));
    fs::write(out.join("assets.rs"), format!("&[{}]", entries.concat()))
}

fn list(dir: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        // The game needs neither the editor's files nor hidden and lock files.
        if name == "editor" || name.starts_with(['.', '~']) {
            continue;
        }
        if path.is_dir() {
            list(&path, &format!("{prefix}{name}/"), files)?;
        } else {
            files.push((format!("{prefix}{name}"), path));
        }
    }
    Ok(())
}
