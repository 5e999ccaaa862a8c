//! `veterancy.csv`: the ranks that an army gains from battles.

use crate::tables::{bounds::*, numbers, reader::Reader, sheet::Sheet};

pub(crate) const FILE: &str = "veterancy.csv";
pub(crate) const COLUMNS: [&str; 5] = ["rank", "experience", "attack", "health", "tiring"];
const TOP_RANK: u32 = 99;

numbers! {
    struct Veterancy {
        rank: u32 = "whole",
        experience: u32 = "whole",
        attack: f64 = "positive",
        health: f64 = "positive",
        tiring: f64 = "factor",
    }
}

pub(super) fn read(reader: &Reader) -> Option<Vec<Veterancy>> {
    let sheet = Sheet::open(reader, FILE, &COLUMNS)?;
    let rows = sheet.keyed("rank", |row| {
        let rank = row.key("rank", 0..=TOP_RANK);
        let veterancy = Veterancy {
            rank: rank.unwrap_or(0),
            experience: row.whole("experience", 0..=if rank == Some(0) { 0 } else { 60_000 }),
            attack: row.decimal("attack", 0.01..=100.0),
            health: row.decimal("health", 0.01..=100.0),
            tiring: row.decimal("tiring", 0.0..=100.0),
        };
        Some((rank?, veterancy))
    });
    let ranks = sheet.every("rank", 0..=rows.keys().max().copied().unwrap_or(0), rows)?;
    let rises = ranks.is_sorted_by(|a, b| a.experience < b.experience);
    reader
        .accept(FILE, rises.then_some(ranks).ok_or("expected experience to rise with rank".into()))
}
