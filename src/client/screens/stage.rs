//! A stage before it is fought: the next one for rank, or a passed one for practice.

use bevy::prelude::*;

use super::stage_armies::{draw_armies, draw_commander};
use super::stamina::{rehearse_button, stamina_text};
use crate::{
    client::{
        account::{Account, fight_button, purse_warning},
        text::{elapsed, key, key_of},
        ui::{
            ButtonLook, GAP, Kit, OnTap, OpenScreen, PageRevision, Pages, Parent, Screen,
            TOUCH_TARGET, TextSize, TutorialPointer, details, palette, picture, plate, row, sized,
            square, stack,
        },
    },
    profile::BattleKind,
    tables::{difficulty::StageKind, ticks::TICKS_PER_SECOND},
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
                draw_commander(card, &kit, &account, stage);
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
    for rule in tables.ground(stage) {
        let is_new = tables.regions.introduces(stage, rule);
        let note = Node { padding: UiRect::axes(px(8), px(5)), ..default() };
        card.spawn((
            plate(
                note,
                palette::PAPER,
                if is_new { palette::GOLD } else { palette::HAIRLINE },
                4.0,
            ),
            children![kit.text(words.about_ground(tables, rule), TextSize::Body, palette::INK)],
        ));
    }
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
    if let Some(&ticks) = account.profile().best_times.get(&stage) {
        card.spawn(kit.text(
            words.with(key!("best-time"), &[("time", &elapsed(ticks))]),
            TextSize::Body,
            palette::JADE,
        ));
    }
    if let Some(warning) = purse_warning(words, account, stage) {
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
