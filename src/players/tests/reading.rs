//! The models read the enemy and the ground, and use the flag.

use crate::{
    battle::Battle,
    bundled::tables,
    career::freeze,
    players::Player,
    profile::Lineup,
    record::{Action, Snapshot},
    tables::{
        commanders::ArmyShape,
        glyph::Identity,
        grid::Gate,
        grounds::GroundEffect,
        tests::names::{BLADE_SHIELD, HORSE_ARCHER},
    },
};

fn battles(stage: u32) -> impl Iterator<Item = Snapshot> {
    let lineup =
        Lineup { levels: [tables().targets.stages[&stage].training[1]; 4], generals: [].into() };
    (0..16).map(move |seed| freeze(tables(), stage, &lineup, seed))
}

fn first_stage_with(wanted: fn(GroundEffect) -> bool) -> u32 {
    (1..).find(|&stage| tables().ground(stage).iter().any(|rule| wanted(rule.effect))).unwrap()
}

/// How many 刀盾 and 骑射 he sends.
fn sent(snapshots: impl Iterator<Item = Snapshot>) -> [u32; 2] {
    let roads = snapshots
        .flat_map(|snapshot| Player::normal(tables()).play(&mut Battle::new(snapshot)).roads);
    let roads = Vec::from_iter(roads);
    [BLADE_SHIELD, HORSE_ARCHER].map(|pair| {
        roads
            .iter()
            .filter(|road| road.build.identity() == Identity::Combination(pair))
            .map(|road| road.made)
            .sum()
    })
}

#[test]
fn he_builds_archers_where_arrows_hit_and_shieldmen_where_they_do_not() {
    let windy = first_stage_with(|effect| matches!(effect, GroundEffect::Wind { .. }));
    let [shieldmen, archers] = sent(battles(windy));
    assert!(archers > shieldmen, "{shieldmen} and {archers}");
    let [shieldmen, archers] = sent(battles(windy).map(|mut snapshot| {
        std::sync::Arc::make_mut(&mut snapshot.rules).field.arrow_speed = Some(60.0);
        snapshot
    }));
    assert!(archers < shieldmen, "{shieldmen} and {archers}");
}

#[test]
fn before_a_flood_he_builds_to_the_top() {
    for snapshot in battles(first_stage_with(|effect| matches!(effect, GroundEffect::Flood { .. })))
    {
        let mut battle = Battle::new(snapshot);
        Player::normal(tables()).play(&mut battle);
        assert!(battle.view().roads().iter().any(|road| matches!(road.gate, Gate::Top(_))));
    }
}

#[test]
fn against_a_rush_gathering_wins_more_than_never_holding_or_always_holding() {
    let stage = (21..).find(|stage| tables().commanders[stage].army == ArmyShape::Rush).unwrap();
    let wins = |no_flag, always| {
        let won = |snapshot| {
            let mut battle = Battle::new(snapshot);
            if always {
                battle.apply(Action::Hold { at: Some(100) }).unwrap();
            }
            Player::normal(tables()).doing_without(false, no_flag).play(&mut battle).won()
        };
        battles(stage).map(won).filter(|&won| won).count()
    };
    let [gathering, never, always] = [wins(false, false), wins(true, false), wins(true, true)];
    assert!(gathering > never.max(always), "{gathering}, {never} and {always}");
}
