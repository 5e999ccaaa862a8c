//! 自创武学: an art from a split of points, its improvement, and the search for a good one.

mod art;
mod creation;
mod odds;
mod split;
mod xorshift;

#[cfg(test)]
mod tests;

pub(crate) use self::{
    art::{Art, Form, Locks},
    creation::{Creation, Query, create, search},
    odds::{Spread, Wish, odds},
    split::Split,
};
