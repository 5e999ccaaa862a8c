//! A stage before it is fought: the next one for rank, or a passed one for practice.

use bevy::prelude::*;

use super::stamina::{rehearse_button, stamina_text};
use crate::{
    career::freeze,
    client::{
        account::{Account, fight_button},
        ink::{glyph_colour, side_colour},
        text::{key, key_of},
        ui::{
            ButtonLook, GAP, Kit, OnTap, OpenScreen, PageRevision, Pages, Parent, Screen,
            TOUCH_TARGET, TextSize, TutorialPointer, column, details, palette, picture, row, sized,
            spread, square, stack,
        },
    },
    profile::BattleKind,
    record::{Side, Snapshot},
    tables::{difficulty::StageKind, glyph::Glyph, ticks::TICKS_PER_SECOND, training::Levels},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ChosenStage(1)).add_observer(choose).add_page(Screen::Preview, build);
}

/// Shows a stage.
#[derive(Event, Clone, Copy)]
pub(super) struct ShowStage(pub u32);

#[derive(Resource)]
struct ChosenStage(u32);

fn choose(
    choose: On<ShowStage>,
    mut commands: Commands,
    mut chosen: ResMut<ChosenStage>,
    mut revision: ResMut<PageRevision>,
) {
    chosen.0 = choose.0;
    revision.set_changed();
    commands.trigger(OpenScreen(Screen::Preview));
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>, chosen: Res<ChosenStage>) {
    let (profile, words) = (account.profile(), &kit.words);
    let stage = chosen.0.clamp(1, profile.stage());
    let kind =
        if stage == profile.stage() { BattleKind::Ranked } else { BattleKind::Practice(stage) };
    let root = kit.page_with_choices(
        &mut commands,
        Screen::Preview,
        Some(stamina_text(words, &account)),
        |body| {
            body.spawn(kit.card(stack(GAP)))
                .with_children(|card| draw_stage(card, &kit, &account, stage, kind));
            body.spawn(kit.card(stack(GAP))).with_children(|card| {
                draw_armies(card, &kit, &account, stage);
                if profile.stamina_cost(account.tables(), kind) > 0 {
                    card.spawn((row(0.0), children![rehearse_button(&kit, &account)]));
                }
            });
        },
        |choices| {
            if profile.can_train(account.tables()).is_ok() {
                let train = OnTap::trigger(OpenScreen(Screen::Training));
                choices.spawn(kit.button(
                    "to-Training",
                    sized(84.0, 48.0),
                    ButtonLook::Plain,
                    words.get(key!("screen-Training")),
                    train,
                ));
            }
            choices.spawn(fight_button(
                &kit,
                &account,
                kind,
                if kind == BattleKind::Ranked { key!("fight") } else { key!("practise") },
                200.0,
            ));
        },
    );
    if profile.wins() == 0 {
        commands.spawn((TutorialPointer::on("fight"), ChildOf(root)));
    }
}

fn draw_stage(card: &mut Parent, kit: &Kit, account: &Account, stage: u32, kind: BattleKind) {
    let (tables, words, next) = (account.tables(), &kit.words, account.profile().stage());
    let difficulty = tables.difficulty.row(stage);
    let ink = match difficulty.kind {
        StageKind::Welfare => palette::JADE,
        StageKind::Check => palette::INDIGO,
        StageKind::Wall => palette::VERMILION,
    };
    let (place, about) = match tables.lessons.get(stage) {
        Some(lesson) => {
            (words.get(key_of::topic(lesson.teaches)), words.get(key_of::tip(lesson.teaches)))
        }
        None => (words.region(tables, stage).into(), words.get(key!("tip-generated"))),
    };
    card.spawn((
        row(12.0),
        children![
            (
                square(52.0),
                picture(&kit.art.seal, ink),
                children![kit.label(
                    words.get(key_of::art_kind(difficulty.kind)),
                    TextSize::BrushLarge,
                    palette::TILE
                )]
            ),
            (
                details(),
                children![
                    kit.label(
                        words.stage(stage),
                        if words.glosses() { TextSize::Figure } else { TextSize::Brush },
                        palette::INK
                    ),
                    kit.text(
                        format!("{} · {place}", words.get(key_of::kind(difficulty.kind))),
                        TextSize::Body,
                        ink
                    ),
                ],
            ),
        ],
    ));
    card.spawn(kit.text(about, TextSize::Body, palette::ROAD));
    let rules = &tables.career.score;
    let stakes = match kind {
        BattleKind::Ranked => words.with(
            if stage > tables.ranked.tutorial_stages {
                key!("stakes")
            } else {
                key!("stakes-tutorial")
            },
            &[
                ("gold", &words.amount(difficulty.reward as f64)),
                ("win", &rules.win),
                ("loss", &rules.loss),
                ("full", &(tables.ranked.full_loss_reward_at.0 / TICKS_PER_SECOND)),
            ],
        ),
        _ => words.get(key!("practice-stakes")),
    };
    card.spawn(kit.text(stakes, TextSize::Body, palette::OCHRE));
    let purse = |stage| freeze(tables, stage, &account.profile().lineup(), 0).points;
    let (points, before) = (purse(stage), purse(stage.max(2) - 1));
    if points < before {
        let warning =
            words.with(key!("smaller-purse"), &[("points", &points), ("before", &before)]);
        card.spawn(kit.text(warning, TextSize::Body, palette::VERMILION));
    }
    if next > 1 {
        card.spawn(row(4.0)).with_children(|steps| {
            for (name, step) in [
                (key!("far-back"), -10),
                (key!("back-one"), -1),
                (key!("on-one"), 1),
                (key!("far-on"), 10),
            ] {
                let target = stage.saturating_add_signed(step).clamp(1, next);
                let label = words.get(name);
                let node = Node { flex_grow: 1.0, flex_basis: px(0), ..square(TOUCH_TARGET) };
                steps.spawn(kit.button(
                    name.id(),
                    node,
                    ButtonLook::plain_if(target != stage),
                    label,
                    OnTap::trigger(ShowStage(target)),
                ));
            }
        });
    }
}

fn draw_armies(card: &mut Parent, kit: &Kit, account: &Account, stage: u32) {
    let (profile, tables, words) = (account.profile(), account.tables(), &kit.words);
    let level = tables.difficulty.row(stage).level;
    let mut army = |side: Side, score: u32, levels: Levels| {
        let standing = words
            .with(key!("standing"), &[("rank", &words.rank(tables, score)), ("score", &score)]);
        card.spawn(row(GAP)).with_children(|line| {
            line.spawn((sized(42.0, 60.0), picture(&kit.art.castles[side as usize], Color::WHITE)));
            line.spawn(details()).with_children(|details| {
                let name =
                    kit.label(words.get(key_of::army(side)), TextSize::Large, side_colour(side));
                details.spawn((
                    spread(),
                    children![name, kit.label(standing, TextSize::Body, palette::MUTED)],
                ));
                details.spawn(Node { column_gap: px(2), ..spread() }).with_children(|tracks| {
                    for (glyph, own) in Glyph::BASICS.into_iter().zip(levels) {
                        let ink = if own < level { palette::VERMILION } else { palette::INK };
                        let mark = kit.label(
                            words.glyph(&tables.content, glyph),
                            TextSize::Body,
                            glyph_colour(glyph),
                        );
                        tracks.spawn((
                            column(0.0),
                            children![
                                mark,
                                kit.label(
                                    words.with(key!("level"), &[("level", &own)]),
                                    TextSize::Large,
                                    ink
                                )
                            ],
                        ));
                    }
                });
            });
        });
    };
    army(Side::Ours, profile.score, profile.levels);
    army(Side::Theirs, profile.rival_score(tables), [level; 4]);
    let Snapshot { ours, theirs, .. } = freeze(tables, stage, &profile.lineup(), 0);
    let castles = [ours.castle, theirs.castle].map(|health| words.amount(health.ceil()));
    card.spawn(kit.text(
        words.with(key!("stage-scales"), &[("ours", &castles[0]), ("theirs", &castles[1])]),
        TextSize::Body,
        palette::ROAD,
    ));
    if !profile.roster.generals.is_empty() {
        let names: Vec<_> = tables
            .content
            .general_ids()
            .filter(|id| ours.generals.contains_key(id))
            .map(|id| words.general(&tables.content, id))
            .collect();
        let text = if names.is_empty() {
            words.get(key!("no-generals"))
        } else {
            words.with(key!("generals-brought"), &[("names", &names.join(" · "))])
        };
        card.spawn(kit.button(
            "to-Roster",
            row(0.0),
            ButtonLook::Plain,
            text,
            OnTap::trigger(OpenScreen(Screen::Roster)),
        ));
    }
}
