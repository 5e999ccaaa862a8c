//! Rank: where the player stands, the ladder, and what the next tokens take.

use bevy::prelude::*;

use super::frame::{GAP, spread, stack};
use crate::{
    client::{
        account::Account,
        kit::{Kit, Parent, TextSize, palette, plate},
        localization::Localization,
        screen::{Pages, Screen},
    },
    profile::{RANKS, Rank, STEPS, next_token_win},
    tables::Tables,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Rank, build);
}

pub(in crate::client) fn rank_name(words: &Localization, tables: &Tables, score: u32) -> String {
    let Rank { title, step } = Rank::of(&tables.career.score, score);
    let name = words.get(&format!("rank-{title}"));
    if title == RANKS {
        words.with("rank-peerless", &[("title", &name), ("step", &step)])
    } else {
        words.with("rank-step", &[("title", &name), ("step", &words.numeral(step))])
    }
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
        "token-sources",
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
            "rank-progress",
            &[("score", &profile.score), ("more", &(rules.step - profile.score % rules.step))],
        );
        body.spawn((
            kit.card(stack(GAP)),
            children![
                kit.prose(
                    rank_name(words, tables, profile.score),
                    TextSize::BrushLarge,
                    palette::VERMILION
                ),
                (
                    Node { height: px(10), ..default() },
                    kit.bar(step_share(tables, profile.score), palette::GOLD)
                ),
                kit.prose(progress, TextSize::Large, palette::INK),
                kit.prose(
                    words.with(
                        "rank-record",
                        &[("wins", &profile.wins()), ("best", &profile.best_score)]
                    ),
                    TextSize::Body,
                    palette::MUTED
                ),
                kit.prose(
                    words.with("rank-terms", &[("win", &rules.win), ("loss", &rules.loss)]),
                    TextSize::Body,
                    palette::MUTED
                ),
                kit.prose(token_sources(words, &account), TextSize::Body, palette::OCHRE),
            ],
        ));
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
            Node { height: px(24), padding: UiRect::horizontal(px(10)), ..spread() },
            ground,
            Color::NONE,
            3.0,
        ),
        children![
            kit.label(kit.words.get(&format!("rank-{title}")), TextSize::Large, ink),
            kit.label(kit.words.with("rank-from", &[("score", &from)]), TextSize::Body, ink),
        ],
    ));
}
