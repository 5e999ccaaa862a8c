//! What the plots show.

use crate::{
    client::text::{TextKey, key},
    lab::curves::{economy, floor_pressure, stage_pressure},
    tables::{
        Tables,
        ai::{BANDS, Budget, WHOLE},
    },
};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum ChartTopic {
    #[default]
    Training,
    Economy,
    Budgets,
    Pressure,
}

type Points = Vec<[f64; 2]>;

/// Its title and the names of its curves are keys of the translations.
pub(super) struct Chart {
    pub title: TextKey,
    pub logarithmic: bool,
    pub by_stage: bool,
    pub curves: Vec<(TextKey, Points)>,
}

impl Chart {
    /// A logarithmic scale has no place for 0.
    pub fn scaled(&self, points: &Points) -> Points {
        let scaled = points.iter().map(|&[x, y]| [x, if self.logarithmic { y.log10() } else { y }]);
        scaled.filter(|[_, y]| y.is_finite()).collect()
    }
}

/// Numbered from 1.
fn series<T>(rows: &[T], value: impl Fn(&T) -> f64) -> Points {
    (1..).zip(rows).map(|(number, row): (u32, _)| [number.into(), value(row)]).collect()
}

pub(super) fn charts(tables: &Tables, topic: ChartTopic, stage: u32) -> [Chart; 2] {
    let chart = |title, logarithmic, by_stage, curves: &[_]| Chart {
        title,
        logarithmic,
        by_stage,
        curves: curves.into(),
    };
    match topic {
        ChartTopic::Training => {
            let (rows, tracks) = (
                tables.training.rows(),
                [
                    (0, key!("ed-blade")),
                    (1, key!("ed-bow")),
                    (2, key!("ed-shield")),
                    (3, key!("ed-horse")),
                ],
            );
            let stats = tracks.map(|(track, key)| (key, series(rows, |row| row.stats[track])));
            let costs = tracks.map(|(track, key)| {
                (key, series(rows, |row| row.costs[track].unwrap_or(0) as f64))
            });
            [
                chart(key!("ed-chart-stats"), true, false, &stats),
                chart(key!("ed-chart-costs"), true, false, &costs),
            ]
        }
        ChartTopic::Economy => {
            let rows = economy(tables);
            let gold = [
                (key!("ed-cost"), series(&rows, |row| row.cost as f64)),
                (key!("ed-income"), series(&rows, |row| row.income as f64)),
            ];
            let priced = rows.iter().filter(|row| row.cost > 0);
            let cover =
                priced.map(|row| [row.stage.into(), row.income as f64 / row.cost as f64]).collect();
            [
                chart(key!("ed-chart-gold"), true, true, &gold),
                chart(key!("ed-chart-cover"), false, true, &[(key!("ed-cover"), cover)]),
            ]
        }
        ChartTopic::Budgets => {
            let budgets = |group| tables.ai.group(group).copied().unwrap_or_default();
            let parts: [(_, fn(&Budget) -> u32); 3] = [
                (key!("ed-soldiers"), |budget| budget.soldiers),
                (key!("ed-basics"), |budget| budget.basics),
                (key!("ed-names"), |budget| budget.names),
            ];
            let whole = |millionths: u32| f64::from(millionths) / f64::from(WHOLE);
            let means = parts.map(|(key, part)| {
                let mean = |group| {
                    budgets(group).iter().map(|budget| whole(part(budget))).sum::<f64>()
                        / BANDS as f64
                };
                (key, series(tables.difficulty.rows(), |row| mean(row.ai_group)))
            });
            let own = budgets(tables.difficulty.row(stage).ai_group);
            let bands = parts.map(|(key, part)| {
                (
                    key,
                    (0..)
                        .zip(&own)
                        .map(|(band, budget): (u32, _)| [band.into(), whole(part(budget))])
                        .collect(),
                )
            });
            [
                chart(key!("ed-chart-budgets"), false, true, &means),
                chart(key!("ed-chart-bands"), false, false, &bands),
            ]
        }
        ChartTopic::Pressure => {
            let (stages, floors) = (stage_pressure(tables), floor_pressure(tables));
            let by_stage = [
                (key!("ed-health"), series(&stages, |row| row.health)),
                (key!("ed-damage"), series(&stages, |row| row.damage)),
            ];
            let by_floor = [
                (key!("ed-health"), series(&floors, |row| row.health)),
                (key!("ed-damage"), series(&floors, |row| row.damage)),
            ];
            [
                chart(key!("ed-chart-stages"), true, true, &by_stage),
                chart(key!("ed-chart-floors"), true, false, &by_floor),
            ]
        }
    }
}
