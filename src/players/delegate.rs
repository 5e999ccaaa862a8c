//! Fights an expedition's battle that nobody is playing.

use super::{Player, PlayerLevel};
use crate::{
    battle::Playable,
    record::{Action, Outcome, Side, StratagemOrder},
    tables::{Tables, expedition::Combo},
};

/// A model plays our board, and with a 军师 on the staff it is the best one. Two computers need only be started.
pub(crate) fn delegate(tables: &Tables, skill: PlayerLevel, battle: &mut impl Playable) -> Outcome {
    let engagement = battle.battle().view().snapshot().engagement();
    let has_board = engagement
        .and_then(|engagement| engagement.host(Side::Ours))
        .is_none_or(|host| host.waves.is_none());
    if !has_board {
        return super::play_out(battle, |battle| {
            (!battle.view().has_started()).then_some(Action::Start)
        });
    }
    let has_sage =
        engagement.is_some_and(|engagement| engagement.has_combo(Side::Ours, Combo::Sage));
    let mut player = Player::new(tables, if has_sage { PlayerLevel::Expert } else { skill });
    super::play_out(battle, |battle| {
        battle
            .view()
            .advised_plot()
            .map(|plot| Action::Stratagem(StratagemOrder(plot)))
            .or_else(|| player.act(battle))
    })
}
