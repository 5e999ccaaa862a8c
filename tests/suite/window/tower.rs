use std::fs;

use super::driver::Display;
use crate::support::{checkout, scratch};

#[test]
#[ignore = "needs Xvfb; run scripts/test"]
fn a_saved_run_can_be_entered_left_and_retired() {
    let (display, dir) = (Display::open(), scratch("window-tower"));
    for (fixture, name) in [("profile-tower-v1.ron", "profile.ron"), ("tower-v1.ron", "tower.ron")]
    {
        fs::copy(checkout("tests/fixtures").join(fixture), dir.join(name)).unwrap();
    }
    let mut game = display.launch(&dir, &["--window", "640x360"]);
    game.tap("to-Tower");
    let before =
        game.until("the tower", |map| map["screen"] == "Tower")["profile"]["tower"].clone();
    assert!(before["run"].is_object());

    game.tap("climb");
    let floor = game.until("the floor", |map| map["controls"]["card-0"].is_array());
    if floor["menu"] == "None" {
        game.tap("menu");
    }
    game.tap("go-tower");
    let left = game.until("the tower again", |map| map["screen"] == "Tower")["profile"].clone();
    assert!(left["pending"].is_null());
    assert_eq!(left["tower"], before);

    game.tap("retire");
    game.tap("retire-yes");
    let retired = game.until("no run", |map| map["profile"]["tower"]["run"].is_null());
    assert_eq!(retired["profile"]["tower"]["best_floor"], before["best_floor"]);
}
