//! A battle that keeps the hash of every tick, and the checking of a replay against them.

use std::ops::Deref;

use super::{Battle, Event};
use crate::record::{Action, Refusal, Replay, Snapshot, StateHash};

pub(crate) struct Recording {
    battle: Battle,
    /// Of every tick before the present one, which actions may still change.
    hashes: Vec<StateHash>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum ReplayError {
    #[error(
        "differs at tick {tick}: the recorded hash is {recorded}, the simulated one {simulated}"
    )]
    Differs { tick: u32, recorded: StateHash, simulated: StateHash },
    #[error("differs at tick {tick}: {action:?} is refused, since {refusal}")]
    Refused { tick: u32, action: Action, refusal: Refusal },
    #[error("differs at tick {tick}: the battle is not running, but the recording goes on")]
    Stopped { tick: u32 },
}

impl Recording {
    pub fn new(snapshot: Snapshot) -> Self {
        Self { battle: Battle::new(snapshot), hashes: Vec::new() }
    }

    /// Plays a replay to its end, and stops at the first tick that differs.
    pub fn replay_of(replay: &Replay) -> Result<Self, ReplayError> {
        let mut battle = Battle::new(replay.snapshot.clone());
        let mut actions = replay.actions.iter().peekable();
        for (tick, &recorded) in (0..).zip(&replay.hashes) {
            if tick > 0 {
                if !battle.is_running() {
                    return Err(ReplayError::Stopped { tick });
                }
                battle.step();
            }
            while let Some(&(_, action)) = actions.next_if(|&&(at, _)| at == tick) {
                battle.apply(action).map_err(|refusal| ReplayError::Refused {
                    tick,
                    action,
                    refusal,
                })?;
            }
            let simulated = battle.hash();
            if simulated != recorded {
                return Err(ReplayError::Differs { tick, recorded, simulated });
            }
        }
        let hashes = replay.hashes[..battle.view().tick() as usize].to_vec();
        Ok(Self { battle, hashes })
    }

    pub fn to_replay(&self) -> Replay {
        let hashes = self.hashes.iter().copied().chain([self.hash()]).collect();
        Replay::new(self.view().snapshot().clone(), self.log().to_vec(), hashes)
    }
}

/// A battle that takes actions and ticks, recorded or not.
pub(crate) trait Playable {
    fn battle(&self) -> &Battle;
    fn apply(&mut self, action: Action) -> Result<(), Refusal>;
    fn step(&mut self) -> &[Event];
}

impl Playable for Battle {
    fn battle(&self) -> &Battle {
        self
    }

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.apply(action)
    }

    fn step(&mut self) -> &[Event] {
        self.step()
    }
}

impl Playable for Recording {
    fn battle(&self) -> &Battle {
        &self.battle
    }

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.battle.apply(action)
    }

    fn step(&mut self) -> &[Event] {
        if self.battle.is_running() {
            self.hashes.push(self.battle.hash());
        }
        self.battle.step()
    }
}

impl Deref for Recording {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.battle
    }
}
