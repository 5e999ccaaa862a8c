//! Files that earlier versions wrote. The fixtures are never rewritten: a new format adds new ones.

use std::{fs, path::Path, sync::Arc};

use super::{
    disks::{LOG, PROFILE, RUN, TestDisk, replaced},
    first_release::assert_as_seen,
    support::*,
};
use crate::{
    battle::Playable,
    bundled::tables,
    career::{Career, Notice},
    job::Job,
    profile::{
        Aid, BattleKind, Denied, Owned, Placement, Profile, Reward, Settings, Shortcut, Ticket,
    },
    record::Action,
    tables::{
        Tables,
        tests::{
            names::{GENERALS, GUAN_YU, HUANG_ZHONG, ZHAO_YUN},
            support::Folder,
        },
    },
};

pub fn fixture(name: &str) -> String {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    fs::read_to_string(fixtures.join(name)).unwrap()
}

/// Saved at `noon`, in the middle of stage 61.
pub fn format_1() -> TestDisk {
    TestDisk::default()
        .with(PROFILE, &fixture("profile-v1.ron"))
        .with(LOG, &fixture("battle-v1.ron"))
}

/// A launch of the next rules version, in which stage 5 pays differently.
fn launch_updated(disk: &TestDisk) -> Career {
    let mut tables = Tables::bundled().unwrap();
    tables.difficulty = Folder::small().read().unwrap().difficulty;
    Arc::make_mut(&mut tables.battle).version += 1;
    Career::open(Arc::new(tables), Box::new(disk.clone()), 0).unwrap()
}

fn pending_stage_5() -> TestDisk {
    let mut profile = profile_at(5);
    (profile.score, profile.best_score) = (490, 490);
    let disk = TestDisk::holding(&profile);
    disk.launch().begin(BattleKind::Ranked, &noon()).unwrap();
    disk
}

#[test]
fn a_format_1_profile_opens_whole() {
    let career = format_1().launch();
    let profile = career.profile();
    assert_eq!(career.notices, []);
    assert_eq!(assets(&career), (5_000_000_123, 60, 7, 1310, 13));
    assert_eq!((profile.best_score, profile.levels), (1350, [58, 57, 59, 56]));
    let owned = |stars, shards, brought| Owned { stars, shards, brought };
    let generals = [
        (ZHAO_YUN, owned(4, 30, true)),
        (HUANG_ZHONG, owned(1, 0, false)),
        (GUAN_YU, owned(2, 0, true)),
    ];
    assert_eq!((&profile.roster.generals, profile.roster.pity), (&generals.into(), 4));
    let placements = [Placement::Double, Placement::Stamina, Placement::Tower, Placement::InBattle];
    assert_eq!(placements.map(|placement| profile.day.watched(placement)), [4, 1, 1, 2]);
    let settings = Settings {
        language: Some("en".into()),
        full_screen: true,
        reduced_motion: true,
        damage_numbers: false,
        ..Settings::default()
    };
    assert_eq!(profile.settings, settings);
}

#[test]
fn a_format_1_profile_keeps_its_timers_and_its_open_tickets() {
    let mut career = format_1().launch();
    let refusal = career.request_video(Reward::Stamina, &noon());
    assert_eq!(refusal, Err(Denied::VideoTooSoon { seconds: 12 }));
    // Its next point began to return two minutes before noon.
    career.observe(&after(3 * MINUTE));
    let paid = [38, 39, 40].map(|ticket| career.redeem(Ticket(ticket), &after(3 * MINUTE)));
    assert_eq!(paid, [None, Some(Reward::Double), Some(Reward::Stamina)]);
    assert_eq!(assets(&career), (5_000_000_123 + 172_000, 60, 7, 1310, 13 + 1 + 10));
    assert_eq!(career.profile().day.watched(Placement::Double), 5);
}

#[test]
fn a_format_1_battle_resumes_at_its_tick_though_its_hash_is_of_another_version() {
    let mut career = format_1().launch();
    assert_eq!(career.profile().pending.as_ref().unwrap().aids, [Aid::Points, Aid::Reroll]);
    let mut battle = career.resume().unwrap();
    assert_eq!((battle.view().snapshot().stage, battle.view().tick()), (61, 600));
    assert_eq!(battle.log().len(), 11);
    assert_as_seen("battle-v1", &battle.to_replay());
    battle.apply(Action::GiveUp).unwrap();
    assert!(career.settle(&mut battle).is_some());
}

#[test]
fn a_profile_with_only_total_wins_takes_its_progress_from_them_and_keeps_its_assets() {
    let disk = TestDisk::default().with(PROFILE, &fixture("profile-legacy.ron"));
    let mut career = disk.launch();
    assert_eq!(assets(&career), (4321, 22, 6, 510, 30));
    assert_eq!((career.profile().levels, &career.notices), ([19, 18, 20, 17], &vec![]));
    assert_eq!(career.profile().settings, Settings::default());
    // Win 23 pays its own token, and none for the wins and score before it.
    win(&mut career, &noon());
    assert_eq!(assets(&disk.launch()), (4321 + reward_of(23), 23, 7, 535, 25));
}

#[test]
fn progress_wins_count_when_a_profile_has_both() {
    let both = "total_wins: 22, progress_wins: 7";
    let text = replaced(&fixture("profile-legacy.ron"), "total_wins: 22", both);
    assert_eq!(Profile::parse(&text).unwrap().stage(), 8);
}

#[test]
fn a_battle_won_under_older_rules_pays_its_frozen_gold_and_nothing_else() {
    let mut career = launch_updated(&pending_stage_5());
    assert_ne!(career.tables().difficulty.row(5), tables().difficulty.row(5));
    let mut battle = won(&career.resume().unwrap());
    assert!(career.settle(&mut battle).unwrap().legacy);
    assert_eq!(assets(&career), (reward_of(5), 4, 0, 490, 25));
    assert_eq!(career.request_video(Reward::Double, &noon()), Err(Denied::NoVideoHere));
}

#[test]
fn a_battle_lost_under_older_rules_pays_its_share_and_takes_no_score() {
    let mut career = launch_updated(&pending_stage_5());
    let mut battle = lost_after(&career.resume().unwrap(), 90);
    career.settle(&mut battle).unwrap();
    assert_eq!(assets(&career), (reward_of(5) / 2, 4, 0, 490, 25));
}

#[test]
fn a_battle_that_went_otherwise_under_older_rules_still_resumes_at_its_tick() {
    let disk = TestDisk::holding(&profile_at(5));
    let mut career = disk.launch();
    let mut battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    play_to(&mut career, &mut battle, 200);
    career.keep(&mut battle, true);
    // Another hash, and an action that these rules refuse.
    let log = replaced(&disk.text(LOG), &battle.hash().to_string(), "0123456789abcdef");
    let log = replaced(&log, "actions: [", "actions: [(0, Discard(cell: 0)),");
    let mut career = launch_updated(&disk.with(LOG, &log));
    assert_eq!((career.resume().unwrap().hash(), &career.notices), (battle.hash(), &vec![]));
}

#[test]
fn a_battle_under_older_rules_that_cannot_be_replayed_refunds_its_stamina() {
    let disk = pending_stage_5();
    let log = replaced(&disk.text(LOG), "snapshot: (", "snapshot: (retired_rule: 1,");
    let mut career = launch_updated(&disk.with(LOG, &log));
    assert!(career.resume().is_none());
    assert_eq!(career.notices, [Notice::BattleLost { refund: 5 }]);
    assert_eq!(assets(&career), (0, 4, 0, 490, 30));
}

#[test]
fn a_format_2_profile_keeps_its_keys() {
    let profile = Profile::parse(&fixture("profile-v2.ron")).unwrap();
    let keys = [Shortcut::Reroll, Shortcut::Undo].map(|each| profile.settings.keys.key_of(each));
    assert_eq!((keys, profile.wins()), (["Ctrl+Q", "Z"], 29));
}

#[test]
fn a_format_3_profile_opens_with_its_format_2_run_log_and_list() {
    let files = [
        (PROFILE, "profile-v3.ron"),
        (RUN, "tower-v2.ron"),
        (LOG, "battle-v2.ron"),
        ("replays/index.ron", "replay-index-v2.ron"),
    ];
    let disk = files
        .into_iter()
        .fold(TestDisk::default(), |disk, (name, file)| disk.with(name, &fixture(file)));
    let mut career = disk.launch();
    assert_eq!(career.profile().lineup().generals, GENERALS.map(|general| (general, 1)).into());
    assert_eq!(career.archived(noon().time_zone()).finish()[0].kind, BattleKind::Trial(GUAN_YU));
    let mut battle = career.resume().unwrap();
    assert!(career.next_floor().as_ref() == Some(battle.view().snapshot()));
    run_out(&mut battle);
    assert_as_seen("mid-tower", &battle.to_replay());
}
