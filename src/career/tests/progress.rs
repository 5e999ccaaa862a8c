//! Which battles advance the account, and what they open.

use std::collections::BTreeSet;

use super::{disks::TestDisk, support::*};
use crate::{
    battle::Recording,
    bundled::tables,
    profile::{BattleKind, Course, Denied, Draw, Lineup, Profile, Reward},
    record::Enemy,
    tables::tests::names::{GUAN_YU, ZHAO_YUN},
};

#[test]
fn a_new_account_has_nothing_but_30_stamina_and_level_1() {
    let career = TestDisk::default().launch();
    assert_eq!(assets(&career), (0, 0, 0, 0, 30));
    assert_eq!((career.profile().levels, career.profile().stage()), ([1; 4], 1));
    assert!(career.profile().roster.generals.is_empty());
    assert!(career.notices.is_empty());
}

#[test]
fn a_win_opens_the_next_stage_and_a_loss_never_goes_back() {
    let mut career = career_at(8);
    win(&mut career, &noon());
    lose(&mut career, &noon(), 10);
    give_up(&mut career, &noon());
    assert_eq!(career.profile().wins(), 8);
    assert_eq!(career.begin(BattleKind::Ranked, &noon()).unwrap().view().snapshot().stage, 9);
}

#[test]
fn the_fourth_battle_is_the_tutorials_and_the_fifth_has_a_budget() {
    let mut career = career_at(1);
    let scripted = [(); 5].map(|()| {
        let battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
        career.settle(&mut won(&battle)).unwrap();
        matches!(battle.view().snapshot().enemy, Enemy::Script(_))
    });
    assert_eq!(scripted, [true, true, true, true, false]);
}

#[test]
fn each_attempt_has_a_new_seed() {
    let mut career = career_at(1);
    let seeds = [(); 20].map(|()| {
        let battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
        career.settle(&mut lost_after(&battle, 1)).unwrap();
        battle.view().snapshot().seed
    });
    assert_eq!(BTreeSet::from(seeds).len(), 20);
}

#[test]
fn no_battle_begins_while_one_is_pending() {
    let mut career = career_at(8);
    career.begin(BattleKind::Ranked, &noon()).unwrap();
    for kind in [BattleKind::Ranked, BattleKind::Practice(1)] {
        assert_eq!(career.begin(kind, &noon()).err(), Some(Denied::BattleUnderWay));
    }
    assert_eq!(career.profile().stamina.points, 25);
}

#[test]
fn zhao_yun_is_free_at_50_wins_and_not_at_49() {
    let mut career = career_at(50);
    career.profile.tokens = 5;
    assert_eq!(career.recruit_free(), Err(Denied::Locked { wins: 50 }));
    assert_eq!(career.draw(1), Err(Denied::Locked { wins: 50 }));
    win(&mut career, &noon());
    let tokens = career.profile().tokens;
    assert_eq!(career.recruit_free(), Ok(Draw { general: ZHAO_YUN, shards: 0 }));
    assert_eq!((career.profile().tokens, career.profile().roster.pity), (tokens, 0));
    assert_eq!(career.recruit_free(), Err(Denied::AlreadyTaken));
}

#[test]
fn stage_51_and_paid_draws_wait_until_zhao_yun_has_joined() {
    let mut career = career_at(50);
    career.profile.tokens = 5;
    win(&mut career, &noon());
    assert_eq!(career.begin(BattleKind::Ranked, &noon()).err(), Some(Denied::FreeGeneralFirst));
    assert_eq!(career.draw(1), Err(Denied::FreeGeneralFirst));
    assert_eq!(career.profile().stamina.points, 25);
    career.recruit_free().unwrap();
    let battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    assert_eq!(battle.view().snapshot().ours.generals, [(ZHAO_YUN, 1)].into());
}

#[test]
fn past_stage_163_wins_and_score_grow_and_the_last_row_is_reused() {
    let mut career = career_at(163);
    let frozen = [(); 3].map(|()| {
        let battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
        career.settle(&mut won(&battle)).unwrap();
        battle.view().snapshot().clone()
    });
    // Win 164 is 20 + 48 × 3.
    assert_eq!(assets(&career), (3 * reward_of(163), 165, 1, 75, 15));
    for later in &frozen[1..] {
        assert_eq!((&later.theirs, &later.enemy), (&frozen[0].theirs, &frozen[0].enemy));
        assert_ne!(later.seed, frozen[0].seed);
    }
}

#[test]
fn practice_costs_nothing_and_pays_nothing_won_or_lost() {
    let mut career = career_at(10);
    (career.profile.score, career.profile.best_score) = (490, 490);
    career.profile.stamina.points = 0;
    for wins in [true, false] {
        let battle = career.begin(BattleKind::Practice(9), &noon()).unwrap();
        assert_eq!(battle.view().snapshot().stage, 9);
        let mut ended = if wins { won(&battle) } else { lost_after(&battle, 90) };
        assert_eq!(career.settle(&mut ended).unwrap().gold, 0);
        assert_eq!(assets(&career), (0, 9, 0, 490, 0));
        assert_eq!(career.request_video(Reward::Double, &noon()), Err(Denied::NoVideoHere));
    }
}

#[test]
fn the_next_stage_is_rehearsed_with_no_stamina_reward_or_progress() {
    let mut career = career_at(10);
    (career.profile.score, career.profile.stamina.points) = (490, 0);
    for end in [won, |battle: &Recording| lost_after(battle, 90)] {
        let battle = career.begin(BattleKind::Practice(10), &noon()).unwrap();
        assert_eq!(battle.view().snapshot().stage, 10);
        career.settle(&mut end(&battle)).unwrap();
        assert_eq!(assets(&career), (0, 9, 0, 490, 0));
    }
}

#[test]
fn no_stage_past_the_next_can_be_practised() {
    let mut career = career_at(10);
    for stage in [11, 12, u32::MAX] {
        let refusal = career.begin(BattleKind::Practice(stage), &noon()).err();
        assert_eq!(refusal, Some(Denied::Locked { wins: stage - 1 }));
    }
    assert!(career.begin(BattleKind::Practice(0), &noon()).is_err());
}

#[test]
fn a_debug_battle_gives_the_saved_account_no_win_and_no_general() {
    let disk = TestDisk::holding(&profile_at(3));
    let (_real, files) = (disk.launch(), disk.files());
    let lineup = Lineup::even_with(tables(), 80).bringing(&[GUAN_YU]);
    let mut debug = career_of(Profile::arriving_at(tables(), 80, &lineup, 0));
    let battle = debug.begin_seeded(BattleKind::Ranked, &noon(), Some(7)).unwrap();
    let snapshot = battle.view().snapshot();
    assert_eq!((snapshot.stage, snapshot.seed, &snapshot.ours.generals), (80, 7, &lineup.generals));
    debug.settle(&mut won(&battle)).unwrap();
    assert_eq!(disk.files(), files);
    assert_eq!(disk.launch().profile(), &profile_at(3));
}

#[test]
fn only_a_change_raises_the_revision_or_writes() {
    let disk = TestDisk::holding(&profile_at(8));
    let mut career = disk.launch();
    career.observe(&noon());
    let revision = career.revision();
    disk.stop_after(0);
    career.observe(&after(HOUR));
    assert_eq!(career.train(Course::Track(0)), Err(Denied::NoGold));
    assert_eq!((career.revision(), disk.has_failed()), (revision, false));
    career.adjust(|settings| settings.reduced_motion = true);
    assert!(career.revision() > revision && disk.has_failed());
}
