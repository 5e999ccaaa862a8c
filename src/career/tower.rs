//! Entering, retiring from and sweeping the tower.

use jiff::Zoned;

use super::{Career, FrozenTowerRun, Notice};
use crate::{
    battle::{Event, Playable, Recording, Victim},
    profile::{BattleKind, Denied, Pending, Settlement},
    record::{Action, Side, Snapshot},
};

pub(super) const FILE: &str = "tower.ron";

/// Where one floor of 扫荡 has left things.
#[derive(Debug, PartialEq)]
pub(crate) enum Swept {
    /// The floor was cleared and settled, and the battle is now the next floor's.
    Cleared(Settlement),
    /// The player is needed: a tactic is due, our castle was hit, or the floor was lost.
    Stopped,
}

impl Career {
    /// Uses one of today's entries, and freezes the whole run.
    pub fn enter_tower(&mut self, now: &Zoned) -> Result<(), Denied> {
        self.observe(now);
        let mut entered = self.profile.clone();
        let (number, seed) = entered.enter_tower(&self.tables)?;
        let frozen_run = FrozenTowerRun::freeze(&self.tables, &entered.lineup(), number, seed);
        // As with a battle's log, a kill between the two writes leaves no charge.
        self.pending_writes.write(&mut *self.saves.disk, FILE, &frozen_run);
        self.frozen_run = Some(frozen_run);
        self.change(|profile, _| *profile = entered);
        Ok(())
    }

    pub fn retire(&mut self) -> Result<(), Denied> {
        self.change(|profile, _| profile.retire())
    }

    /// Whether nothing has happened on this floor, so that it would begin just the same another time.
    pub fn can_step_out(&self, battle: &Recording) -> bool {
        let untouched =
            |pending: &Pending| pending.bout == BattleKind::Floor && pending.aids.is_empty();
        battle.log().is_empty() && self.profile.pending.as_ref().is_some_and(untouched)
    }

    /// Leaves such a floor for later. The run stays.
    pub fn step_out(&mut self, battle: &Recording) {
        if self.can_step_out(battle) {
            self.change(|profile, _| profile.abandon());
        }
    }

    /// The frozen rules of the run in progress.
    pub fn frozen_run(&self) -> Option<&FrozenTowerRun> {
        let run = self.profile.tower.run.as_ref()?;
        self.frozen_run.as_ref().filter(|frozen_run| frozen_run.number == run.number)
    }

    pub(super) fn next_floor(&self) -> Option<Snapshot> {
        let run = self.profile.tower.run.as_ref()?;
        Some(self.frozen_run()?.floor(run.floor, run.carry.as_ref()))
    }

    /// A run whose frozen rules are gone is dropped, and its entry given back.
    pub(super) fn continue_run(&mut self, frozen_run: Option<FrozenTowerRun>) {
        if self.profile.tower.run.is_none() {
            return;
        }
        self.frozen_run = frozen_run;
        if self.next_floor().is_none_or(|floor| floor.check().is_err()) {
            self.change(|profile, _| {
                profile.pending.take_if(|pending| pending.bout == BattleKind::Floor);
                profile.abandon_run();
            });
            self.notices.push(Notice::RunLost);
        }
    }

    /// 扫荡: runs the floor unseen, tick by tick as ever, with no purchases.
    pub fn sweep(&mut self, battle: &mut Recording, now: &Zoned) -> Swept {
        if !battle.view().has_started() && battle.apply(Action::Start).is_err() {
            return Swept::Stopped;
        }
        let hits_our_castle =
            |event: &Event| matches!(event, Event::Hit { victim: Victim::Castle(Side::Ours), .. });
        while battle.is_running() && !battle.step().iter().any(hits_our_castle) {}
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
