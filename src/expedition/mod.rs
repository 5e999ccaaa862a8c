//! 征战: a campaign of months and orders. It emits a `Clash` for each battle, and accepts the `Outcome`.

mod aftermath;
mod books;
mod clash;
mod commandery;
mod counsel;
mod economy;
mod forecast;
mod garrisons;
mod governors;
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
    books::{Cause, Entry, Store},
    clash::Clash,
    commandery::{Commandery, Policy},
    forecast::Change,
    march::March,
    month::{News, Report},
    orders::{Obstacle, Order, Work},
    sight::Sight,
    staff::{Post, Staff},
    state::{Army, Campaign, PLAYER, REBELS, Stage},
    troops::Troops,
};
