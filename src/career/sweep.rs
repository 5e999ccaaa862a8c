//! 扫荡: a floor is run unseen, tick by tick as ever, with no purchases.

use jiff::Zoned;

use super::Career;
use crate::{
    battle::{Event, Playable, Recording, Victim},
    job::{Job, Progress, TICKS_A_SLICE},
    profile::{BattleKind, Settlement},
    record::{Action, Side},
};

/// Runs one floor until it ends or our castle is hit. It changes nothing in the career.
pub(crate) struct FloorSweep(Recording);

impl FloorSweep {
    pub fn new(mut battle: Recording) -> Self {
        // Refused if it has started, or while a tactic is due.
        _ = battle.apply(Action::Start);
        Self(battle)
    }
}

impl Job for FloorSweep {
    type Output = Recording;

    fn work(&mut self) -> Progress {
        let hits_our_castle =
            |event: &Event| matches!(event, Event::Hit { victim: Victim::Castle(Side::Ours), .. });
        for _ in 0..TICKS_A_SLICE {
            if !self.0.is_running() || self.0.step().iter().any(hits_our_castle) {
                return Progress::Done;
            }
        }
        Progress::of(self.0.view().tick(), self.0.view().snapshot().time_limit.0)
    }

    fn output(self) -> Recording {
        self.0
    }
}

/// Where one floor of 扫荡 has left things.
#[derive(Debug, PartialEq)]
pub(crate) enum Swept {
    /// The floor was cleared and settled, and the battle is now the next floor's.
    Cleared(Settlement),
    /// The player is needed: a tactic is due, our castle was hit, or the floor was lost.
    Stopped,
}

impl Career {
    /// Takes the battle that a `FloorSweep` gave back.
    pub fn settle_sweep(&mut self, battle: &mut Recording, now: &Zoned) -> Swept {
        if !battle.outcome().is_some_and(|outcome| outcome.won()) {
            self.keep(battle, true);
            return Swept::Stopped;
        }
        self.observe(now);
        let Some(settlement) = self.settle(battle) else { return Swept::Stopped };
        self.begin(BattleKind::Floor, now).map_or(Swept::Stopped, |next| {
            *battle = next;
            Swept::Cleared(settlement)
        })
    }
}
