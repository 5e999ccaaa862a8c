//! 征战: a campaign of months and orders. It emits a `Clash` for each battle, and accepts the `Outcome`.

mod adviser;
mod aftermath;
mod clash;
mod commandery;
mod economy;
mod forecast;
mod garrisons;
mod governors;
mod ledger;
mod march;
mod month;
mod orders;
mod roads;
mod sight;
mod staff;
mod state;
mod troops;
mod workshops;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use self::{
    clash::Clash,
    commandery::{Commandery, Policy},
    forecast::{CommanderyStat, OrderEffect},
    ledger::{Cause, LedgerEntry, Store},
    march::March,
    month::{MonthReport, News},
    orders::{Order, OrderError, Work},
    sight::Sight,
    staff::{Post, Staff},
    state::{Campaign, MarchingArmy, PLAYER, REBELS, Stage},
    troops::Troops,
};
