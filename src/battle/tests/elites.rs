//! The tower's elites.

use super::{arena::Arena, floors::*};
use crate::{
    battle::{
        BlowKind::{Arrow, Melee},
        Event, Serial,
    },
    bundled::tables,
    record::{Enemy, Side::Ours, Snapshot},
    tables::{tests::support::assert_close, tower::EliteStats},
};

const POST: (f64, f64) = (400.0, 100.0);

fn alone(elite: EliteStats, scales: [f64; 2]) -> (Arena, Serial) {
    facing(holding(Vec::new()), elite, scales)
}

#[test]
fn an_elite_fights_with_his_own_stats_times_the_floors_scales() {
    let stats = EliteStats { ranged: 7.0, range: 300.0, reduction: 0.25, ..champion() };
    let (mut arena, elite) = alone(stats, [2.0, 3.0]);
    let ours = arena.post(Ours, "刀", POST);
    arena.run_to(2);
    assert_close(arena.hits(elite, Melee)[0].damage, 60.0);
    assert_close(arena.hits(elite, Arrow)[0].damage, 21.0);
    assert_close(arena.hits(ours, Melee)[0].damage, 15.0 * 0.75);
    assert_close(arena.soldier(elite).health.left(), 10_000.0 - 11.25);
}

#[test]
fn an_elite_marches_at_his_own_speed() {
    let (mut arena, elite) = alone(champion(), [2.0, 3.0]);
    arena.run_to(21);
    assert_close(arena.soldier(elite).position.x, 440.0 - 40.0);
}

#[test]
fn an_elites_interval_is_fixed_whatever_the_training_and_the_reference_level() {
    for (horse, reference_horse) in [(6.0, 6.0), (600.0, 6.0), (6.0, 600.0)] {
        let mut base = Snapshot { reference_horse, ..holding(Vec::new()) };
        base.theirs.training.horse = horse;
        let (mut arena, elite) = facing(base, champion(), [5.0, 5.0]);
        arena.post(Ours, "", POST);
        arena.run_to(80);
        assert_eq!(arena.hit_ticks(elite, Melee), [2, 26, 50, 74]);
    }
}

#[test]
fn a_stun_holds_an_elite_for_0_2_s_and_a_common_soldier_of_the_tower_for_0_4_s() {
    let (mut arena, elite) = alone(champion(), [1.0, 1.0]);
    arena.post(Ours, "张飞", POST);
    arena.post(Ours, "张飞", (400.0, 220.0));
    let common = arena.dummy((440.0, 220.0));
    arena.run_to(130);
    assert_eq!([elite, common].map(|victim| arena.ticks_of(Event::Stunned(victim))), [[86], [86]]);
    assert_eq!(arena.hit_ticks(elite, Melee), [2, 26, 50, 74, 98 + 4, 122 + 4]);
    assert_eq!(arena.hit_ticks(common, Melee), [2, 40, 77, 115 + 8]);
}

#[test]
fn an_elites_reduction_stops_at_85_percent() {
    let (mut arena, _) = alone(EliteStats { reduction: 1.0, ..champion() }, [1.0, 1.0]);
    let ours = arena.post(Ours, "刀", POST);
    arena.run_to(2);
    assert_close(arena.hits(ours, Melee)[0].damage, 15.0 * 0.15);
}

#[test]
fn each_fifth_floors_elite_enters_on_time_as_the_table_describes_him() {
    for floor in (5..=30).step_by(5) {
        let template = &tables().tower.floors[floor as usize - 1];
        let visit = template.elite.as_ref().unwrap();
        let stats = tables().tower.elites.iter().find(|it| it.name_zh == visit.name_zh).unwrap();
        let mut snapshot = plain_run().floor(floor, None);
        snapshot.ours.castle = 1e20;
        let Enemy::Garrison(garrison) = snapshot.enemy.clone() else { panic!("no garrison") };
        let mut arena = Arena::of(snapshot);
        let elite = |arena: &Arena| arena.battle.view().soldiers().find(|soldier| soldier.elite);
        arena.run_to(visit.at.0 - 1);
        assert!(elite(&arena).is_none());
        arena.run_to(visit.at.0);
        let found = elite(&arena).unwrap().stats;
        assert_close(found.health, stats.health * garrison.health_scale);
        assert_close(found.melee, stats.melee * garrison.attack_scale);
        assert_close(found.ranged, stats.ranged * garrison.attack_scale);
        assert_close(found.interval * 20.0, stats.interval.0.into());
        assert_close(found.reduction, stats.reduction);
        assert_eq!((found.speed, found.range), (stats.speed, stats.range));
    }
}
