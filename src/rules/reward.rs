//! The gold that a natural loss pays.

use crate::tables::ticks::Ticks;

pub(crate) fn loss_reward(reward: u64, ticks: u32, full_at: Ticks) -> u64 {
    (u128::from(reward) * u128::from(ticks.min(full_at.0)) / u128::from(full_at.0)) as u64
}
