//! The generals' trials, as the account sees them.

use super::{disks::TestDisk, support::*};
use crate::{
    battle::{Battle, Playable},
    bundled::tables,
    career::freeze_trial,
    profile::{Aid, BattleKind, Denied, Owned, Reward},
    record::Action,
    tables::{
        map::Face,
        tests::names::{GENERALS, ZHAO_YUN},
    },
};

const FIRST_TRIAL: BattleKind = BattleKind::Trial(ZHAO_YUN);

#[test]
fn every_generals_trial_opens_once_the_tutorial_is_over() {
    for kind in GENERALS.map(BattleKind::Trial) {
        assert_eq!(career_at(4).begin(kind, &noon()).err(), Some(Denied::Locked { wins: 4 }));
        assert!(career_at(5).begin(kind, &noon()).is_ok());
    }
}

#[test]
fn a_trial_is_at_level_1_and_one_star_whatever_the_player_has() {
    for general in GENERALS {
        let mut profile = profile_at(100);
        profile.roster.generals.insert(general, Owned { stars: 5, shards: 0, brought: true });
        let battle = career_of(profile).begin(BattleKind::Trial(general), &noon()).unwrap();
        let (ours, reference) =
            (&battle.view().snapshot().ours, battle.view().snapshot().reference_horse);
        let training = ours.training;
        assert_eq!(
            [training.blade, training.bow, training.shield, training.horse],
            [15.0, 9.0, 45.0, 6.0]
        );
        assert_eq!((&ours.generals, reference), (&[(general, 1)].into(), 6.0));
    }
}

#[test]
fn a_trials_opening_hand_holds_the_generals_two_characters_and_the_points_for_them() {
    for (general, seed) in GENERALS.into_iter().flat_map(|it| (0..10).map(move |seed| (it, seed))) {
        let battle = Battle::new(freeze_trial(tables(), general, seed).unwrap());
        let price = |half| {
            let mut hand = battle.view().hand().iter();
            hand.find(|card| matches!(card.face, Face::Tile(glyph, _) if glyph == half))
                .unwrap()
                .price
        };
        assert!(general.halves().map(price).iter().sum::<u32>() <= battle.view().points());
    }
}

#[test]
fn a_trial_is_free_and_no_result_changes_the_account() {
    for stamina in [0, 30] {
        let mut profile = profile_at(9);
        (profile.stamina.points, profile.score, profile.best_score) = (stamina, 120, 120);
        let mut career = career_of(profile);
        for result in 0..3 {
            let mut battle = career.begin(FIRST_TRIAL, &noon()).unwrap();
            match result {
                0 => battle = won(&battle),
                1 => battle = lost_after(&battle, 90),
                _ => battle.apply(Action::GiveUp).unwrap(),
            }
            career.settle(&mut battle).unwrap();
            assert_eq!(assets(&career), (0, 8, 0, 120, stamina));
            assert!(career.profile().roster.generals.is_empty());
        }
    }
}

#[test]
fn a_trial_has_no_videos() {
    let mut career = career_at(9);
    let battle = career.begin(FIRST_TRIAL, &noon()).unwrap();
    assert_eq!(career.request_video(Reward::Aid(Aid::Points), &noon()), Err(Denied::NoVideoHere));
    career.settle(&mut won(&battle)).unwrap();
    assert_eq!(career.request_video(Reward::Double, &noon()), Err(Denied::NoVideoHere));
}

#[test]
fn zhao_yuns_trial_may_be_played_or_skipped_before_the_free_recruit() {
    for plays in [true, false] {
        let mut career = career_at(50);
        win(&mut career, &noon());
        if plays {
            let battle = career.begin(FIRST_TRIAL, &noon()).unwrap();
            career.settle(&mut won(&battle)).unwrap();
        }
        assert!(career.profile().awaits_free_general(tables()));
        assert_eq!(career.recruit_free().unwrap().general, ZHAO_YUN);
        assert!(career.begin(BattleKind::Ranked, &noon()).is_ok());
    }
}

#[test]
fn a_trial_survives_a_kill() {
    let disk = TestDisk::holding(&profile_at(9));
    let mut career = disk.launch();
    let mut battle = career.begin(FIRST_TRIAL, &noon()).unwrap();
    play_to(&mut career, &mut battle, 200);
    career.keep(&mut battle, true);
    assert_eq!(disk.launch().resume().unwrap().hash(), battle.hash());
}
