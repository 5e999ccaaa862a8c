//! 征战: a campaign of months and orders. It emits a `Clash` for each battle, and accepts the `Outcome`.

mod aftermath;
mod books;
mod clash;
mod counsel;
mod economy;
mod forecast;
mod governors;
mod march;
mod month;
mod orders;
mod sight;
mod staff;
mod state;
mod troops;
mod workshops;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use self::{
    books::{Cause, Entry, Store},
    clash::Clash,
    forecast::Change,
    march::March,
    month::{News, Report},
    orders::{Obstacle, Order, Work},
    sight::Sight,
    staff::{Post, Staff},
    state::{Army, Campaign, Commandery, PLAYER, Policy, REBELS, Stage},
    troops::Troops,
};
