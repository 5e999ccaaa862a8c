//! `clips.ron`: the small battles that the tactics lessons show.

use serde::Deserialize;

use super::{
    lessons::{ScriptedWave, check_script},
    map::Map,
    reader::Reader,
    ticks::Ticks,
};

pub(crate) const FILE: &str = "clips.ron";

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Clip {
    pub name: String,
    pub from: Ticks,
    pub map: Map,
    pub waves: Vec<ScriptedWave>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Clips(Vec<Clip>);

impl Clips {
    pub(super) fn read(reader: &Reader) -> Option<Self> {
        let clips: Vec<Clip> = reader.ron(FILE)?;
        if clips.is_empty() {
            return reader.accept(FILE, Err("expected at least one clip".into()));
        }
        for clip in &clips {
            reader.accept(
                FILE,
                check_script(&clip.waves).map_err(|fault| format!("{}: {fault}", clip.name)),
            );
        }
        Some(Self(clips))
    }

    /// The clips take turns.
    pub fn turn(&self, turn: u32) -> &Clip {
        &self.0[turn as usize % self.0.len()]
    }
}
