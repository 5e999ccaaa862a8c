//! The game, its tests and the editor must ask the same of every crate, or each builds Bevy again.

use std::{collections::BTreeSet, process::Command};

use crate::support::checkout;

/// Each crate with the features that it is built with, on this platform.
fn crates(args: &[&str]) -> BTreeSet<String> {
    let mut tree = Command::new(env!("CARGO"));
    tree.current_dir(checkout("")).args([
        "tree",
        "--locked",
        "--prefix=none",
        "--format={p} [{f}]",
    ]);
    let output = tree.args(args).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let listed = String::from_utf8(output.stdout).unwrap();
    listed.lines().skip(1).map(|line| line.trim_end_matches(" (*)").to_owned()).collect()
}

#[test]
fn the_tests_and_the_editor_change_no_crate_that_the_game_is_built_from() {
    let game = crates(&["--edges=normal,build"]);
    assert!(game.iter().any(|listed| listed.starts_with("bevy_render ")));
    for others in [
        crates(&[]),
        crates(&["--features=editor"]),
        crates(&["--features=editor", "--edges=normal,build"]),
    ] {
        let changed: Vec<_> = game.difference(&others).collect();
        assert!(
            changed.is_empty(),
            "`shared-build` in Cargo.toml must turn on more of {changed:#?}"
        );
    }
}
