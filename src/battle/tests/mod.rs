//! Tests of the running battle.

mod arena;
mod building;
mod camp;
mod carry_over;
mod castles;
mod cleave;
mod elites;
mod enemy_waves;
mod floors;
mod hash;
mod hits;
mod ledger;
mod marching;
mod opening_hand;
mod pierce;
mod pressure;
mod replays;
mod scripts;
mod shop;
mod stun;
mod tactic_choice;
mod tactic_effects;
mod timers;
mod trials;
mod warfare;
