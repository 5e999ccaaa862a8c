//! Comparisons that rounding noise cannot decide.

const RELATIVE_NOISE: f64 = 1e-12;

#[inline]
pub(crate) fn at_most(value: f64, limit: f64) -> bool {
    // This is one instruction. `f64::max` is five, to pass over a NaN that fails the comparison anyway.
    let larger = if value.abs() > limit.abs() { value.abs() } else { limit.abs() };
    value <= limit + RELATIVE_NOISE * larger
}

#[inline]
pub(crate) fn below(value: f64, limit: f64) -> bool {
    !at_most(limit, value)
}
