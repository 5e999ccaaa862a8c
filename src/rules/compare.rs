//! Comparisons that rounding noise cannot decide.

const RELATIVE_NOISE: f64 = 1e-12;

pub(crate) fn at_most(value: f64, limit: f64) -> bool {
    value <= limit + RELATIVE_NOISE * value.abs().max(limit.abs())
}

pub(crate) fn below(value: f64, limit: f64) -> bool {
    !at_most(limit, value)
}
