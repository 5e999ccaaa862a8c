//! Draws, pity, shards and stars.

use super::{disks::TestDisk, support::*};
use crate::{
    bundled::tables,
    career::Career,
    profile::{BattleKind, Denied, Draw, Lineup, Owned, Profile},
    record::Side,
    rules::build::Build,
    tables::{
        glyph::{General, Spelling},
        tests::{
            names::{GENERALS, GUAN_YU, HUANG_ZHONG, ZHANG_FEI, ZHAO_YUN},
            support::assert_close,
        },
    },
};

const RARES: [General; 3] = [HUANG_ZHONG, ZHANG_FEI, GUAN_YU];

/// Has 赵云 and 100 tokens, and these generals at one star with these shards.
fn recruiter(seed: u64, owned: &[(General, u32)]) -> Career {
    let mut profile = Profile::arriving_at(tables(), 51, &Lineup::even_with(tables(), 51), seed);
    profile.tokens = 100;
    for &(general, shards) in owned {
        profile.roster.generals.insert(general, Owned { stars: 1, shards, brought: false });
    }
    career_of(profile)
}

fn odds(career: &Career) -> Option<u32> {
    career.profile().roster.rare_percent(tables())
}

fn drawn(career: &mut Career, count: u32) -> Vec<General> {
    career.draw(count).unwrap().iter().map(|draw| draw.general).collect()
}

#[test]
fn a_draw_is_85_percent_zhao_yun_and_5_percent_each_rare() {
    assert_eq!(odds(&recruiter(0, &[])), Some(15));
    let firsts: Vec<_> = (0..4000).flat_map(|seed| drawn(&mut recruiter(seed, &[]), 1)).collect();
    let count = |general| firsts.iter().filter(|&&first| first == general).count();
    // Three and a half standard deviations.
    assert!(count(ZHAO_YUN).abs_diff(3400) < 80, "{}", count(ZHAO_YUN));
    assert!(RARES.iter().all(|&rare| count(rare).abs_diff(200) < 48), "{:?}", RARES.map(count));
}

#[test]
fn after_nine_common_draws_the_next_is_rare_and_any_rare_resets_the_count() {
    let mut pitied = 0;
    for seed in 0..100 {
        let (mut career, mut run) = (recruiter(seed, &[]), 0);
        for _ in 0..14 {
            assert_eq!(odds(&career), Some(if run == 9 { 100 } else { 15 }));
            pitied += u32::from(run == 9);
            run = if drawn(&mut career, 1) == [ZHAO_YUN] { run + 1 } else { 0 };
            assert!(run <= 9);
            assert_eq!(career.profile().roster.pity, run);
        }
    }
    assert!(pitied > 10, "too few runs of nine to show anything");
}

#[test]
fn every_rare_comes_once_before_any_comes_twice() {
    for seed in 0..100 {
        let mut rares = drawn(&mut recruiter(seed, &[]), 30);
        rares.retain(|&general| general != ZHAO_YUN);
        rares[..3].sort_by_key(|rare| RARES.iter().position(|each| each == rare));
        assert_eq!(rares[..3], RARES, "seed {seed}");
    }
}

#[test]
fn a_new_general_gives_no_shards_and_a_duplicate_gives_10() {
    let mut career = recruiter(0, &[(ZHAO_YUN, 150), (HUANG_ZHONG, 150), (ZHANG_FEI, 150)]);
    let draws = [0, 10, 10].map(|shards| Draw { general: GUAN_YU, shards });
    assert_eq!(career.draw(3).unwrap(), draws);
    let owned = career.profile().roster.generals[&GUAN_YU];
    assert_eq!((owned.stars, owned.shards, career.profile().tokens), (1, 20, 97));
}

#[test]
fn a_general_leaves_the_pool_at_150_shards_spent_or_held() {
    for bought in 0..=3 {
        let mut career = recruiter(0, &[(ZHAO_YUN, 140)]);
        (0..bought).for_each(|_| career.promote(ZHAO_YUN).unwrap());
        assert_eq!(odds(&career), Some(15));
        let commons = drawn(&mut career, 30).into_iter().filter(|&general| general == ZHAO_YUN);
        assert_eq!(commons.count(), 1);
        assert_eq!(odds(&career), Some(100));
    }
}

#[test]
fn with_every_rare_full_each_draw_is_zhao_yun_and_pity_stands_still() {
    for pity in [4, 9] {
        let mut career = recruiter(0, &RARES.map(|rare| (rare, 150)));
        career.profile.roster.pity = pity;
        assert_eq!(odds(&career), Some(0));
        assert_eq!(drawn(&mut career, 10), [ZHAO_YUN; 10]);
        assert_eq!(career.profile().roster.pity, pity);
    }
}

#[test]
fn ten_draws_charge_only_for_those_made() {
    let mut career = recruiter(0, &RARES.map(|rare| (rare, 140)));
    career.profile.roster.generals.get_mut(&ZHAO_YUN).unwrap().shards = 140;
    assert_eq!((drawn(&mut career, 10).len(), career.profile().tokens), (4, 96));
    assert_eq!((career.draw(1), career.profile().tokens), (Err(Denied::PoolFull), 96));

    let mut career = recruiter(0, &[]);
    career.profile.tokens = 13;
    assert_eq!([(); 2].map(|()| drawn(&mut career, 10).len()), [10, 3]);
    assert_eq!((career.draw(1), career.profile().tokens), (Err(Denied::NoTokens), 0));
}

#[test]
fn filling_the_pool_takes_63_tokens_whatever_the_luck() {
    for seed in 0..200 {
        let mut career = recruiter(seed, &[]);
        while career.draw([1, 10][seed as usize % 2]).is_ok() {
            // Stars bought on the way change nothing.
            _ = career.promote(GENERALS[seed as usize % 4]);
        }
        assert_eq!((career.profile().tokens, odds(&career)), (100 - 63, None), "seed {seed}");
        for general in GENERALS {
            while career.promote(general).is_ok() {}
            let owned = career.profile().roster.generals[&general];
            assert_eq!((owned.stars, owned.shards), (5, 0), "seed {seed}");
        }
    }
}

#[test]
fn neither_restarting_nor_fighting_changes_a_draw() {
    let mut steady = recruiter(5, &[]);
    let disk = TestDisk::holding(steady.profile());
    let one_a_launch = (0..30).flat_map(|hour| {
        let mut career = disk.launch();
        give_up(&mut career, &after(hour * HOUR));
        drawn(&mut career, 1)
    });
    assert_eq!(one_a_launch.collect::<Vec<_>>(), drawn(&mut steady, 30));
}

#[test]
fn stars_cost_10_20_40_and_80_shards_and_end_at_five() {
    let mut career = recruiter(0, &[(GUAN_YU, 0)]);
    for (stars, cost) in (2..).zip([10, 20, 40, 80]) {
        for (shards, result) in [(cost - 1, Err(Denied::NoShards)), (cost, Ok(()))] {
            career.profile.roster.generals.get_mut(&GUAN_YU).unwrap().shards = shards;
            assert_eq!(career.promote(GUAN_YU), result);
        }
        let owned = career.profile().roster.generals[&GUAN_YU];
        assert_eq!((owned.stars, owned.shards), (stars, 0));
    }
    assert_eq!(career.promote(GUAN_YU), Err(Denied::TopLevel));
    assert_eq!(career.promote(ZHANG_FEI), Err(Denied::NotOwned));
}

#[test]
fn each_star_bought_adds_5_percent_of_attack_and_health_once() {
    let mut career = recruiter(0, &[(ZHAO_YUN, 150)]);
    career.profile.levels = [1; 4];
    career.bring(ZHAO_YUN, true).unwrap();
    let build = Build::spelled(&tables().content, &"赵云刀盾".parse::<Spelling>().unwrap());
    for factor in [1.0, 1.05, 1.10, 1.15, 1.20] {
        let battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
        let stats = battle.view().snapshot().stat_sources(Side::Ours).stats(&build);
        assert_close(stats.melee, 15.0 * 1.8 * factor);
        assert_close(stats.health, 45.0 * factor);
        career.settle(&mut lost_after(&battle, 1)).unwrap();
        _ = career.promote(ZHAO_YUN);
    }
}

#[test]
fn only_the_generals_chosen_are_brought() {
    let mut career = recruiter(0, &[]);
    assert_eq!(career.bring(GUAN_YU, true), Err(Denied::NotOwned));
    career.draw(30).unwrap();
    assert_eq!(career.profile().lineup().generals, [(ZHAO_YUN, 1)].into());
    career.bring(GUAN_YU, true).unwrap();
    career.bring(ZHAO_YUN, false).unwrap();
    let battle = career.begin(BattleKind::Ranked, &noon()).unwrap();
    assert_eq!(battle.view().snapshot().ours.generals, [(GUAN_YU, 1)].into());
}
