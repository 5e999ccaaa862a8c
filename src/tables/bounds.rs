//! Range checks for `deserialize_with`, so that a RON table and a replay are refused alike, by line.

use serde::{
    Deserialize, Deserializer,
    de::{Error, IntoDeserializer},
};

pub(crate) const MAX_AMOUNT: f64 = 1e30;

fn within<'de, D: Deserializer<'de>>(
    deserializer: D,
    least: f64,
    most: f64,
) -> Result<f64, D::Error> {
    let value = f64::deserialize(deserializer)?;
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

pub(crate) fn positive<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    within(deserializer, 0.001, 100_000.0)
}

pub(crate) fn up_to<'de, D: Deserializer<'de>, const MOST: u32>(
    deserializer: D,
) -> Result<f64, D::Error> {
    within(deserializer, 0.0, f64::from(MOST))
}

pub(crate) fn count<'de, D: Deserializer<'de>, const LEAST: u32, const MOST: u32>(
    deserializer: D,
) -> Result<u32, D::Error> {
    // Read as a decimal, or the error for 1.2 would say that it found 1.
    let value = f64::deserialize(deserializer)?;
    if value.fract() == 0.0 && (f64::from(LEAST)..=f64::from(MOST)).contains(&value) {
        Ok(value as u32)
    } else {
        Err(D::Error::custom(format!(
            "found {value}, expected a whole number from {LEAST} to {MOST}"
        )))
    }
}

pub(crate) fn share<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    within(deserializer, 0.0, 1.0)
}

pub(crate) fn factor<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    within(deserializer, 0.0, 100.0)
}

pub(crate) fn percent<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    count::<D, 0, 100>(deserializer)
}

/// Small enough that no sum or product of two overflows.
pub(crate) fn whole<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    count::<D, 0, 60_000>(deserializer)
}

pub(crate) fn each_positive<'de, D: Deserializer<'de>, T: Deserialize<'de> + AsRef<[f64]>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let values = T::deserialize(deserializer)?;
    for &value in values.as_ref() {
        positive(value.into_deserializer()).map_err(|error: D::Error| error)?;
    }
    Ok(values)
}
