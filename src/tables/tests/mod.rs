//! Tests of the table reader. `support` also serves the tests of every module below this one.

mod documents;
mod errors;
mod expedition;
mod forms;
mod numbers;
mod ron_files;
mod shipped;
mod slips;
pub(crate) mod support;
mod tactics;
mod tower;
mod warfare;
