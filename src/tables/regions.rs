//! `regions.csv`: the lands whose maps come from the seed.

use super::{
    grid::{COLUMNS, ROWS},
    lessons::Lessons,
    outline::Outline,
    ranked::{MAX_ROWS, RankedRules},
    reader::Reader,
    shape::Shape,
    sheet::{Row, Sheet},
};

pub(crate) const FILE: &str = "regions.csv";
pub(super) const HEADERS: [&str; 9] = [
    "first_stage",
    "name_zh",
    "name_en",
    "rocks",
    "drills",
    "walls",
    "camp_shift",
    "laid",
    "backdrop",
];
pub(crate) const BACKDROPS: u32 = 16;
const MAX_LAID: usize = 4;

#[derive(Debug, PartialEq)]
pub(crate) struct Region {
    pub first_stage: u32,
    pub name_zh: String,
    pub name_en: String,
    pub board: Outline,
    pub rocks: u32,
    pub drills: u32,
    pub walls: u32,
    /// How many columns from the middle the camp may stand.
    pub camp_shift: u32,
    /// Sets of spare tiles; a map starts with one set.
    pub laid: Vec<Vec<Shape>>,
    pub backdrop: u32,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Regions(Vec<Region>);

impl Regions {
    pub(super) fn read(
        reader: &Reader,
        lessons: Option<&Lessons>,
        ranked: Option<&RankedRules>,
    ) -> Option<Self> {
        let sheet = Sheet::open_with(reader, FILE, &HEADERS, &["board"])?;
        let usual = ranked.map(|ranked| ranked.board.clone()).unwrap_or_default();
        let rows = sheet.keyed("first_stage", |row| {
            let first_stage = row.key("first_stage", 1..=MAX_ROWS);
            let board = own_board(row).unwrap_or_else(|| usual.clone());
            let region = Region {
                first_stage: first_stage.unwrap_or(0),
                name_zh: row.name("name_zh"),
                name_en: row.name("name_en"),
                rocks: row.whole("rocks", 0..=6),
                drills: row.whole("drills", 0..=4),
                walls: row.whole("walls", 0..=10),
                camp_shift: row.whole("camp_shift", 0..=board.widest_shift()),
                board,
                laid: patterns(row),
                backdrop: row.whole("backdrop", 0..=BACKDROPS - 1),
            };
            Some((first_stage?, region))
        });
        let first_generated = lessons?.last_stage() + 1;
        if rows.keys().next().is_none_or(|&first| first > first_generated) {
            return reader
                .accept(FILE, Err(format!("missing a region with first_stage {first_generated}")));
        }
        Some(Self(rows.into_values().collect()))
    }

    pub fn rows(&self) -> &[Region] {
        &self.0
    }

    /// The region of a stage; the first one for stages before it.
    pub fn of(&self, stage: u32) -> &Region {
        &self.0[self.0.partition_point(|region| region.first_stage <= stage).saturating_sub(1)]
    }
}

fn own_board(row: &Row) -> Option<Outline> {
    let text = Some(row.text("board")).filter(|text| !text.is_empty())?;
    let expected =
        || format!("{}; at most {} columns and {} rows", Outline::FORM, COLUMNS.end(), ROWS.end());
    text.to_owned().try_into().map_err(|_| row.reject("board", expected())).ok()
}

fn patterns(row: &Row) -> Vec<Vec<Shape>> {
    let pattern = |text: &str| {
        let shapes: Vec<_> = text.chars().map(Shape::try_from).collect::<Result<_, _>>().ok()?;
        (shapes.len() <= MAX_LAID).then_some(shapes)
    };
    row.text("laid").split_whitespace().map(pattern).collect::<Option<_>>().unwrap_or_else(|| {
        row.reject(
            "laid",
            format!("sets of up to {MAX_LAID} tile shapes with spaces between, like ┬ ┌┐"),
        );
        Vec::new()
    })
}
