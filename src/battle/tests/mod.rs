//! Tests of the running battle.

mod arena;
mod building;
mod camp;
mod castles;
mod cleave;
mod enemy_waves;
mod hash;
mod hits;
mod ledger;
mod marching;
mod opening_hand;
mod pierce;
mod replays;
mod scripts;
mod shop;
mod stun;
mod timers;
