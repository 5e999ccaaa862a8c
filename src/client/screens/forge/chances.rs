//! The odds of improving an art into what the player wishes for, with two histograms.

use bevy::prelude::*;

use super::{next_of, set};
use crate::{
    client::{
        kit::{Kit, Parent, TextSize, palette, row},
        screens::frame::{spread, stack},
    },
    forge::{Form, Spread, Wish, odds},
    tables::{
        Choice, Tables,
        warfare::{Reach, StrikeEffect, Style},
    },
};

/// Enough for the chance to be within about two points, and few enough to run at every tap.
const RUNS: u32 = 3000;
const CHART_HEIGHT: f32 = 46.0;

pub(super) fn draw_chances(body: &mut Parent, kit: &Kit, tables: &Tables, form: Form, wish: Wish) {
    let (words, found) = (&kit.words, odds(&tables.forge, form, wish, RUNS, 0));
    body.spawn(kit.card(stack(6.0))).with_children(|card| {
        let chance = words.with(
            "wish-chance",
            &[("percent", &(found.chance * 100.0).round()), ("cost", &found.mean_cost.round())],
        );
        card.spawn(kit.caption(words.get("wish-title"), chance));
        let wishes = [
            (
                "style",
                wish.style.map(|style| words.choice("style", style)),
                Wish { style: next_of(Style::ALL, wish.style), ..wish },
            ),
            (
                "reach",
                wish.reach.map(|reach| words.choice("reach", reach)),
                Wish { reach: next_of(Reach::ALL, wish.reach), ..wish },
            ),
            (
                "effect",
                wish.effect.map(|effect| words.choice("effect", effect)),
                Wish { effect: next_of(StrikeEffect::ALL, wish.effect), ..wish },
            ),
        ];
        let chips = wishes.into_iter().map(|(name, value, next)| {
            (
                format!("wish-{name}"),
                words.wanted(name, &value),
                value.is_some(),
                set(move |bench| bench.wish = next),
            )
        });
        kit.chips(card, 3, chips);
        card.spawn(kit.text(
            words.with("wish-about", &[("runs", &RUNS)]),
            TextSize::Small,
            palette::MUTED,
        ));
    });
    body.spawn(kit.card(row(14.0))).with_children(|charts| {
        draw_histogram(charts, kit, "final-growth", found.growth.as_ref(), palette::JADE);
        draw_histogram(charts, kit, "final-power", found.power.as_ref(), palette::VERMILION);
    });
}

fn draw_histogram(charts: &mut Parent, kit: &Kit, key: &str, values: Option<&Spread>, ink: Color) {
    let words = &kit.words;
    charts
        .spawn((
            Name::new(key.to_owned()),
            Node { flex_grow: 1.0, flex_basis: px(0), ..stack(2.0) },
        ))
        .with_children(|chart| {
            let Some(values) = values else {
                chart.spawn(kit.prose(words.get("wish-never"), TextSize::Body, palette::MUTED));
                return;
            };
            chart.spawn(kit.prose(words.get(key), TextSize::Body, palette::INK));
            let (border, tallest) =
                (UiRect::bottom(px(1)), values.bins.iter().copied().fold(1, u32::max));
            chart
                .spawn((
                    Node {
                        height: px(CHART_HEIGHT),
                        align_items: AlignItems::End,
                        border,
                        ..row(1.0)
                    },
                    BorderColor::all(palette::INK),
                ))
                .with_children(|bars| {
                    for count in values.bins {
                        let height = px((CHART_HEIGHT * count as f32 / tallest as f32).ceil());
                        bars.spawn((
                            Node { flex_grow: 1.0, height, ..default() },
                            BackgroundColor(ink),
                        ));
                    }
                });
            let [low, high] = values
                .range
                .map(|end| kit.label(format!("{end:.0}"), TextSize::Small, palette::MUTED));
            let middle = kit.label(
                words.with(
                    "mean-and-deviation",
                    &[
                        ("mean", &format!("{:.1}", values.mean)),
                        ("deviation", &format!("{:.2}", values.deviation)),
                    ],
                ),
                TextSize::Small,
                ink,
            );
            chart.spawn((Node { column_gap: px(0), ..spread() }, children![low, middle, high]));
        });
}
