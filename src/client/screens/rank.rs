//! Rank: where the player stands, the ladder, and what the next tokens take.

use crate::client::ui::Gauge;
use bevy::prelude::*;

use crate::{
    client::{
        account::Account,
        text::{Localization, key},
        ui::{GAP, Kit, Pages, Parent, Screen, TextSize, palette, plate, spread, stack},
    },
    profile::{RANKS, Rank, STEPS, next_token_win},
    tables::Tables,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Rank, build);
}

/// How far the score is through its step.
pub(super) fn step_share(tables: &Tables, score: u32) -> f32 {
    (score % tables.career.score.step) as f32 / tables.career.score.step as f32
}

/// Where the next tokens come from.
pub(super) fn token_sources(words: &Localization, account: &Account) -> String {
    let (profile, rules) = (account.profile(), &account.tables().career.tokens);
    let score = (profile.best_score / rules.score_every)
        .saturating_add(1)
        .saturating_mul(rules.score_every);
    words.with(
        key!("token-sources"),
        &[
            ("wins", &next_token_win(rules, profile.wins())),
            ("score", &score),
            ("tokens", &rules.for_score),
        ],
    )
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let (profile, tables, words) = (account.profile(), account.tables(), &kit.words);
    let rules = &tables.career.score;
    kit.page(&mut commands, Screen::Rank, None, |body| {
        let progress = words.with(
            key!("rank-progress"),
            &[("score", &profile.score), ("more", &(rules.step - profile.score % rules.step))],
        );
        body.spawn(kit.card(stack(GAP))).with_children(|card| {
            card.spawn(kit.prose(
                words.rank(tables, profile.score),
                TextSize::BrushLarge,
                palette::VERMILION,
            ));
            card.spawn((
                Node { height: px(10), ..default() },
                kit.bar(step_share(tables, profile.score), palette::GOLD),
            ));
            card.spawn(kit.prose(progress, TextSize::Large, palette::INK));
            let record = [
                Gauge::new(&kit.art.sword, palette::ROAD, profile.wins())
                    .named(words.get(key!("rank-wins"))),
                Gauge::new(&kit.art.flag, palette::VERMILION, profile.best_score)
                    .named(words.get(key!("rank-best"))),
            ];
            kit.gauge_line(card, JustifyContent::SpaceEvenly, record);
            let terms =
                words.with(key!("rank-terms"), &[("win", &rules.win), ("loss", &rules.loss)]);
            card.spawn(kit.prose(terms, TextSize::Body, palette::MUTED));
            card.spawn(kit.prose(token_sources(words, &account), TextSize::Body, palette::OCHRE));
        });
        body.spawn(kit.card(stack(0.0))).with_children(|ladder| {
            (0..=RANKS).rev().for_each(|title| draw_rung(ladder, &kit, &account, title));
        });
    });
}

fn draw_rung(ladder: &mut Parent, kit: &Kit, account: &Account, title: u32) {
    let (rules, profile) = (&account.tables().career.score, account.profile());
    let from = title * STEPS * rules.step;
    let (ground, ink) = if Rank::of(rules, profile.score).title == title {
        (palette::VERMILION, palette::TILE)
    } else if profile.best_score >= from {
        (Color::NONE, palette::INK)
    } else {
        (Color::NONE, palette::MUTED)
    };
    ladder.spawn((
        plate(
            Node { min_height: px(24), padding: UiRect::horizontal(px(10)), ..spread() },
            ground,
            Color::NONE,
            3.0,
        ),
        children![
            kit.label(kit.words.rank_title(title), TextSize::Large, ink),
            kit.label(kit.words.with(key!("rank-from"), &[("score", &from)]), TextSize::Body, ink),
        ],
    ));
}
