//! `yizi-lab expedition`.

use clap::{Args, value_parser};
use serde_json::json;

use super::{CommandOutput, commands::with_progress, text};
use crate::{
    lab::{
        MODEL_NOTE,
        expedition::{self, Ruler},
    },
    tables::Tables,
};

#[derive(Args)]
pub(super) struct ExpeditionArgs {
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=100_000))]
    paths: u32,
    #[arg(long, value_enum, default_value_t = Ruler::Normal)]
    player: Ruler,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// A path that lasts longer is unfinished
    #[arg(long, value_name = "N", default_value_t = 120, value_parser = value_parser!(u32).range(1..=1200))]
    months: u32,
}

pub(super) fn run(
    tables: &Tables,
    &ExpeditionArgs { paths, player, seed, months }: &ExpeditionArgs,
) -> CommandOutput {
    let result = with_progress(None, |progress| {
        expedition::run(tables, player, paths, seed, months, progress)
    });
    let median = |value: Option<f64>| value.map_or("-".into(), text::number);
    let rows = [
        ("won", result.won.to_string()),
        ("lost", result.lost.to_string()),
        ("unfinished", result.unfinished.to_string()),
        ("median months", median(result.median_months)),
        ("median months of a win", median(result.median_months_won)),
        ("median battles", median(result.median_battles)),
    ];
    let mut json = json!(result);
    (json["note"], json["player"]) = (json!(MODEL_NOTE), json!(player));
    CommandOutput {
        text: format!(
            "{}\n{MODEL_NOTE}",
            text::table(rows.map(|(name, value)| [name.into(), value]))
        ),
        json,
        passed: true,
    }
}
