//! Buying levels with gold. Tracks are in the order 刀弓盾骑.

use super::{Denied, Profile};
use crate::tables::{Tables, training::Levels};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Course {
    /// One level of this track.
    Track(usize),
    /// One level of each that is not at the top.
    AllFour,
    /// The lowest track, again and again, until the gold does not pay for it.
    AsFarAsGoldAllows,
}

impl Profile {
    pub fn can_train(&self, tables: &Tables) -> Result<(), Denied> {
        self.has_won(tables.career.training_wins)
    }

    /// The levels that a course would reach, and its price. `None` if it has nothing to raise. Where the
    /// gold allows no level at all, it is the first that is out of reach.
    pub fn quote(&self, tables: &Tables, course: Course) -> Option<(Levels, u64)> {
        let raise = |(mut levels, price): (Levels, u64), track: usize| {
            let cost = tables.training.row(levels[track]).costs[track]?;
            levels[track] += 1;
            Some((levels, price.saturating_add(cost)))
        };
        let (now, tracks) = ((self.levels, 0), 0..self.levels.len());
        match course {
            Course::Track(track) => raise(now, track),
            Course::AllFour => {
                Some(tracks.fold(now, |so_far, track| raise(so_far, track).unwrap_or(so_far)))
                    .filter(|&after| after != now)
            }
            Course::AsFarAsGoldAllows => {
                let raise_lowest = |&so_far: &(Levels, u64)| {
                    raise(so_far, tracks.clone().min_by_key(|&track| so_far.0[track])?)
                };
                let steps = std::iter::successors(raise_lowest(&now), raise_lowest);
                steps.take_while(|&(_, price)| price <= self.gold).last().or(raise_lowest(&now))
            }
        }
    }

    pub fn can_afford(&self, tables: &Tables, course: Course) -> bool {
        self.quote(tables, course).is_some_and(|(_, price)| price <= self.gold)
    }

    pub fn train(&mut self, tables: &Tables, course: Course) -> Result<(), Denied> {
        self.can_train(tables)?;
        let (levels, price) = self.quote(tables, course).ok_or(Denied::TopLevel)?;
        self.gold = self.gold.checked_sub(price).ok_or(Denied::NoGold)?;
        self.levels = levels;
        Ok(())
    }
}
