//! The odds of improving an art into what the player wishes for, with two histograms.

use bevy::prelude::*;

use super::{next_of, set};
use crate::{
    client::{
        account::GameTables,
        frame::Frame,
        jobs::RunningJob,
        text::{TextKey, key, key_of},
        ui::{Kit, Panel, PanelNode, Parent, Screen, TextSize, palette, row, spread, stack},
    },
    forge::{Form, Odds, OddsEstimate, Spread, Wish},
    tables::{
        Choice,
        warfare::{Reach, StrikeEffect, Style},
    },
};

/// Enough for the chance to be within about two points, and few enough to run at every tap.
const RUNS: u32 = 3000;
const CHART_HEIGHT: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_estimate)
        .add_systems(Update, show_odds.run_if(in_state(Screen::Forge)).in_set(Frame::Draw));
}

/// On the card of the wishes. It holds their odds once a job has worked them out.
#[derive(Component)]
struct OddsOf {
    form: Form,
    wish: Wish,
    odds: Option<Odds>,
}

#[derive(PartialEq)]
struct ChanceLine(String);

#[derive(PartialEq)]
struct Histograms(Odds);

fn start_estimate(
    added: On<Add, OddsOf>,
    mut commands: Commands,
    tables: Res<GameTables>,
    cards: Query<&OddsOf>,
) {
    let card = added.entity;
    let Ok(&OddsOf { form, wish, .. }) = cards.get(card) else { return };
    let estimate = OddsEstimate::new(tables.0.clone(), form, wish, RUNS, 0);
    let job = RunningJob::new(estimate, move |world, odds| {
        if let Some(mut card) = world.get_mut::<OddsOf>(card) {
            card.odds = Some(odds);
        }
    });
    // As the card's child, it stops when the card goes.
    commands.spawn((job, ChildOf(card)));
}

fn show_odds(
    mut line: Panel<ChanceLine>,
    mut charts: Panel<Histograms>,
    kit: Kit,
    card: Single<&OddsOf>,
) {
    let chance = card.odds.as_ref().map(|odds| {
        let (percent, cost) = ((odds.chance * 100.0).round(), odds.mean_cost.round());
        kit.words.with(key!("wish-chance"), &[("percent", &percent), ("cost", &cost)])
    });
    line.show(ChanceLine(chance.unwrap_or_default()), |parent, ChanceLine(chance)| {
        parent.spawn(kit.caption(kit.words.get(key!("wish-title")), chance.clone()));
    });
    let Some(odds) = card.odds.clone() else { return };
    charts.show(Histograms(odds), |charts, Histograms(odds)| {
        draw_histogram(charts, &kit, key!("final-growth"), odds.growth.as_ref(), palette::JADE);
        draw_histogram(charts, &kit, key!("final-power"), odds.power.as_ref(), palette::VERMILION);
    });
}

pub(super) fn draw_odds(body: &mut Parent, kit: &Kit, form: Form, wish: Wish) {
    let words = &kit.words;
    body.spawn((kit.card(stack(6.0)), OddsOf { form, wish, odds: None })).with_children(|card| {
        card.spawn((stack(0.0), PanelNode::<ChanceLine>::default()));
        let wishes = [
            (
                key!("wanted-style"),
                wish.style.map(|style| words.get(key_of::style(style))),
                Wish { style: next_of(Style::ALL, wish.style), ..wish },
            ),
            (
                key!("wanted-reach"),
                wish.reach.map(|reach| words.get(key_of::reach(reach))),
                Wish { reach: next_of(Reach::ALL, wish.reach), ..wish },
            ),
            (
                key!("wanted-effect"),
                wish.effect.map(|effect| words.get(key_of::effect(effect))),
                Wish { effect: next_of(StrikeEffect::ALL, wish.effect), ..wish },
            ),
        ];
        let chips = wishes.into_iter().map(|(name, value, next)| {
            (
                name.id().replace("wanted-", "wish-"),
                words.wanted(name, &value),
                value.is_some(),
                set(move |choices| choices.wish = next),
            )
        });
        kit.chips(card, 3, chips);
        card.spawn(kit.text(
            words.with(key!("wish-about"), &[("runs", &RUNS)]),
            TextSize::Body,
            palette::MUTED,
        ));
    });
    body.spawn((kit.card(row(14.0)), PanelNode::<Histograms>::default()));
}

fn draw_histogram(
    charts: &mut Parent,
    kit: &Kit,
    key: TextKey,
    values: Option<&Spread>,
    ink: Color,
) {
    let words = &kit.words;
    charts
        .spawn((Name::new(key.id()), Node { flex_grow: 1.0, flex_basis: px(0), ..stack(2.0) }))
        .with_children(|chart| {
            let Some(values) = values else {
                chart.spawn(kit.prose(
                    words.get(key!("wish-never")),
                    TextSize::Body,
                    palette::MUTED,
                ));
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
                .map(|end| kit.label(format!("{end:.0}"), TextSize::Body, palette::MUTED));
            let middle = kit.label(
                words.with(
                    key!("mean-and-deviation"),
                    &[
                        ("mean", &format!("{:.1}", values.mean)),
                        ("deviation", &format!("{:.2}", values.deviation)),
                    ],
                ),
                TextSize::Body,
                ink,
            );
            chart.spawn((spread(), children![low, high]));
            chart.spawn((row(0.0), children![middle]));
        });
}
