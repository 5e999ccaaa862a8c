//! The account: what a player brings to a battle.

mod lineup;

pub(crate) use lineup::Lineup;
