//! Every screen and menu outside a battle, each a plugin of its own.

mod chips;
mod codex;
mod expedition;
mod export;
mod forge;
mod frame;
mod home;
mod import;
mod keys;
mod matchup;
mod preview;
mod puzzle;
mod rank;
mod recruit;
mod replays;
mod reveal;
mod roster;
mod save_problems;
mod settings;
mod skirmish;
mod stamina;
mod tower;
mod training;

use bevy::prelude::*;

pub(super) use self::{
    matchup::{fight_button, matchup_line},
    puzzle::best_time,
    rank::rank_name,
    training::awaits_first_training,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        home::plugin,
        preview::plugin,
        training::plugin,
        rank::plugin,
        roster::plugin,
        recruit::plugin,
        puzzle::plugin,
        replays::plugin,
        codex::plugin,
    ))
    .add_plugins((
        reveal::plugin,
        skirmish::plugin,
        forge::plugin,
        expedition::plugin,
        tower::plugin,
        settings::plugin,
        export::plugin,
        import::plugin,
        keys::plugin,
        stamina::plugin,
        save_problems::plugin,
    ));
}
