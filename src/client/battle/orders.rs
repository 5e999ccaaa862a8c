//! What the player asks for, by pointer or by key, and what comes of it.

use bevy::prelude::*;

use super::{
    explain,
    grip::Grip,
    guide::Guide,
    hint::Objection,
    session::{Enter, Playback, Played, SPEEDS},
};
use crate::{
    battle::{Playable, Recording},
    client::{screen::Menu, theatre::Theatre, words::Words},
    record::Action,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act).add_observer(obey);
}

#[derive(Event, Clone, Copy)]
pub(super) struct Act(pub Action);

#[derive(Event, Clone, Copy)]
pub(super) enum Order {
    /// 开战 before the start, which warns if there is no road; pause or resume after it.
    Go,
    NextSpeed,
    /// An action that a menu asked about.
    Confirm(Action),
    /// The same unstaked battle, from its beginning.
    Encore,
}

fn act(
    act: On<Act>,
    time: Res<Time>,
    words: Res<Words>,
    guide: Res<Guide>,
    mut played: Single<&mut Theatre, With<Played>>,
    mut grip: ResMut<Grip>,
    mut objection: ResMut<Objection>,
) {
    let reason = if played.script.is_some() {
        grip.let_go();
        Some(words.get("watching"))
    } else if guide.forbids(act.0) {
        grip.let_go();
        Some(words.get("guide-follow"))
    } else {
        played.battle.apply(act.0).err().map(|refusal| explain::refusal(&words, refusal))
    };
    if reason.is_none() {
        grip.let_go();
    }
    objection.raise(reason, &time);
}

fn obey(
    order: On<Order>,
    mut commands: Commands,
    played: super::Current,
    guide: Res<Guide>,
    mut playback: ResMut<Playback>,
) {
    let view = played.battle.view();
    match *order {
        Order::Go if view.has_started() => playback.paused = !playback.paused,
        Order::Go if view.roads().is_empty() && guide.step.is_none() => {
            commands.set_state(Menu::NoRoad)
        }
        Order::Go => commands.trigger(Act(Action::Start)),
        Order::Encore => commands.trigger(Enter::unstaked(match &played.script {
            Some(script) => Theatre::replaying(script.clone()),
            None => Theatre::new(Recording::new(view.snapshot().clone())),
        })),
        Order::NextSpeed => playback.gear = (playback.gear + 1) % SPEEDS.len(),
        Order::Confirm(action) => {
            commands.set_state(Menu::None);
            commands.trigger(Act(action));
        }
    }
}
