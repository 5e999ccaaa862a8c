//! `yizi-lab`: batch runs, statistics and checks. Everything but `cli` returns data and prints nothing.

mod check;
mod cli;
pub(crate) mod inspect;
mod sim;
mod statistics;
mod tower;
mod workload;

pub use cli::run;
pub use workload::Workload;
