//! Traits in battle. At level 1, 刀骑 strikes for 15 at ticks 1, 31, 61 and so on, and a bare soldier for 6 at ticks 1, 39 and 76.

mod any_rows;
mod board;
mod effects;
mod shop;
mod targets;
mod triggers;

use super::{
    arena::{Arena, quiet},
    floors::holding,
};
use crate::{
    battle::{BlowKind, Serial, Victim, state::Life},
    record::{Side, Snapshot},
    rules::damage::Health,
    tables::{Tables, tests::support::Folder},
};

const POST: (f64, f64) = (400.0, 100.0);
/// A place within the bearer's melee range.
const BESIDE: (f64, f64) = (440.0, 100.0);

/// These rows, which belong to `owner` unless they name another. The tactic 甲 does nothing but pay a point.
fn tables_with(owner: &str, rows: &[&str]) -> Tables {
    let rows: Vec<_> = rows.iter().map(|row| format!("owner={owner} {row}")).collect();
    let folder = Folder::small()
        .with("tactics.csv", "name_zh,name_en,stat,operation,value,target,points\n甲,A,,,,,1");
    folder.with_traits(&Vec::from_iter(rows.iter().map(String::as_str))).read().unwrap()
}

/// Whoever holds 骑 bears these rows.
fn riders_with(rows: &[&str]) -> Snapshot {
    Snapshot { content: tables_with("骑", rows).content, ..quiet() }
}

/// A floor on which a tactic with these rows is held.
fn tactic_with(rows: &[&str]) -> Snapshot {
    holding(tables_with("甲", rows).tactics)
}

/// One 刀骑 of ours at `POST`, who bears these rows.
fn bearer_of(rows: &[&str]) -> (Arena, Serial) {
    let mut arena = Arena::of(riders_with(rows));
    let bearer = arena.post(Side::Ours, "刀骑", POST);
    (arena, bearer)
}

impl Arena {
    fn give_health(&mut self, serial: Serial, left: f64, full: f64) {
        let mut health = Health::new(full);
        health.lose(full - left);
        self.entity(serial).insert(Life::new(health));
    }

    /// An enemy who falls to the first blow.
    fn weakling(&mut self, at: (f64, f64)) -> Serial {
        let serial = self.dummy(at);
        self.give_health(serial, 1.0, 1.0);
        serial
    }

    fn left(&self, serial: Serial) -> f64 {
        self.soldier(serial).health.left()
    }

    /// The soldiers whom his traits have hurt with that kind of damage, in order.
    fn hurt(&self, by: Serial, kind: BlowKind) -> Vec<Serial> {
        let soldier =
            |victim| if let Victim::Soldier(serial) = victim { Some(serial) } else { None };
        self.victims(by, kind).into_iter().filter_map(soldier).collect()
    }
}
