//! The daily puzzle: one battle from the date, the same for everyone.

use jiff::civil::Date;

use super::freeze;
use crate::{
    profile::Lineup,
    record::{Mode, Snapshot},
    rules::random::{Purpose, Stream},
    tables::Tables,
};

/// It borrows one generated stage's region and enemy, and brings a general where that stage expects one.
pub(crate) fn freeze_puzzle(tables: &Tables, date: Date) -> Snapshot {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mut stream = Stream::new(digits.unsigned_abs(), Purpose::Puzzle);
    let first = tables.lessons.last_stage() + 1;
    let stage = first + stream.below(tables.ranked.last_stage.saturating_sub(first) + 1);
    let Lineup { levels: [level, ..], generals } = Lineup::even_with(tables, stage);
    let lineup = Lineup {
        levels: [level.saturating_add(tables.career.puzzle_lead).min(tables.ranked.max_level); 4],
        generals: generals
            .into_values()
            .filter_map(|stars| Some((stream.pick(&tables.content.generals)?.id, stars)))
            .collect(),
    };
    Snapshot {
        mode: Mode::Puzzle,
        reward: 0,
        full_loss_reward_at: None,
        ..freeze(tables, stage, &lineup, stream.seed())
    }
}
