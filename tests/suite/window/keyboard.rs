use std::fs;

use serde_json::Value;

use super::driver::{Display, Game};
use crate::support::{checkout, scratch, utf8};

/// Presses the keys, and holds every button that shows after each to a finger's size, inside the window.
/// A page scrolls, so a button may lie above or below it until it has the focus.
fn press(game: &mut Game, keys: &str) -> Value {
    let checked = |key| {
        let map = game.press(key);
        for name in map["buttons"].as_array().unwrap() {
            let [x, y, width, height] = [0, 1, 2, 3]
                .map(|at| map["controls"][name.as_str().unwrap()][at].as_i64().unwrap());
            let inside =
                |middle: i64, side: i64, window: i64| 2 * middle.min(window - middle) >= side - 2;
            // One that came in this very frame has no size yet.
            let may_wait = map["controls"]["page"].is_array() && map["focus"] != *name;
            let fits = width.min(height) >= 44
                && inside(x, width, 360)
                && (may_wait || inside(y, height, 640));
            assert!(
                fits || width == 0,
                "{name} on {} is {width}×{height} at {x}, {y}",
                map["screen"]
            );
        }
        map
    };
    keys.split(' ').map(checked).reduce(|_, last| last).unwrap()
}

/// Tabs to a button and presses it.
fn choose(game: &mut Game, button: &str) -> Value {
    let reached = (0..30).any(|_| press(game, "Tab")["focus"] == button);
    assert!(reached, "Tab never reached {button}");
    press(game, "Return")
}

#[test]
#[ignore = "needs Xvfb; run scripts/test"]
fn the_keyboard_alone_reaches_every_screen_and_each_button_is_44_pixels_on_the_smallest_window() {
    let (display, dir) = (Display::open(), scratch("window-keyboard"));
    fs::copy(checkout("tests/fixtures/profile-v1.ron"), dir.join("profile.ron")).unwrap();
    let text = fs::read_to_string(dir.join("profile.ron")).unwrap();
    fs::write(dir.join("profile.ron"), text.replace("full_screen: true", "full_screen: false"))
        .unwrap();
    let mut game = display.launch(&dir, &["--window", "360x640"]);
    // The fixture's battle has no log, which the game says first.
    game.until_dialog("Notice");
    assert_eq!(press(&mut game, "Shift_L Return")["menu"], "None");

    for screen in ["Training", "Roster", "Recruit", "Tower", "Rank", "Codex", "Settings"] {
        assert_eq!(choose(&mut game, &format!("to-{screen}"))["screen"], screen);
        if screen == "Settings" {
            assert_eq!(choose(&mut game, "music-down")["profile"]["settings"]["music"], 90);
        }
        press(&mut game, "Escape");
    }
    choose(&mut game, "to-Puzzle");
    assert_eq!(press(&mut game, "Return")["screen"], "Battle");
    assert_eq!(press(&mut game, "r")["battle"]["actions"], 1);
    press(&mut game, "Escape");
    choose(&mut game, "give-up");
    choose(&mut game, "give-up-yes");
    let ended = game.until_dialog("Result")["battle"]["hash"].clone();
    press(&mut game, "Shift_L Escape");
    choose(&mut game, "to-Replays");
    assert_eq!(choose(&mut game, "replay-0")["battle"]["hash"], ended);
    game.until_dialog("Result");
    assert_eq!(press(&mut game, "Escape")["screen"], "Replays");
}

#[test]
#[ignore = "needs Xvfb; run scripts/test"]
fn a_replay_file_plays_to_its_recorded_end_and_touches_no_save() {
    let (display, dir) = (Display::open(), scratch("window-replay"));
    let file = checkout("tests/fixtures/replay-v1.ron");
    let mut game = display.launch(&dir, &["--window", "360x640", "--replay", utf8(&file)]);
    let shown = super::battle::fight_at_top_speed(&mut game);
    assert_eq!(shown["battle"]["hash"], crate::support::lab(&["replay", utf8(&file)]).1["hash"]);
    assert!(!dir.join("profile.ron").exists());
}
