//! Fights an expedition's battle that nobody is playing.

use super::{Player, PlayerLevel};
use crate::{
    battle::Playable,
    job::{Job, Progress, TICKS_A_SLICE},
    record::{Action, Outcome, Side, StratagemOrder},
    tables::{Tables, expedition::Combo},
};

/// A model plays our board, and with a 军师 on the staff it is the best one.
pub(crate) struct DelegatedBattle<B> {
    battle: B,
    /// `None` between two computers, which need only be started.
    player: Option<Player>,
}

impl<B: Playable> DelegatedBattle<B> {
    pub fn new(tables: &Tables, skill: PlayerLevel, battle: B) -> Self {
        let engagement = battle.battle().view().snapshot().engagement();
        let has_board = engagement
            .and_then(|engagement| engagement.host(Side::Ours))
            .is_none_or(|host| host.waves.is_none());
        let has_sage =
            engagement.is_some_and(|engagement| engagement.has_combo(Side::Ours, Combo::Sage));
        let skill = if has_sage { PlayerLevel::Expert } else { skill };
        Self { player: has_board.then(|| Player::new(tables, skill)), battle }
    }

    fn next_action(&mut self) -> Option<Action> {
        let battle = self.battle.battle();
        let Some(player) = &mut self.player else {
            return (!battle.view().has_started()).then_some(Action::Start);
        };
        let advised = battle.view().advised_stratagem();
        advised
            .map(|stratagem| Action::Stratagem(StratagemOrder(stratagem)))
            .or_else(|| player.act(battle))
    }
}

impl<B: Playable> Job for DelegatedBattle<B> {
    type Output = (Outcome, B);

    /// An action ends a slice, since planning it is the slow part.
    fn work(&mut self) -> Progress {
        for _ in 0..TICKS_A_SLICE {
            if self.battle.battle().is_over() {
                return Progress::Done;
            }
            if let Some(action) = self.next_action() {
                self.battle.apply(action).expect("he plans with the battle's own rules");
                break;
            }
            self.battle.step();
        }
        let view = self.battle.battle().view();
        Progress::of(view.tick(), view.snapshot().time_limit.0 + 1)
    }

    fn output(self) -> Self::Output {
        (self.battle.battle().outcome().expect("the battle is over"), self.battle)
    }
}

/// Fights it in one call.
pub(crate) fn delegate(tables: &Tables, skill: PlayerLevel, battle: impl Playable) -> Outcome {
    DelegatedBattle::new(tables, skill, battle).finish().0
}
