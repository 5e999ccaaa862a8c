//! A replay that is being watched: it acts in the player's place, and can be wound to any tick.

use std::sync::Arc;

use super::{
    recording::{Playable, Recording, ReplayError},
    state::Event,
};
use crate::record::Replay;

#[derive(Clone)]
pub(crate) struct ReplayPlayer(Arc<Replay>);

impl ReplayPlayer {
    /// Plays it through once, so that one that does not match its hashes is never shown.
    pub fn checked(replay: Replay) -> Result<Self, ReplayError> {
        Recording::replay_of(&replay).map(|_| Self(Arc::new(replay)))
    }

    pub fn last_tick(&self) -> u32 {
        self.0.hashes.len().saturating_sub(1) as u32
    }

    /// The battle as it stood after that tick's actions.
    pub fn at(&self, tick: u32) -> Recording {
        let mut battle = Recording::new(self.0.snapshot.clone()).unhashed();
        self.act(&mut battle);
        (0..tick.min(self.last_tick())).for_each(|_| _ = self.step(&mut battle));
        battle
    }

    /// An unfinished recording stands still at its end.
    pub fn step(&self, battle: &mut Recording) -> Vec<Event> {
        if battle.view().tick() >= self.last_tick() {
            return Vec::new();
        }
        let events = battle.step().to_vec();
        self.act(battle);
        events
    }

    fn act(&self, battle: &mut Recording) {
        let tick = battle.view().tick();
        let due = self.0.actions.iter().skip(battle.log().len()).take_while(|(at, _)| *at == tick);
        for &(_, action) in due {
            battle.apply(action).expect("`checked` has played the same actions");
        }
    }
}
