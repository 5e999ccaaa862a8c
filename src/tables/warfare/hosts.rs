//! `hosts.csv`: the waves in which a computer's army takes the field, by its grade and type.

use std::fmt;

use super::Arm;
use crate::tables::{
    Choice,
    ai::{BANDS, Budget, Budgets, WHOLE},
    choice,
    reader::Reader,
    sheet::Sheet,
};

pub(crate) const FILE: &str = "hosts.csv";
pub(crate) const COLUMNS: [&str; 6] =
    ["grade", "type", "first_soldiers", "last_soldiers", "first_basics", "last_basics"];

choice!(
    /// 综合战力, from the lowest.
    Grade {
        Levy "levy" "丁",
        Militia "militia" "丙",
        Trained "trained" "次乙",
        Regular "regular" "乙",
        Crack "crack" "次甲",
        Elite "elite" "甲",
    }
);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GradeAndArm(Grade, Arm);

impl fmt::Display for GradeAndArm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of grade {}", self.1, self.0)
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Hosts(Vec<Budgets>);

impl Hosts {
    pub(super) fn read(reader: &Reader) -> Option<Self> {
        let sheet = Sheet::open(reader, FILE, &COLUMNS)?;
        let rows = sheet.keyed("type", |row| {
            let (grade, arm) = (row.pick("grade"), row.pick("type"));
            let [soldiers, basics] = [&COLUMNS[2..4], &COLUMNS[4..]]
                .map(|ends| [0, 1].map(|end| row.decimal(ends[end], 0.0..=50.0)));
            let budgets = std::array::from_fn(|band| {
                let between = |[first, last]: [f64; 2]| {
                    ((first + (last - first) * band as f64 / (BANDS - 1) as f64) * f64::from(WHOLE))
                        .round() as u32
                };
                Budget { soldiers: between(soldiers), basics: between(basics), names: 0 }
            });
            Some((GradeAndArm(grade?, arm?), budgets))
        });
        let keys = Grade::ALL
            .iter()
            .flat_map(|&grade| Arm::ALL.iter().map(move |&arm| GradeAndArm(grade, arm)));
        sheet.every("type", keys, rows).map(Self)
    }

    pub fn of(&self, grade: Grade, arm: Arm) -> Budgets {
        self.0[grade as usize * Arm::ALL.len() + arm as usize]
    }
}
