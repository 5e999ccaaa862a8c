//! Range checks for `deserialize_with`, so that a RON table and a replay are refused alike, by line.

use std::fmt::Display;

use serde::{Deserialize, Deserializer, de::Error};

pub(crate) const MAX_AMOUNT: f64 = 1e30;

fn within<'de, D: Deserializer<'de>, T: Deserialize<'de> + PartialOrd + Display>(
    deserializer: D,
    least: T,
    most: T,
) -> Result<T, D::Error> {
    let value = T::deserialize(deserializer)?;
    if value >= least && value <= most {
        Ok(value)
    } else {
        Err(D::Error::custom(format!("found {value}, expected a number from {least} to {most}")))
    }
}

/// A stat or a castle's health.
pub(crate) fn amount<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    within(deserializer, 1e-6, MAX_AMOUNT)
}

pub(super) fn positive<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    within(deserializer, 0.001, 100_000.0)
}

pub(super) fn up_to<'de, D: Deserializer<'de>, const MOST: u32>(
    deserializer: D,
) -> Result<f64, D::Error> {
    within(deserializer, 0.0, f64::from(MOST))
}

pub(super) fn count<'de, D: Deserializer<'de>, const LEAST: u32, const MOST: u32>(
    deserializer: D,
) -> Result<u32, D::Error> {
    within(deserializer, LEAST, MOST)
}
