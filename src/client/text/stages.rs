//! Commanders and rules of ground in words, with the tables' own numbers.

use super::{key_of, localization::Localization, text_key::key};
use crate::tables::{
    Tables,
    commanders::Commander,
    grounds::{GroundEffect, GroundRule},
    ticks::seconds,
};

impl Localization {
    pub fn commander<'a>(&self, commander: &'a Commander) -> &'a str {
        self.named(&commander.name_zh, &commander.name_en)
    }

    /// His name and his kind of army.
    pub fn foe(&self, commander: &Commander) -> String {
        format!("{} · {}", self.commander(commander), self.get(key_of::shape(commander.army)))
    }

    pub fn ground<'a>(&self, rule: &'a GroundRule) -> &'a str {
        self.named(&rule.name_zh, &rule.name_en)
    }

    /// Its name, what it does, and what to do about it.
    pub fn about_ground(&self, tables: &Tables, rule: &GroundRule) -> String {
        let usual = &tables.battle.field;
        let mut key = key_of::about_ground(rule.effect);
        let [first, second] = match rule.effect {
            GroundEffect::River | GroundEffect::Wind { .. } => Default::default(),
            GroundEffect::Workshop(glyph) => [self.glyph(&tables.content, glyph), String::new()],
            GroundEffect::Board { columns, rows } => [columns, rows].map(|size| size.to_string()),
            GroundEffect::Flood { every } => self.figures([seconds(every.0), 0.0]),
            GroundEffect::Field { length } => {
                if length < usual.length {
                    key = key!("about-ground-short");
                }
                self.figures([length, usual.length])
            }
            GroundEffect::Woods { sight, .. } | GroundEffect::Fog { sight } => {
                self.figures([sight, 0.0])
            }
            GroundEffect::Marsh { pace, .. } => self.figures([pace * 100.0, 0.0]),
            GroundEffect::Fire { every, lasts, .. } => {
                self.figures([every, lasts].map(|time| seconds(time.0)))
            }
        };
        self.with(key, &[("name", &self.ground(rule)), ("first", &first), ("second", &second)])
    }

    fn figures(&self, values: [f64; 2]) -> [String; 2] {
        values.map(|value| self.precise(value))
    }
}
