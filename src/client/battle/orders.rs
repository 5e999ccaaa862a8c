//! What the player asks for, by pointer or by key, and what comes of it.

use bevy::prelude::*;

use super::{
    drag::DragState,
    explain,
    hint::ShownRefusal,
    session::{Enter, Playback, Played, SPEEDS, Seek, Unstaked},
    tutorial::Guide,
};
use crate::{
    battle::{Playable, Recording, View},
    client::{
        localization::Localization,
        runner::BattleRunner,
        screen::{Menu, Screen},
        sound::Cue,
    },
    record::Action,
    tables::{map::Face, ticks::TICKS_PER_SECOND},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act).add_observer(obey);
}

#[derive(Event, Clone, Copy)]
pub(super) struct Act(pub Action);

#[derive(Event, Clone, Copy)]
pub(super) enum BattleCommand {
    /// 开战 before the start, which warns if there is no road; pause or resume after it.
    Go,
    NextSpeed,
    /// An action that a menu asked about.
    Confirm(Action),
    /// The same unstaked battle, from its beginning.
    Encore,
    /// A replay, by this many seconds.
    Wind(i32),
}

fn act(
    act: On<Act>,
    mut commands: Commands,
    time: Res<Time>,
    words: Res<Localization>,
    guide: Res<Guide>,
    mut played: Single<&mut BattleRunner, With<Played>>,
    mut drag: ResMut<DragState>,
    mut objection: ResMut<ShownRefusal>,
) {
    let cue = cue_of(played.battle.view(), act.0);
    let reason = if played.script.is_some() {
        drag.let_go();
        Some(words.get("watching"))
    } else if guide.forbids(act.0) {
        drag.let_go();
        Some(words.get("guide-follow"))
    } else {
        played.battle.apply(act.0).err().map(|refusal| explain::refusal(&words, refusal))
    };
    commands.trigger(if reason.is_none() { cue } else { Cue::Refuse });
    if reason.is_none() {
        drag.let_go();
    }
    objection.raise(reason, &time);
}

fn cue_of(view: View, action: Action) -> Cue {
    match action {
        Action::Place { slot, cell } => match (
            view.hand().get(usize::from(slot)).map(|card| card.face),
            view.tiles()[cell.index()],
        ) {
            (Some(Face::Tile(glyph, _)), Some(tile)) if tile.glyph == glyph => Cue::Merge,
            _ => Cue::Place,
        },
        Action::Move { .. } => Cue::Place,
        Action::Harvest { .. } => Cue::Coin,
        Action::Reroll | Action::Undo | Action::Discard { .. } => Cue::Reroll,
        Action::Start => Cue::Start,
        Action::Tactic { .. } => Cue::Seal,
        _ => Cue::Tap,
    }
}

fn obey(
    order: On<BattleCommand>,
    mut commands: Commands,
    played: super::CurrentBattle,
    guide: Res<Guide>,
    unstaked: Query<&Unstaked>,
    mut playback: ResMut<Playback>,
) {
    let view = played.battle.view();
    match *order {
        BattleCommand::Go if view.has_started() => playback.paused = !playback.paused,
        BattleCommand::Go if view.roads().is_empty() && guide.step.is_none() => {
            commands.set_state(Menu::NoRoad)
        }
        BattleCommand::Go => commands.trigger(Act(Action::Start)),
        BattleCommand::Encore => commands.trigger(Enter::unstaked(
            match &played.script {
                Some(script) => BattleRunner::replaying(script.clone()),
                None => BattleRunner::new(Recording::new(view.snapshot().clone())),
            },
            unstaked.single().map_or(Screen::Home, |unstaked| unstaked.came_from),
        )),
        BattleCommand::Wind(seconds) => commands
            .trigger(Seek(view.tick().saturating_add_signed(seconds * TICKS_PER_SECOND as i32))),
        BattleCommand::NextSpeed => playback.gear = (playback.gear + 1) % SPEEDS.len(),
        BattleCommand::Confirm(action) => {
            commands.set_state(Menu::None);
            commands.trigger(Act(action));
        }
    }
}
