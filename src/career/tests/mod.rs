//! Tests of the account, through the calls that the screens use.

mod aids;
mod clocks;
mod damaged_saves;
mod disks;
mod edited_tables;
mod folder;
mod kills;
mod lessons;
mod long_run;
mod mutations;
mod old_saves;
mod progress;
mod recruiting;
mod resume;
mod rewards;
mod stages;
mod stamina;
mod support;
mod training;
mod transfer;
mod tutorial;
mod videos;
