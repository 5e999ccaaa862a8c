use std::{
    process::{Command, Output, Stdio},
    thread::sleep,
    time::Duration,
};

use super::driver::{Display, Game, Owned};
use crate::support::scratch;

fn assert_one_plain_line(output: &Output, about: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.contains(about), "{message}");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so_in_the_players_language_and_exits_with_1() {
    for (language, about) in [("en", "no display"), ("zh-CN", "没有可用的显示器")] {
        let mut game = Command::new(env!("CARGO_BIN_EXE_yizi"));
        game.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        game.args(["--lang", language, "--data-dir"]).arg(scratch("no-display"));
        assert_one_plain_line(&game.output().unwrap(), about);
    }
}

#[test]
#[ignore = "needs Xvfb; run scripts/test"]
fn with_no_graphics_driver_the_game_says_so_and_exits_with_1() {
    let (display, dir) = (Display::open(), scratch("no-driver"));
    let mut game = display.game_command(&dir);
    let none = dir.join("no-driver.json");
    game.env("VK_DRIVER_FILES", &none).env("VK_ICD_FILENAMES", &none).args(["--lang", "en"]);
    game.env("__EGL_VENDOR_LIBRARY_FILENAMES", &none);
    assert_one_plain_line(&game.output().unwrap(), "no graphics driver");
}

#[test]
fn a_bad_flag_says_what_is_allowed_and_exits_with_2() {
    let cases = [
        (["--window", "big"], "720x1280"),
        (["--window", "10x10"], "from 320 to 8192"),
        (["--lang", "fr"], "zh-CN or en"),
        (["--stage", "0"], "1..="),
        (["--replay", "Cargo.toml"], "it is damaged"),
    ];
    for (args, allowed) in cases {
        let output = Command::new(env!("CARGO_BIN_EXE_yizi")).args(args).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && message.contains(allowed),
            "{args:?}: {message}"
        );
    }
}

const BATTLE: [&str; 4] = ["--stage", "21", "--window", "360x640"];

/// A graphics device that fails ends the game within a few frames.
fn assert_plays(mut game: Game) {
    game.until("a battle", |map| map["screen"] == "Battle");
    let first = game.until("a frame", |map| map.is_object())["meter"]["frames"].as_u64().unwrap();
    game.until("ten more", |map| map["meter"]["frames"].as_u64() > Some(first + 10));
    game.tap("reroll");
    game.until("the reroll", |map| map["battle"]["actions"] == 1);
}

#[test]
#[ignore = "needs Xvfb; run scripts/test"]
fn with_no_vulkan_the_game_draws_with_opengl() {
    let (display, dir) = (Display::open(), scratch("open-gl"));
    let (mut game, none) = (display.game_command(&dir), dir.join("no-driver.json"));
    game.env("VK_DRIVER_FILES", &none).env("VK_ICD_FILENAMES", &none);
    assert_plays(display.launch_with(&dir, game.args(BATTLE)));
}

#[test]
#[ignore = "needs Weston; run scripts/test"]
fn the_game_plays_on_wayland_with_no_x_server() {
    // A socket's path must be short.
    let (display, dir) = (Display::open(), tempfile::tempdir().unwrap());
    let mut weston = Command::new("weston");
    // A kiosk gives the game the whole output, so its pixels are the display's.
    weston.args([
        "--backend=x11-backend.so",
        "--shell=kiosk-shell.so",
        "--width=360",
        "--height=640",
    ]);
    weston.args(["--socket=yizi", "--no-config"]);
    weston.env("DISPLAY", &display.name).env("XDG_RUNTIME_DIR", dir.path()).stderr(Stdio::null());
    let mut weston = Owned(weston.spawn().expect("Weston starts; scripts/test installs it"));
    while !dir.path().join("yizi").exists() {
        assert_eq!(weston.0.try_wait().unwrap(), None, "Weston ended");
        sleep(Duration::from_millis(20));
    }
    let mut game = display.game_command(dir.path());
    game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "yizi");
    assert_plays(display.launch_with(dir.path(), game.args(BATTLE)));
}
