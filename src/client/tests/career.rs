//! The way through the career: what home shows, free play, training, and what a result tells.

use super::rig::{Rig, saved_at};
use crate::{
    client::{
        platform::Device,
        ui::{Menu, Screen},
    },
    profile::{BattleKind, Profile},
};

const DOORS: [&str; 7] =
    ["Training", "Skirmish", "Tower", "Forge", "Expedition", "Puzzle", "Recruit"];

fn play(stage: u32, edit: impl FnOnce(&mut Profile), act: impl FnOnce(&mut Rig)) {
    let folder = saved_at(stage, edit);
    act(&mut Rig::launch(Device::Desktop, "390x844", &folder.0));
}

fn pending(rig: &Rig) -> BattleKind {
    rig.profile().pending.as_ref().unwrap().kind
}

#[test]
fn home_shows_what_is_open_and_the_one_door_that_opens_next() {
    let cases: [(u32, u32, &[&str], &str); 5] = [
        (0, 0, &DOORS[..1], "After 1 win"),
        (5, 125, &DOORS[..2], "At 6 wins"),
        (6, 150, &DOORS[..3], "At 200 pts"),
        // After losses the tower is seven wins away, and the arts five.
        (6, 30, &["Training", "Skirmish", "Forge"], "At 11 wins"),
        (20, 500, &DOORS, "At 50 wins"),
    ];
    for (wins, score, doors, lock) in cases {
        play(
            wins + 1,
            |profile| (profile.score, profile.best_score) = (score, score),
            |rig| {
                let shown = DOORS.into_iter().filter(|door| rig.offers(&format!("to-{door}")));
                assert_eq!(Vec::from_iter(shown), doors);
                assert!(rig.shows(lock), "{lock}");
            },
        );
    }
}

#[test]
fn with_no_stamina_a_fight_leads_to_a_rehearsal_and_the_free_modes() {
    play(
        7,
        |profile| profile.stamina.points = 0,
        |rig| {
            rig.tap(&["march", "fight"]);
            assert!(rig.offers("free-Skirmish") && !rig.offers("free-Expedition"));
            rig.press(&["rehearse"]);
            assert_eq!(
                (rig.place(), pending(rig)),
                ((Screen::Battle, Menu::None), BattleKind::Practice(7))
            );
        },
    );
}

#[test]
fn a_lesson_has_paid_while_it_is_still_playing() {
    play(
        7,
        |profile| profile.stamina.points = 0,
        |rig| {
            rig.tap(&["stamina", "video-stamina"]);
            assert_eq!((rig.place().1, rig.profile().stamina.points), (Menu::Video, 10));
            rig.tap(&["video-close"]);
            assert_eq!((rig.place().1, rig.profile().stamina.points), (Menu::None, 10));
        },
    );
}

#[test]
fn two_presses_train_all_four_and_then_as_far_as_gold_allows() {
    let gold = 4 * 352 + 4 * 150 + 193;
    play(
        12,
        |profile| (profile.levels, profile.gold) = ([10; 4], gold),
        |rig| {
            rig.tap(&["to-Training", "train-all"]);
            assert!(rig.profile().levels == [11; 4] && rig.shows("Most: +5"));
            rig.tap(&["train-most"]);
            assert_eq!((rig.profile().levels, rig.profile().gold), ([13, 12, 12, 12], 0));
        },
    );
}

#[test]
fn a_new_general_comes_along_only_if_the_player_says_so() {
    for (answer, more) in [("bring-yes", 1), ("bring-no", 0)] {
        play(
            51,
            |profile| (profile.tokens, profile.roster.pity) = (1, 9),
            |rig| {
                let before = rig.profile().lineup().generals.len();
                rig.press(&["to-Recruit", "draw-one", answer]);
                assert_eq!(rig.place(), (Screen::Recruit, Menu::None));
                assert_eq!(rig.profile().lineup().generals.len(), before + more);
            },
        );
    }
}

#[test]
fn a_result_says_when_a_step_of_rank_is_lost() {
    for (score, is_lost) in [(119, true), (120, false)] {
        play(
            7,
            |profile| profile.score = score,
            |rig| {
                rig.press(&["march", "fight", "menu", "give-up", "give-up-yes"]);
                rig.await_menu(Menu::Result);
                assert_eq!(rig.shows("Down to Private 1"), is_lost);
            },
        );
    }
}

#[test]
fn the_result_of_stage_4_warns_of_the_smaller_purse_too() {
    play(
        4,
        |profile| profile.levels = [60; 4],
        |rig| {
            rig.press(&["march", "fight"]);
            rig.lay_a_road();
            rig.fight_to_the_end();
            assert!(rig.shows("100 build points, not 250"));
        },
    );
}

#[test]
fn stage_5_warns_of_its_smaller_purse_and_its_win_offers_the_trial() {
    play(
        5,
        |profile| profile.levels = [60; 4],
        |rig| {
            rig.press(&["march"]);
            assert!(rig.shows("100 build points, not"));
            rig.press(&["fight"]);
            rig.lay_a_road();
            rig.fight_to_the_end();
            rig.press(&["trial"]);
            assert!(matches!(pending(rig), BattleKind::Trial(_)) && rig.shows("Zhao Yun"));
        },
    );
}
