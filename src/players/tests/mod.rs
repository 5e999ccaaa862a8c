//! Tests of the model players.

mod normal;
