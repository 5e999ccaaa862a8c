//! The result: who won and why, the reward, and what each road did.

use bevy::prelude::*;

use super::{Current, explain, session::PlayStage};
use crate::{
    client::{
        kit::{Kit, Look, OnTap, Parent, Type, column, palette, picture, row, sized, square},
        screen::{Menu, Pages},
        words::clock,
    },
    record::{Outcome, RoadReport},
};

const ROADS_LISTED: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Result, build);
}

fn build(mut commands: Commands, kit: Kit, played: Current) {
    let (Some(outcome), snapshot) = (played.battle.outcome(), played.battle.view().snapshot())
    else {
        return;
    };
    kit.dialog(&mut commands, Menu::Result, 330.0, |sheet| {
        draw_verdict(sheet, &kit, &outcome, snapshot.stage);
        let reward = format!("+{}", kit.words.amount(outcome.reward(snapshot) as f64));
        sheet.spawn(kit.figure(&kit.art.coin, reward, Type::Figure, palette::OCHRE));
        draw_roads(sheet, &kit, &outcome.roads);
        sheet.spawn(row(10.0)).with_children(|choices| {
            let again = OnTap::trigger(PlayStage(snapshot.stage));
            choices.spawn(kit.choice(
                "again",
                if outcome.won() { Look::Plain } else { Look::Main },
                again,
            ));
            if outcome.won() {
                choices.spawn(kit.choice(
                    "next-stage",
                    Look::Main,
                    OnTap::trigger(PlayStage(snapshot.stage + 1)),
                ));
            }
        });
    });
}

fn draw_verdict(sheet: &mut Parent, kit: &Kit, outcome: &Outcome, stage: u32) {
    let (words, [ours, theirs]) =
        (&kit.words, outcome.castles_left.map(|share| (share * 100.0).ceil()));
    let (seal, ink) =
        if outcome.won() { ("art-won", palette::VERMILION) } else { ("art-lost", palette::INDIGO) };
    let summary = words
        .with("result-summary", &[("stage", &words.stage(stage)), ("time", &clock(outcome.ticks))]);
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
