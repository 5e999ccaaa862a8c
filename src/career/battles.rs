//! A battle from its charge to its settlement, and the log that lets it survive a kill.

use jiff::Zoned;

use super::{Career, Notice, freeze, freeze_puzzle, freeze_skirmish, freeze_trial};
use crate::{
    battle::{Battle, Playable, Recording},
    profile::{Aid, BattleKind, Denied, Settlement},
    record::{Action, BattleLog, FileError, Side, Snapshot, stored},
    tables::ticks::TICKS_PER_SECOND,
};

pub(super) const LOG: &str = "battle.ron";
/// A frame can run one more simulated second, and a kill may lose five.
const LOG_EVERY: u32 = 3 * TICKS_PER_SECOND;

#[derive(Default)]
pub(super) struct Journal {
    /// Of the battle last begun or resumed, so that an earlier one is not taken for it.
    seed: Option<u64>,
    /// The tick and the number of actions last logged.
    logged: (u32, usize),
}

impl Journal {
    fn follow(&mut self, battle: &Battle) {
        self.seed = Some(battle.view().snapshot().seed);
        self.logged = (battle.view().tick(), battle.log().len());
    }

    fn follows(&self, battle: &Battle) -> bool {
        self.seed == Some(battle.view().snapshot().seed)
    }
}

impl Career {
    fn log(&mut self, number: u32, battle: &Battle) {
        let view = battle.view();
        let log = BattleLog::new(
            number,
            view.snapshot().clone(),
            battle.log().to_vec(),
            view.tick(),
            battle.hash(),
        );
        self.journal.follow(battle);
        self.pending_writes.write(&mut *self.saves.disk, LOG, &log);
    }

    /// Charges the stamina and freezes the battle. Each attempt has a new seed.
    pub fn begin(&mut self, bout: BattleKind, now: &Zoned) -> Result<Recording, Denied> {
        self.begin_seeded(bout, now, None)
    }

    pub fn begin_seeded(
        &mut self,
        bout: BattleKind,
        now: &Zoned,
        seed: Option<u64>,
    ) -> Result<Recording, Denied> {
        self.observe(now);
        let mut charged = self.profile.clone();
        let (number, own_seed) = charged.begin(&self.tables, bout)?;
        // Stamina starts to return from now.
        charged.observe(&self.tables, now);
        let (tables, seed) = (&*self.tables, seed.unwrap_or(own_seed));
        let battle = Recording::new(match bout {
            BattleKind::Ranked => freeze(tables, charged.stage(), &charged.lineup(), seed),
            BattleKind::Practice(stage) => freeze(tables, stage, &charged.lineup(), seed),
            BattleKind::Trial(general) => {
                freeze_trial(tables, general, seed).ok_or(Denied::NotOwned)?
            }
            BattleKind::Puzzle(date) => freeze_puzzle(tables, date),
            BattleKind::Skirmish(terms) => {
                let veterancy = charged.drills.veterancy(tables, terms.ours);
                freeze_skirmish(
                    tables,
                    terms,
                    veterancy,
                    charged.arts.armed(tables, terms.leader(tables)),
                    seed,
                )
            }
            BattleKind::Expedition => {
                let is_ours = |battle: &Snapshot| {
                    battle
                        .engagement()
                        .and_then(|each| each.host(Side::Ours))
                        .is_some_and(|host| host.waves.is_none())
                };
                self.next_clash().filter(is_ours).ok_or(Denied::NoRun)?
            }
            BattleKind::Floor => self.next_floor().ok_or(Denied::NoRun)?,
        });
        // The log goes first: a kill between the two writes leaves no charge.
        self.log(number, &battle);
        self.change(|profile, _| *profile = charged);
        Ok(battle)
    }

    /// Gives the battle any aid that it is owed, and logs it after an action or a few seconds, and at its
    /// end. `resting` says that it is paused, so that the log should be exact.
    pub fn keep(&mut self, battle: &mut Recording, resting: bool) {
        let pending = self.profile.pending.as_ref().filter(|_| self.journal.follows(battle));
        let Some(pending) = pending else { return };
        let given = battle
            .log()
            .iter()
            .filter(|(_, action)| matches!(action, Action::Supply { .. } | Action::FreeReroll));
        for aid in pending.aids.iter().skip(given.count()) {
            let action = match aid {
                Aid::Points => Action::Supply { points: self.tables.career.videos.points },
                Aid::Reroll => Action::FreeReroll,
            };
            // Refused only once the battle is over.
            _ = battle.apply(action);
        }
        let (logged_tick, logged_actions) = self.journal.logged;
        let allowed_lag = if resting || battle.is_over() { 0 } else { LOG_EVERY };
        if battle.log().len() != logged_actions || battle.view().tick() > logged_tick + allowed_lag
        {
            self.log(pending.number, battle);
        }
    }

    /// `None` if no battle is pending, or its log is missing or damaged.
    pub(super) fn unfinished_battle(&self) -> Result<Option<BattleLog>, FileError> {
        let disk = &*self.saves.disk;
        if self.profile.pending.is_none()
            || !(self.pending_writes.is_waiting(LOG) || disk.exists(LOG))
        {
            return Ok(None);
        }
        stored::unless_damaged(
            self.pending_writes.read(disk, LOG).and_then(|text| BattleLog::parse(&text)),
        )
    }

    /// The battle that a kill cut off. One that cannot be replayed is dropped and its stamina refunded.
    pub fn resume(&mut self) -> Option<Recording> {
        let number = self.profile.pending.as_ref()?.number;
        let log = self.unfinished_battle().ok().flatten().filter(|log| log.number == number);
        let resumed = |log: BattleLog| {
            if log.snapshot.rules.version == self.tables.battle.version {
                Recording::resumed(&log).ok()
            } else {
                Some(Recording::carried_over(&log))
            }
        };
        match log.and_then(resumed) {
            Some(mut battle) => {
                self.journal.follow(&battle);
                self.keep(&mut battle, true);
                Some(battle)
            }
            None => {
                let refund = self.change(|profile, _| profile.abandon());
                self.notices.push(Notice::BattleLost { refund });
                None
            }
        }
    }

    /// `None` if the battle is not over, or has been settled already.
    pub fn settle(&mut self, battle: &mut Recording) -> Option<Settlement> {
        let outcome = battle.outcome().filter(|_| self.journal.follows(battle))?;
        // With the end in the log, a kill before the next write settles the same way on the next launch.
        self.keep(battle, true);
        let earned = outcome.reward(battle.view().snapshot());
        let won = outcome.won();
        let next_floor = outcome
            .carry
            .clone()
            .filter(|_| won)
            .zip(self.frozen_run())
            .map(|(carry, frozen_run)| frozen_run.rest(carry));
        self.change(|profile, tables| {
            let mut settlement = profile.settle(tables, won, earned, next_floor)?;
            match settlement.bout {
                BattleKind::Puzzle(date) if won => profile.day.solve_puzzle(date, outcome.ticks),
                BattleKind::Expedition => {
                    settlement.insight = profile.settle_clash(tables, &outcome)
                }
                BattleKind::Skirmish(terms) if outcome.was_fought() => {
                    settlement.experience = tables.warfare.skirmish.experience.of(won);
                    settlement.insight = tables.forge.rules.insight.skirmish.of(won);
                    profile.drills.gain(terms.ours, settlement.experience);
                    profile.arts.earn(settlement.insight);
                }
                _ => {}
            }
            Some(settlement)
        })
    }
}
