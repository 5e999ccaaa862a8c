use std::process::{Command, Output};

use super::driver::Display;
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
