//! What each chart of the report shows.

use super::chart::{GOLD, INDIGO, JADE, Series, SeriesStyle, VERMILION};
use crate::{
    lab::{
        curves::{economy, floor_pressure, stage_pressure},
        sim::StageResult,
        target_survey::Survey,
    },
    record::Ending,
    tables::{Tables, targets::StageTarget},
};

pub(super) struct Section {
    pub title: &'static str,
    pub about: &'static str,
    pub x_label: &'static str,
    pub y_label: &'static str,
    pub is_logarithmic: bool,
    pub series: Vec<Series>,
}

fn by_stage(
    title: &'static str,
    about: &'static str,
    y_label: &'static str,
    series: Vec<Series>,
) -> Section {
    Section { title, about, x_label: "stage", y_label, is_logarithmic: false, series }
}

fn line<T>(rows: &[T], point: impl Fn(&T) -> (u32, f64)) -> SeriesStyle {
    SeriesStyle::Line(rows.iter().map(point).collect())
}

pub(super) fn all(tables: &Tables, survey: &Survey) -> Vec<Section> {
    battles(tables, survey)
        .into_iter()
        .chain(curves(tables))
        .chain(campaign(tables, survey))
        .collect()
}

fn battles(tables: &Tables, survey: &Survey) -> [Section; 4] {
    let [low, mid, high] = &survey.stages;
    let band = |span: fn(&StageTarget) -> [f64; 2]| {
        Series(
            "target",
            JADE,
            SeriesStyle::Band(
                tables
                    .targets
                    .stages
                    .iter()
                    .map(|(&stage, target)| (stage, span(target)))
                    .collect(),
            ),
        )
    };
    let dots = |results: &[StageResult], value: &dyn Fn(&StageResult) -> Option<f64>| {
        SeriesStyle::Dots(
            results.iter().filter_map(|result| Some((result.stage, value(result)?))).collect(),
        )
    };
    let rate = |result: &StageResult| Some(result.win_rate * 100.0);
    let lost = |ending| {
        line(mid, move |result| {
            (result.stage, 100.0 * f64::from(result.loss_reasons[&ending]) / f64::from(result.runs))
        })
    };
    [
        by_stage(
            "Win rate",
            "The normal player at mid training, with 95% intervals.",
            "% won",
            vec![
                band(|target| [target.win_rate.start() * 100.0, target.win_rate.end() * 100.0]),
                Series(
                    "",
                    INDIGO,
                    SeriesStyle::Whiskers(
                        mid.iter()
                            .map(|result| {
                                (result.stage, result.win_rate_ci95.map(|share| share * 100.0))
                            })
                            .collect(),
                    ),
                ),
                Series("win rate", INDIGO, dots(mid, &rate)),
                Series(
                    "missed",
                    VERMILION,
                    dots(mid, &|result| rate(result).filter(|_| !result.missed.is_empty())),
                ),
            ],
        ),
        by_stage(
            "Durations",
            "Medians, in simulated seconds.",
            "seconds",
            vec![
                band(|target| [*target.win_seconds.start(), *target.win_seconds.end()]),
                Series("win", INDIGO, dots(mid, &|result| result.median_win_s)),
                Series("loss", GOLD, dots(mid, &|result| result.median_loss_s)),
            ],
        ),
        by_stage(
            "Loss reasons",
            "As a share of all battles.",
            "% of battles",
            vec![
                Series("castle fell", VERMILION, lost(Ending::CastleFell)),
                Series("out of time", INDIGO, lost(Ending::OutOfTime)),
            ],
        ),
        by_stage(
            "Low, mid and high training",
            "Low and high have a quarter of the battles, so they scatter more.",
            "% won",
            vec![
                Series("low", VERMILION, dots(low, &rate)),
                Series("mid", INDIGO, line(mid, |result| (result.stage, result.win_rate * 100.0))),
                Series("high", JADE, dots(high, &rate)),
            ],
        ),
    ]
}

fn curves(tables: &Tables) -> [Section; 3] {
    let (stages, floors, ledgers) =
        (stage_pressure(tables), floor_pressure(tables), economy(tables));
    let anchors = tables
        .tower
        .anchors
        .iter()
        .flat_map(|anchor| [(anchor.floor, anchor.health), (anchor.floor, anchor.damage)]);
    [
        by_stage(
            "Pressure by stage",
            "What the enemy brings each second.",
            "a second",
            vec![
                Series("health", INDIGO, line(&stages, |row| (row.stage, row.health))),
                Series("damage a second", VERMILION, line(&stages, |row| (row.stage, row.damage))),
            ],
        ),
        Section {
            x_label: "floor",
            ..by_stage(
                "Pressure by floor",
                "Each template is scaled to meet the anchors.",
                "a second",
                vec![
                    Series("health", INDIGO, line(&floors, |row| (row.floor, row.health))),
                    Series(
                        "damage a second",
                        VERMILION,
                        line(&floors, |row| (row.floor, row.damage)),
                    ),
                    Series("anchors", GOLD, SeriesStyle::Dots(anchors.collect())),
                ],
            )
        },
        by_stage(
            "Income against cost",
            "One win of each earlier stage, against training all four tracks to the enemy's level.",
            "gold",
            vec![
                Series("income", GOLD, line(&ledgers, |row| (row.stage, row.income as f64))),
                Series("cost", INDIGO, line(&ledgers, |row| (row.stage, row.cost as f64))),
            ],
        ),
    ]
    .map(|section| Section { is_logarithmic: true, ..section })
}

fn campaign(tables: &Tables, survey: &Survey) -> [Section; 3] {
    let stages = survey
        .campaigns
        .iter()
        .map(|result| &result.stages[..])
        .max_by_key(|stages| stages.len())
        .unwrap_or_default();
    let over_enemy =
        |stage, level: f64| (stage, level - f64::from(tables.difficulty.row(stage).level));
    [
        by_stage(
            "Training on arrival",
            "Mid training should follow what campaigns really arrive with.",
            "levels over the enemy",
            vec![
                Series(
                    "campaigns",
                    INDIGO,
                    line(stages, |row| over_enemy(row.stage, row.median_level)),
                ),
                Series(
                    "mid",
                    GOLD,
                    SeriesStyle::Dots(
                        survey.stages[1]
                            .iter()
                            .map(|result| over_enemy(result.stage, result.training.into()))
                            .collect(),
                    ),
                ),
            ],
        ),
        by_stage(
            "Losing streaks",
            "Losses before a stage is won, over whole campaigns.",
            "losses",
            vec![
                Series(
                    "longest",
                    VERMILION,
                    SeriesStyle::Dots(
                        stages.iter().map(|row| (row.stage, row.longest_streak.into())).collect(),
                    ),
                ),
                Series("mean", INDIGO, line(stages, |row| (row.stage, row.mean_losses))),
            ],
        ),
        by_stage(
            "Days",
            "Three visits a day, each until stamina runs out. The rest of the day counts as waiting.",
            "days",
            vec![
                Series("in all", INDIGO, line(stages, |row| (row.stage, row.mean_days))),
                Series(
                    "waiting for stamina",
                    GOLD,
                    line(stages, |row| (row.stage, row.mean_days_waiting)),
                ),
            ],
        ),
    ]
}
