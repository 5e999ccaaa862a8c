//! 马超, who is nothing but the rows of `examples/fifth-general/`.

use std::sync::Arc;

use super::support::*;
use crate::{
    battle::{BlowKind, Event, Playable},
    bundled::tables,
    career::Career,
    players::Player,
    profile::{BattleKind, Denied},
    tables::{
        map::Face,
        tests::{
            names::{GENERALS, MA_CHAO, ZHAO_YUN},
            support::with_fifth_general,
        },
    },
};

/// At stage 70, with him drawn from the pool and brought alone.
fn recruited() -> Career {
    let mut profile = profile_at(70);
    profile.tokens = 40;
    let mut career = Career::throwaway(Arc::new(with_fifth_general()), profile);
    // One draw in ten at least is rare, and a rare draw is someone new while there is one.
    assert!(career.draw(40).unwrap().iter().any(|draw| draw.general == MA_CHAO));
    career.bring(ZHAO_YUN, false).and(career.bring(MA_CHAO, true)).unwrap();
    career
}

#[test]
fn the_shipped_game_keeps_its_four() {
    assert_eq!(Vec::from_iter(tables().content.general_ids()), GENERALS);
    assert_eq!(
        career_at(70).begin(BattleKind::Trial(MA_CHAO), &noon()).err(),
        Some(Denied::NotOwned)
    );
}

#[test]
fn he_is_recruited_and_dealt_and_a_model_player_spells_him_and_his_kills_trample() {
    let (mut dealt, mut led, mut tramples) = (0, 0, 0);
    for seed in 0..6 {
        let mut career = recruited();
        let mut battle = career.begin_seeded(BattleKind::Ranked, &noon(), Some(seed)).unwrap();
        let mut player = Player::normal(career.tables());
        while !battle.is_over() {
            let is_his =
                |face| matches!(face, Face::Tile(glyph, _) if MA_CHAO.halves().contains(&glyph));
            dealt += battle.view().hand().iter().filter(|card| is_his(card.face)).count();
            let is_trample =
                |event: &&Event| matches!(event, Event::Hit { kind: BlowKind::Wound, .. });
            match player.act(&battle) {
                Some(action) => battle.apply(action).unwrap(),
                None => tramples += battle.step().iter().filter(is_trample).count(),
            }
        }
        let roads = battle.outcome().unwrap().roads;
        led += usize::from(roads.iter().any(|road| road.build.general() == Some(MA_CHAO)));
    }
    assert!(dealt > 0 && led > 0 && tramples > 0, "{dealt} {led} {tramples}");
}

#[test]
fn he_has_a_trial_that_deals_his_name() {
    let battle = recruited().begin(BattleKind::Trial(MA_CHAO), &noon()).unwrap();
    assert_eq!(battle.view().hand().map(|card| String::from(card.face))[..2], ["马│", "超│"]);
}
