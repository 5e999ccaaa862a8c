//! The picture of real battles: it can be counted, and it shows each blow when it lands.

use std::sync::Arc;

use bevy::prelude::*;

use super::rig::{Rig, saved_at};
use crate::{
    battle::{Event, Recording, ReplayPlayer},
    bundled::tables,
    career::{freeze, tests::disks::Scratch},
    client::{
        battle::OpenBattle,
        frame::Moving,
        ink::{BattleRunner, FieldPicture},
        platform::Device,
        ui::{OpenScreen, Screen},
    },
    players::Player,
    profile::Lineup,
    record::Side,
    tables::ticks::TICKS_PER_SECOND,
};

/// Opens the replay of the model player's battle on this stage, in which each side sends a wave so often.
fn watching(stage: u32, seconds: u32) -> (Scratch, Rig) {
    let mut snapshot = freeze(tables(), stage, &Lineup::even_with(tables(), stage), 1);
    let rules = Arc::make_mut(&mut snapshot.rules);
    (rules.board.wave_every.0, rules.waves.every.0) =
        (seconds * TICKS_PER_SECOND, seconds * TICKS_PER_SECOND);
    let mut battle = Recording::new(snapshot);
    Player::normal(tables()).play(&mut battle);
    let folder = saved_at(5, |_| {});
    let mut rig = Rig::launch(Device::Desktop, "360x640", &folder.0);
    let runner = BattleRunner::replaying(ReplayPlayer::of(&battle));
    rig.app.world_mut().trigger(OpenBattle::no_stakes(runner, Screen::Home));
    rig.frames(3);
    (folder, rig)
}

impl Rig {
    pub fn field(&mut self) -> &FieldPicture {
        self.app.world_mut().query::<&FieldPicture>().single(self.app.world()).unwrap()
    }
}

/// The share of a body that any other lies on, whichever is in front, by a grid of 400 points.
fn covered(bodies: &[Rect], own: usize) -> f32 {
    let body = bodies[own];
    let others: Vec<_> = (0..bodies.len())
        .filter(|&other| other != own && !bodies[other].intersect(body).is_empty())
        .collect();
    let points = (0..400).map(|point| {
        body.min + (IVec2::new(point % 20, point / 20).as_vec2() + 0.5) / 20.0 * body.size()
    });
    points.filter(|&point| others.iter().any(|&other| bodies[other].contains(point))).count() as f32
        / 400.0
}

#[test]
fn with_up_to_40_soldiers_on_a_small_phone_each_is_28_pixels_tall_and_at_most_a_third_covered() {
    let mut fullest = 0;
    for (stage, seconds) in [(52, 3), (150, 5)] {
        let (_folder, mut rig) = watching(stage, seconds);
        rig.press(&["speed", "speed"]);
        while !rig.battle().is_over() && rig.battle().view().tick() < 90 * TICKS_PER_SECOND {
            rig.frames(1);
            let (tick, ground) = (rig.battle().view().tick(), rig.field().ground().inflate(20.0));
            let bodies: Vec<_> = rig.field().bodies().map(|(_, body)| body).collect();
            for (own, body) in bodies.iter().enumerate().filter(|_| bodies.len() <= 40) {
                let (share, count) = (covered(&bodies, own), bodies.len());
                assert!(
                    body.height() >= 28.0 && ground.union(*body) == ground,
                    "{body:?} at tick {tick}"
                );
                assert!(
                    share <= 1.0 / 3.0,
                    "{share} of one of {count} at tick {tick} of stage {stage}"
                );
                fullest = fullest.max(count);
            }
        }
    }
    assert!(fullest == 40, "the battles had only {fullest} on the field");
}

#[test]
fn the_fallen_stand_until_the_blow_arrives_and_the_counts_follow_the_picture() {
    let (_folder, mut rig) = watching(10, 9);
    let has_fallen = |rig: &mut Rig| {
        let runner = rig.app.world_mut().query::<&BattleRunner>().single(rig.app.world()).unwrap();
        runner.events.iter().any(|event| matches!(event, Event::Fell(_)))
    };
    while !has_fallen(&mut rig) {
        rig.frames(1);
    }
    let living = |rig: &mut Rig| {
        Side::BOTH
            .map(|side| rig.battle().view().soldiers().filter(|each| each.side == side).count())
    };
    let drawn = |rig: &mut Rig| Side::BOTH.map(|side| rig.field().count(side));
    assert!(drawn(&mut rig).iter().sum::<usize>() > living(&mut rig).iter().sum());
    rig.press(&["pause"]);
    // A second is longer than any arrow flies.
    rig.frames(20);
    let counts = living(&mut rig);
    assert_eq!(drawn(&mut rig), counts);
    let mut texts = rig.app.world_mut().query::<(&Name, &Text)>();
    for (side, count) in Side::BOTH.into_iter().zip(counts) {
        let shown = texts
            .iter(rig.app.world())
            .find(|(name, _)| name.as_str() == format!("count-{side:?}"));
        assert_eq!(shown.unwrap().1.0, count.to_string());
    }
}

#[test]
fn a_paused_battle_and_a_page_of_duels_come_to_rest_and_leave_no_sprites_behind() {
    let (_folder, mut rig) = watching(10, 9);
    rig.frames(300);
    rig.press(&["pause"]);
    rig.frames(60);
    assert_eq!(rig.count::<Moving>(), 0);
    rig.app.world_mut().trigger(OpenScreen(Screen::Roster));
    rig.frames(3);
    assert!(rig.count::<Moving>() > 0);
    rig.frames(200);
    assert_eq!(rig.count::<Moving>(), 0);
    let mut sprites = rig.app.world_mut().query_filtered::<&Visibility, With<Sprite>>();
    // Only the paper.
    assert_eq!(
        sprites.iter(rig.app.world()).filter(|&&shown| shown != Visibility::Hidden).count(),
        1
    );
}
