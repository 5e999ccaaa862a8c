//! The result: who won and why, what it paid, what each road did, and the way on.

use bevy::prelude::*;

use super::{
    ending::Settled,
    explain,
    way_on::{draw_after_trial, draw_climb_on, draw_encore, draw_way_on},
};
use crate::{
    client::{
        account::Account,
        kit::{Kit, Parent, Type, column, palette, picture, row, sized, square},
        screen::{Menu, Pages},
        screens::rank_name,
        theatre::Theatre,
        words::clock,
    },
    profile::{Bout, Denied, Rank, Reward, Settlement},
    record::{Outcome, RoadReport, Snapshot},
};

const ROADS_LISTED: usize = 4;
const COLUMN_WIDTH: f32 = 288.0;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Result, build);
}

fn build(
    mut commands: Commands,
    kit: Kit,
    account: Res<Account>,
    played: Single<(&Theatre, &Settled)>,
) {
    let (battle, settlement) = (&played.0.battle, played.1.settlement.as_ref());
    let Some(outcome) = battle.outcome() else { return };
    let width =
        if kit.canvas.is_portrait() { COLUMN_WIDTH + 34.0 } else { 2.0 * COLUMN_WIDTH + 40.0 };
    let half = || Node {
        width: px(COLUMN_WIDTH - 5.0),
        flex_grow: 1.0,
        align_items: AlignItems::Stretch,
        ..column(10.0)
    };
    kit.dialog(&mut commands, Menu::Result, width, |sheet| {
        sheet
            .spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(10), ..row(14.0) })
            .with_children(|halves| {
                halves.spawn(half()).with_children(|half| {
                    draw_verdict(half, &kit, &outcome, battle.view().snapshot());
                    if let Some(settlement) = settlement {
                        draw_rewards(half, &kit, &account, settlement);
                    }
                });
                halves.spawn(half()).with_children(|half| {
                    draw_roads(half, &kit, &outcome.roads);
                    match settlement.map(|settlement| settlement.bout) {
                        None => draw_encore(half, &kit),
                        Some(Bout::Floor) => draw_climb_on(half, &kit, &account),
                        Some(trial @ Bout::Trial(_)) => {
                            draw_after_trial(half, &kit, &account, trial)
                        }
                        Some(bout) => draw_way_on(half, &kit, &account, bout, outcome.won()),
                    }
                });
            });
    });
}

fn draw_rewards(sheet: &mut Parent, kit: &Kit, account: &Account, settlement: &Settlement) {
    let (words, tables, &Settlement { bout, gold, tokens, score: [before, after], legacy }) =
        (&kit.words, account.tables(), settlement);
    if matches!(bout, Bout::Practice(_) | Bout::Trial(_)) {
        sheet.spawn(kit.prose(words.get("practice-stakes"), Type::Body, palette::MUTED));
        return;
    }
    let can_double =
        account.profile().can_watch(tables, Reward::Double) != Err(Denied::NoVideoHere);
    let paid =
        if bout == Bout::Ranked && !legacy && !can_double { gold.saturating_mul(2) } else { gold };
    sheet.spawn(row(16.0)).with_children(|gains| {
        gains.spawn(kit.figure(
            &kit.art.coin,
            format!("+{}", words.amount(paid as f64)),
            Type::Figure,
            palette::OCHRE,
        ));
        let (key, ink) = if after > before {
            ("score-up", palette::JADE)
        } else {
            ("score-down", palette::VERMILION)
        };
        if after != before {
            gains.spawn(kit.label(
                words.with(key, &[("points", &after.abs_diff(before))]),
                Type::Large,
                ink,
            ));
        }
        if tokens > 0 {
            gains.spawn(kit.label(
                words.with("tokens-gained", &[("tokens", &tokens)]),
                Type::Large,
                palette::PLUM,
            ));
        }
    });
    let [old, new] = [before, after].map(|score| Rank::of(&tables.career.score, score));
    let (key, style, ink) = match legacy {
        true => ("result-legacy", Type::Body, palette::MUTED),
        _ if bout == Bout::Floor => ("tower-best", Type::Body, palette::MUTED),
        _ if new > old => ("promoted", Type::Brush, palette::VERMILION),
        _ => ("standing", Type::Body, palette::MUTED),
    };
    sheet.spawn(kit.prose(
        words.with(
            key,
            &[
                ("rank", &rank_name(words, tables, after)),
                ("score", &after),
                ("floor", &account.profile().tower.best_floor),
            ],
        ),
        style,
        ink,
    ));
    if can_double {
        sheet.spawn(kit.video_offer(
            "video-double",
            account,
            Reward::Double,
            words.get("video-double"),
        ));
    }
}

fn draw_verdict(sheet: &mut Parent, kit: &Kit, outcome: &Outcome, snapshot: &Snapshot) {
    let (words, [ours, theirs]) =
        (&kit.words, outcome.castles_left.map(|share| (share * 100.0).ceil()));
    let (seal, ink) =
        if outcome.won() { ("art-won", palette::VERMILION) } else { ("art-lost", palette::INDIGO) };
    let summary = words.with(
        "result-summary",
        &[("stage", &words.battle(snapshot)), ("time", &clock(outcome.ticks))],
    );
    sheet.spawn((
        row(14.0),
        children![
            (
                square(76.0),
                picture(&kit.art.seal, ink),
                UiTransform::from_rotation(Rot2::degrees(-5.0)),
                children![(
                    kit.label(words.get(seal), Type::BrushTitle, palette::TILE),
                    UiTransform::from_scale(Vec2::splat(0.85))
                )],
            ),
            (
                Node { align_items: AlignItems::Start, ..column(3.0) },
                children![
                    kit.text(words.get(&format!("ending-{:?}", outcome.ending)), Type::Brush, ink),
                    kit.label(summary, Type::Body, palette::MUTED),
                    kit.label(
                        words.with("result-castles", &[("ours", &ours), ("theirs", &theirs)]),
                        Type::Body,
                        palette::MUTED
                    ),
                ],
            ),
        ],
    ));
}

fn draw_roads(sheet: &mut Parent, kit: &Kit, roads: &[RoadReport]) {
    let mut roads: Vec<_> = roads.iter().collect();
    roads.sort_by(|a, b| b.damage.total_cmp(&a.damage));
    let Some(most) = roads.first().map(|road| road.damage.max(f64::MIN_POSITIVE)) else {
        sheet.spawn(kit.prose(kit.words.get("result-no-soldiers"), Type::Body, palette::MUTED));
        return;
    };
    sheet.spawn(Node { align_items: AlignItems::Stretch, ..column(3.0) }).with_children(|list| {
        list.spawn(kit.label(kit.words.get("result-roads"), Type::Small, palette::MUTED));
        for road in roads.into_iter().take(ROADS_LISTED) {
            let name = format!(
                "{} {} ×{}",
                kit.words.identity(road.build.identity()),
                explain::layers(&road.build),
                road.made
            );
            list.spawn((
                row(6.0),
                children![
                    (
                        Node { flex_grow: 1.0, ..default() },
                        children![kit.text(name, Type::Body, palette::INK)]
                    ),
                    (sized(64.0, 8.0), kit.bar((road.damage / most) as f32, palette::VERMILION)),
                    (
                        Node { justify_content: JustifyContent::End, ..sized(42.0, 14.0) },
                        children![kit.label(
                            kit.words.amount(road.damage),
                            Type::Body,
                            palette::INK
                        )]
                    ),
                ],
            ));
        }
    });
}
