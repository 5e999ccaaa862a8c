//! The authored boards, found in their RON files so that one can be redrawn with the rest of the text untouched.

use std::ops::Range;

use ron::value::RawValue;
use serde::{Deserialize, Deserializer};

use crate::tables::{
    clips,
    grid::{Cell, Direction, Gate},
    lessons,
    map::{Drawing, Map, Terrain, Tile},
    ron_text::{Part, body, field, parts, span},
    trials,
};

pub(super) const FILES: [&str; 3] = [lessons::FILE, trials::FILE, clips::FILE];

pub(super) struct AuthoredBoard {
    pub owner: BoardOwner,
    pub map: Map,
    rows: Range<usize>,
    walls: Option<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum BoardOwner {
    Stage(u32),
    /// A trial or a clip.
    Named(String),
}

impl std::fmt::Display for BoardOwner {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Stage(stage) => stage.fmt(f),
            Self::Named(name) => name.fmt(f),
        }
    }
}

/// A lesson, a trial or a clip.
#[derive(Deserialize)]
struct BoardEntry<'a> {
    #[serde(default)]
    stage: u32,
    #[serde(default)]
    name: String,
    #[serde(borrow)]
    map: &'a RawValue,
}

#[derive(Deserialize)]
struct Fields<'a> {
    #[serde(borrow)]
    rows: &'a RawValue,
    #[serde(default, borrow, deserialize_with = "present")]
    walls: Option<&'a RawValue>,
}

fn present<'a, D: Deserializer<'a>>(value: D) -> Result<Option<&'a RawValue>, D::Error> {
    Deserialize::deserialize(value).map(Some)
}

/// Empty for a text that does not parse; a map that cannot be read is left out.
pub(super) fn boards(file: &str, text: &str) -> Vec<AuthoredBoard> {
    let listed = || ron::from_str::<Vec<BoardEntry>>(text).into_iter().flatten();
    let entries: Vec<_> = match file {
        lessons::FILE => {
            listed().map(|entry| (BoardOwner::Stage(entry.stage), entry.map)).collect()
        }
        clips::FILE => listed().map(|entry| (BoardOwner::Named(entry.name), entry.map)).collect(),
        _ => {
            let trials = body(text).ok().and_then(|file| field(file, "trials"));
            let trial = |Part { key, value }| {
                Some((
                    BoardOwner::Named(key?.trim_matches('"').into()),
                    ron::from_str::<BoardEntry>(value).ok()?.map,
                ))
            };
            parts(trials.unwrap_or_default()).into_iter().filter_map(trial).collect()
        }
    };
    let span = |value: &RawValue| span(text, value.trim().get_ron());
    let board = |(owner, map): (BoardOwner, &RawValue)| {
        let fields: Fields = map.into_rust().ok()?;
        Some(AuthoredBoard {
            owner,
            map: map.into_rust().ok()?,
            rows: span(fields.rows),
            walls: fields.walls.map(span),
        })
    };
    entries.into_iter().filter_map(board).collect()
}

impl AuthoredBoard {
    /// `text`, which this board was found in, with `map` in its place.
    pub fn redrawn(&self, text: &str, map: &Map) -> String {
        let Drawing { rows, walls } = map.clone().into();
        let mut changes = Vec::new();
        if (map.terrain, map.laid) != (self.map.terrain, self.map.laid) {
            changes.push((self.rows.clone(), format!("{rows:?}")));
        }
        if walls != self.map.walls {
            changes.push(match &self.walls {
                Some(span) => (span.clone(), format!("{walls:?}")),
                None => (self.rows.end..self.rows.end, format!(", walls: {walls:?}")),
            });
        }
        changes.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        let mut text = text.to_owned();
        changes.into_iter().for_each(|(span, new)| text.replace_range(span, &new));
        text
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Brush {
    Terrain(Terrain),
    Tile(Tile),
}

impl Brush {
    /// Keeps the map one that can be written: one camp, in the bottom row, and no tile on rock.
    pub fn paint(self, map: &mut Map, cell: Cell) {
        let at = cell.index();
        match self {
            _ if cell == map.camp => {}
            Self::Terrain(Terrain::Camp) if !map.grid.is_on_edge(cell, Direction::South) => {}
            Self::Terrain(terrain) => {
                if terrain == Terrain::Camp {
                    map.terrain[std::mem::replace(&mut map.camp, cell).index()] = Terrain::Open;
                }
                map.terrain[at] = terrain;
                map.laid[at] = map.laid[at].filter(|_| terrain == Terrain::Drill);
            }
            Self::Tile(tile) => {
                map.laid[at] = Some(tile).filter(|_| map.terrain(cell).takes(tile.shape))
            }
        }
    }
}

pub(super) fn toggle_wall(map: &mut Map, gate: Gate) {
    let walled = |each: &Gate| map.walls.contains(each) != (*each == gate);
    map.walls = map.grid.gates().filter(walled).collect();
}
