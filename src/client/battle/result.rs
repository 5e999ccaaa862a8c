//! The result: who won and why, what it paid, what each road did, and the way on.

use bevy::prelude::*;

use super::{
    ending::Settled,
    explain,
    result_buttons::{
        draw_after_skirmish, draw_after_trial, draw_climb_on, draw_encore, draw_way_on,
    },
    rewards::draw_rewards,
};
use crate::{
    career::defeat_advice,
    client::{
        account::Account,
        kit::{
            Kit, Look, OnTap, Parent, Stamp, TextSize, column, palette, picture, plate, row, sized,
            square,
        },
        localization::elapsed,
        runner::BattleRunner,
        screen::{Menu, Open, Pages, Screen},
        sound::Cue,
    },
    profile::BattleKind,
    record::{Ending, Outcome, RoadReport, Snapshot},
    tables::content::Content,
};

const ROADS_LISTED: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Result, build);
}

fn build(
    mut commands: Commands,
    kit: Kit,
    account: Res<Account>,
    played: Single<(&BattleRunner, &mut Settled)>,
) {
    let (BattleRunner { battle, script, .. }, mut settled) = played.into_inner();
    let fresh = !std::mem::replace(&mut settled.announced, true);
    let settlement = settled.settlement.as_ref();
    let Some(outcome) = battle.outcome() else { return };
    let verdict = |half: &mut Parent| {
        draw_verdict(half, &kit, &outcome, battle.view().snapshot(), fresh);
        if let Some(settlement) = settlement {
            draw_rewards(half, &kit, &account, settlement, fresh);
        }
        if let Some(counsel) = defeat_advice(battle.view(), &outcome) {
            let note = Node { padding: UiRect::axes(px(8), px(5)), ..default() };
            let text = kit.text(
                explain::counsel(&kit.words, &battle.view().snapshot().content, counsel),
                TextSize::Body,
                palette::INK,
            );
            half.spawn((
                Name::new("counsel"),
                plate(note, palette::TILE, palette::GOLD, 4.0),
                children![text],
            ));
        }
    };
    kit.folded_dialog(&mut commands, Menu::Result, verdict, |half| {
        draw_roads(half, &kit, &battle.view().snapshot().content, &outcome.roads);
        if let Some(([ours, theirs], siege)) = outcome
            .remnants
            .zip(battle.view().snapshot().engagement().and_then(|war| war.siege.as_ref()))
        {
            let lost = [siege.hosts[0].men - ours.men, siege.hosts[1].men - theirs.men];
            half.spawn(kit.prose(
                kit.words.with("men-lost", &[("ours", &lost[0]), ("theirs", &lost[1])]),
                TextSize::Body,
                palette::INK,
            ));
        }
        match settlement.map(|settlement| settlement.bout) {
            None => draw_encore(half, &kit, script.is_some()),
            Some(BattleKind::Expedition) => {
                _ = half.spawn((
                    row(0.0),
                    children![kit.choice(
                        "onward",
                        Look::Main,
                        OnTap::trigger(Open(Screen::Report))
                    )],
                ))
            }
            Some(BattleKind::Floor) => draw_climb_on(half, &kit, &account),
            Some(trial @ BattleKind::Trial(_)) => draw_after_trial(half, &kit, &account, trial),
            Some(again @ BattleKind::Skirmish(_)) => draw_after_skirmish(half, &kit, again),
            Some(bout) => draw_way_on(half, &kit, &account, bout, outcome.won()),
        }
    });
}

fn draw_verdict(
    sheet: &mut Parent,
    kit: &Kit,
    outcome: &Outcome,
    snapshot: &Snapshot,
    fresh: bool,
) {
    let (words, [ours, theirs]) =
        (&kit.words, outcome.castles_left.map(|share| (share * 100.0).ceil()));
    let (seal, ink) = if outcome.won() {
        ("art-won", palette::VERMILION)
    } else if outcome.ending == Ending::Undecided {
        ("art-undecided", palette::OCHRE)
    } else {
        ("art-lost", palette::INDIGO)
    };
    let summary = words.with(
        "result-summary",
        &[("stage", &words.battle(snapshot)), ("time", &elapsed(outcome.ticks))],
    );
    sheet.spawn(row(14.0)).with_children(|line| {
        line.spawn((
            square(76.0),
            picture(&kit.art.seal, ink),
            UiTransform::from_rotation(Rot2::degrees(-5.0)),
            children![(
                kit.label(words.get(seal), TextSize::BrushTitle, palette::TILE),
                UiTransform::from_scale(Vec2::splat(0.85))
            )],
        ))
        .insert_if(Stamp::after(0, if outcome.won() { Cue::Win } else { Cue::Lose }), || fresh);
        line.spawn((
            Node { align_items: AlignItems::Start, ..column(3.0) },
            children![
                kit.text(words.get(&format!("ending-{:?}", outcome.ending)), TextSize::Brush, ink),
                kit.label(summary, TextSize::Body, palette::MUTED),
                kit.label(
                    words.with("result-castles", &[("ours", &ours), ("theirs", &theirs)]),
                    TextSize::Body,
                    palette::MUTED
                )
            ],
        ));
    });
}

fn draw_roads(sheet: &mut Parent, kit: &Kit, content: &Content, roads: &[RoadReport]) {
    let mut roads: Vec<_> = roads.iter().collect();
    roads.sort_by(|a, b| b.damage.total_cmp(&a.damage));
    let Some(most) = roads.first().map(|road| road.damage.max(f64::MIN_POSITIVE)) else {
        sheet.spawn(kit.prose(kit.words.get("result-no-soldiers"), TextSize::Body, palette::MUTED));
        return;
    };
    sheet.spawn(Node { align_items: AlignItems::Stretch, ..column(3.0) }).with_children(|list| {
        list.spawn(kit.label(kit.words.get("result-roads"), TextSize::Small, palette::MUTED));
        for road in roads.into_iter().take(ROADS_LISTED) {
            let name = format!(
                "{} ×{} · {}",
                kit.words.identity(content, road.build.identity()),
                road.made,
                explain::layers(&kit.words, content, &road.build)
            );
            list.spawn((
                row(6.0),
                children![
                    (
                        Node { flex_grow: 1.0, ..default() },
                        children![kit.text(
                            name,
                            if kit.words.glosses() { TextSize::Small } else { TextSize::Body },
                            palette::INK
                        )]
                    ),
                    (sized(64.0, 8.0), kit.bar((road.damage / most) as f32, palette::VERMILION)),
                    (
                        Node { justify_content: JustifyContent::End, ..sized(42.0, 14.0) },
                        children![kit.label(
                            kit.words.amount(road.damage),
                            TextSize::Body,
                            palette::INK
                        )]
                    ),
                ],
            ));
        }
    });
}
