//! Tests of what the screens read from a profile. What changes one is tested in `career`.

mod standing;
