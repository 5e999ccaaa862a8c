//! What a run freezes when it is entered.

use std::sync::Arc;

use super::{climbs::*, disks::TestDisk, support::*};
use crate::{
    bundled::tables,
    career::Career,
    players::Player,
    profile::{BattleKind, Course, Owned},
    record::Side,
    rules::build::Build,
    tables::{
        Tables,
        glyph::Spelling,
        tests::{
            names::GUAN_YU,
            support::{Folder, assert_close},
        },
    },
};

#[test]
fn a_run_inherits_training_and_stars_and_measures_attack_speed_against_level_1() {
    let mut profile = climber(1);
    profile.levels = [7, 8, 9, 2];
    profile.roster.generals.insert(GUAN_YU, Owned { stars: 3, shards: 0, brought: true });
    let battle = climbing(profile).begin(BattleKind::Floor, &noon()).unwrap();
    let build = Build::spelled(&tables().content, &"关羽刀弓盾骑".parse::<Spelling>().unwrap());
    let stats = battle.view().stat_sources(Side::Ours).stats(&build);
    let trained = |level, track: usize| tables().training.row(level).stats[track];
    assert_close(stats.melee, trained(7, 0) * 1.8 * 1.1);
    assert_close(stats.ranged, trained(8, 1) * 1.8 * 1.1);
    assert_close(stats.health, trained(9, 2) * 1.1);
    assert_close(stats.interval, 1.5 * 6.0 / trained(2, 3));
}

#[test]
fn the_enemy_of_a_floor_does_not_grow_with_our_training() {
    let [weak, strong] = [1, 163].map(|level| {
        let floor = climbing(climber(level)).next_floor().unwrap();
        (floor.theirs, floor.enemy, floor.reference_horse)
    });
    assert_eq!(weak, strong);
}

#[test]
fn training_and_stars_bought_in_mid_run_count_only_from_the_next_run() {
    let mut profile = climber(3);
    profile.gold = 1 << 30;
    profile.roster.generals.insert(GUAN_YU, Owned { stars: 1, shards: 10, brought: true });
    let mut career = climbing(profile);
    clear(&mut career, 1, &noon());
    let before = career.next_floor().unwrap();
    career.train(Course::Track(0)).unwrap();
    career.promote(GUAN_YU).unwrap();
    assert_eq!(career.next_floor().unwrap(), before);
    career.retire().unwrap();
    career.enter_tower(&after(DAY)).unwrap();
    let ours = career.next_floor().unwrap().ours;
    assert_eq!((ours.levels, ours.generals[&GUAN_YU]), ([4, 3, 3, 3], 2));
}

#[test]
fn tables_changed_in_mid_run_change_nothing_in_it() {
    let mut changed = Folder::small()
        .replacing("tower.ron", "base: 10", "base: 33")
        .replacing("battle.ron", "melee_range: 50.0", "melee_range: 90.0")
        .read()
        .unwrap();
    changed.tactics.truncate(1);
    let tower = &mut changed.tower;
    (tower.castle, tower.floor_points, tower.repair, tower.tactics.every) = (5.0, 1, 0.0, 1);
    tower.anchors.iter_mut().for_each(|anchor| anchor.health *= 9.0);
    tower.floors.reverse();
    let [same, changed] = [shared_tables(), Arc::new(changed)].map(|tables| {
        let disk = TestDisk::holding(&climber(40));
        disk.launch().enter_tower(&noon()).unwrap();
        let mut career = Career::open(tables, Box::new(disk), 0).unwrap();
        let hashes = [(); 2].map(|()| fight_floor(&mut career).hash());
        assert_eq!(floor_of(&career), Some(3));
        (hashes, career.next_floor(), assets(&career))
    });
    assert_eq!(same, changed);
}

#[test]
fn the_ranked_ai_and_difficulty_change_no_floor_and_no_trial() {
    let (mut edited, small) = (Tables::bundled().unwrap(), Folder::small().read().unwrap());
    (edited.ai, edited.difficulty) = (small.ai, small.difficulty);
    let edited = Arc::new(edited);
    let hash = |tables, kind| {
        let mut career = Career::throwaway(tables, climber(5));
        career.enter_tower(&noon()).unwrap();
        let mut battle = career.begin(kind, &noon()).unwrap();
        Player::normal(career.tables()).play(&mut battle);
        battle.hash()
    };
    for (kind, same) in
        [(BattleKind::Floor, true), (BattleKind::Trial(GUAN_YU), true), (BattleKind::Ranked, false)]
    {
        assert_eq!(hash(shared_tables(), kind) == hash(edited.clone(), kind), same, "{kind:?}");
    }
}
