//! Seeded slips in a save or a log. Whatever opens must also play.

use std::cell::Cell;

use super::{
    disks::{LOG, PROFILE, TestDisk},
    old_saves::format_1,
    support::*,
};
use crate::{
    battle::Playable,
    bundled::tables,
    career::{Career, Notice},
    profile::{BattleKind, Course, Rank, Reward, Ticket, next_token_win},
    record::Action,
    storage::OpenError,
    tables::tests::{
        names::GENERALS,
        support::{Mutation, for_all},
    },
};

/// Everything that the screens ask and do.
fn use_every_screen(career: &mut Career) {
    let (rules, now) = (&tables().career, after(HOUR));
    career.resume();
    career.observe(&now);
    let profile = career.profile();
    assert!(Rank::of(&rules.score, profile.score).step > 0);
    assert!(next_token_win(&rules.tokens, profile.wins()) >= profile.wins());
    assert!(profile.rival_score(tables()).saturating_add(100) >= profile.score);
    assert!(profile.stamina.wait_for(&rules.stamina, 5, now.timestamp()) <= 1500);
    (38..=40).for_each(|ticket| _ = career.redeem(Ticket(ticket), &now));
    (0..4).for_each(|track| _ = career.train(Course::Track(track)));
    _ = career.recruit_free();
    _ = career.draw(10);
    GENERALS.into_iter().for_each(|general| _ = career.promote(general));
    // A day later, any account can fight.
    let battle = career.begin(BattleKind::Ranked, &after(DAY)).unwrap();
    career.settle(&mut won(&battle)).unwrap();
    _ = watch(career, Reward::Double, &after(DAY));
}

#[test]
fn a_mutated_save_is_set_aside_or_plays_and_saves() {
    let (valid, played) = (format_1().text(PROFILE), Cell::new(0));
    for_all(400, Mutation::few(), |mutations| {
        let text = Mutation::apply_all(&mutations, &valid);
        let disk = TestDisk::default().with(PROFILE, &text);
        match disk.open() {
            Err(error) => assert!(matches!(error, OpenError::Newer) && disk.text(PROFILE) == text),
            Ok(career) if !career.notices.is_empty() => {
                assert_eq!(disk.text("profile.damaged-1.ron"), text);
            }
            Ok(mut career) => {
                use_every_screen(&mut career);
                assert_eq!(assets(&disk.launch()), assets(&career));
                played.set(played.get() + 1);
            }
        }
    });
    assert!(played.get() > 50, "too few mutations got past the reader to show anything");
}

#[test]
fn a_mutated_log_resumes_refunds_or_waits_and_harms_nothing_else() {
    let begun = TestDisk::holding(&profile_at(30));
    let mut career = begun.launch();
    let mut battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    play_to(&mut career, &mut battle, 20);
    career.keep(&mut battle, true);
    let (valid, resumed) = (begun.text(LOG), Cell::new(0));
    for_all(400, Mutation::few(), |mutations| {
        let log = Mutation::apply_all(&mutations, &valid);
        let disk = TestDisk::holding(career.profile()).with(LOG, &log);
        let mut career = match disk.open() {
            Ok(career) => career,
            // A log from a later version is left for that version to finish.
            Err(error) => {
                assert!(matches!(error, OpenError::Newer) && !log.contains("format: 1,"));
                return assert_eq!(disk.text(LOG), log);
            }
        };
        if let Some(mut battle) = career.resume() {
            (0..200).for_each(|_| _ = battle.step());
            _ = battle.apply(Action::GiveUp);
            assert!(career.settle(&mut battle).is_some());
            resumed.set(resumed.get() + 1);
        } else {
            assert_eq!(career.notices, [Notice::BattleLost { refund: 5 }]);
            assert_eq!(assets(&career), (0, 29, 0, 0, 30));
        }
    });
    assert!(resumed.get() > 30, "too few mutations got past the reader to show anything");
}
