//! A replay that is being watched: it acts in the player's place, and can be wound to any tick.

use std::sync::Arc;

use super::{
    recording::{Playable, Recording, ReplayError},
    state::Event,
};
use crate::{
    job::{Job, Progress, TICKS_A_SLICE},
    record::{BattleLog, Replay},
};

#[derive(Clone)]
pub(crate) struct ReplayPlayer(Arc<Replay>);

impl ReplayPlayer {
    /// For a battle that has just been played here, and so needs no check.
    pub fn of(battle: &Recording) -> Self {
        Self(Arc::new(battle.to_replay()))
    }

    pub fn last_tick(&self) -> u32 {
        self.0.last_tick()
    }

    pub fn seek(&self, tick: u32) -> ReplaySeek {
        let mut battle = Recording::new(self.0.snapshot.clone()).unhashed();
        self.act(&mut battle);
        ReplaySeek { player: self.clone(), battle, tick: tick.min(self.last_tick()) }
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
            battle.apply(action).expect("the check has played the same actions");
        }
    }
}

/// Plays a replay through once, so that one that does not match its hashes is never shown.
pub(crate) struct ReplayCheck {
    replay: Replay,
    battle: Recording,
    next_tick: u32,
    /// The hashes before this tick are not known.
    first_hashed: u32,
    error: Option<ReplayError>,
}

impl ReplayCheck {
    pub fn new(replay: Replay) -> Self {
        Self {
            battle: Recording::new(replay.snapshot.clone()),
            replay,
            next_tick: 0,
            first_hashed: 0,
            error: None,
        }
    }

    /// A log has the hash of its last tick only.
    pub fn of_log(log: BattleLog) -> Self {
        let mut replay =
            Replay::new(log.snapshot, log.actions, vec![log.hash; log.tick as usize + 1]);
        replay.hash_version = log.hash_version;
        Self { first_hashed: log.tick, ..Self::new(replay) }
    }
}

impl Job for ReplayCheck {
    type Output = Result<ReplayPlayer, ReplayError>;

    fn work(&mut self) -> Progress {
        let (first, Self { replay, battle, first_hashed, .. }) = (self.next_tick, &mut *self);
        let ticks = replay.last_tick() + 1;
        let end = ticks.min(first + TICKS_A_SLICE);
        self.error = (first..end).find_map(|tick| {
            let recorded = replay.hash_at(tick).filter(|_| tick >= *first_hashed);
            battle.rerun_tick(&replay.actions, tick, recorded).err()
        });
        self.next_tick = end;
        if self.error.is_some() { Progress::Done } else { Progress::of(end, ticks) }
    }

    fn output(self) -> Self::Output {
        self.error.map_or(Ok(ReplayPlayer(Arc::new(self.replay))), Err)
    }
}

/// Brings a replay's battle to where it stood after one tick's actions.
pub(crate) struct ReplaySeek {
    player: ReplayPlayer,
    battle: Recording,
    tick: u32,
}

impl Job for ReplaySeek {
    type Output = Recording;

    fn work(&mut self) -> Progress {
        for _ in 0..TICKS_A_SLICE.min(self.tick - self.battle.view().tick()) {
            self.player.step(&mut self.battle);
        }
        Progress::of(self.battle.view().tick(), self.tick)
    }

    fn output(self) -> Recording {
        self.battle
    }
}
