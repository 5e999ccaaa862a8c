//! Tests of the model players.

mod any_tables;
mod normal;
mod reading;
mod worth;
