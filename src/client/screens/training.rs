//! Training: four tracks, bought with gold.

use bevy::prelude::*;

use super::stage::ShowStage;
use crate::{
    client::{
        account::{Account, FIRST_TRACK, awaits_first_training},
        ink::Look,
        text::{TextKey, key},
        ui::{
            ButtonLook, GAP, Kit, OnTap, Pages, Parent, Screen, TextSize, TutorialPointer, column,
            details, flow, palette, row,
        },
    },
    profile::Course,
    record::Side,
    tables::{glyph::Glyph, training::Levels},
};

/// The title and the stat of each, in the order of `Glyph::BASICS`.
const TRACKS: [[TextKey; 2]; 4] = [
    [key!("track-Blade"), key!("track-Blade-stat")],
    [key!("track-Bow"), key!("track-Bow-stat")],
    [key!("track-Shield"), key!("track-Shield-stat")],
    [key!("track-Horse"), key!("track-Horse-stat")],
];

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Training, build);
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let (profile, words, first) = (account.profile(), &kit.words, awaits_first_training(&account));
    let wealth = words.with(key!("gold"), &[("gold", &words.amount(profile.gold as f64))]);
    let root = kit.page_with_choices(
        &mut commands,
        Screen::Training,
        Some(wealth),
        |body| {
            let level = account.tables().difficulty.row(profile.stage()).level;
            body.spawn(kit.footnote(words.with(
                if first { key!("training-first") } else { key!("training-about") },
                &[("level", &level)],
            )));
            for track in 0..Glyph::BASICS.len() {
                body.spawn(kit.card(row(6.0)))
                    .with_children(|card| draw_track(card, &kit, &account, track));
            }
        },
        |foot| {
            // On the narrowest page the way on has a line of its own.
            let across = if kit.page_width() < 320.0 { 2.0 } else { 3.0 };
            let width = ((kit.page_width() + GAP) / across - GAP).min(170.0).floor();
            foot.spawn(Node { width: px(kit.page_width()), ..flow(GAP) }).with_children(|foot| {
                if !first {
                    draw_all_at_once(foot, &kit, &account, width);
                }
                let look = if first { ButtonLook::Plain } else { ButtonLook::Main };
                let lines = [words.get(key!("screen-Preview")), words.stage(profile.stage())];
                let tap = OnTap::trigger(ShowStage(profile.stage()));
                foot.spawn(kit.priced("march", width, look, lines, tap));
            });
        },
    );
    if first {
        commands.spawn((TutorialPointer::on(&format!("train-{FIRST_TRACK}")), ChildOf(root)));
    }
}

fn draw_all_at_once(foot: &mut Parent, kit: &Kit, account: &Account, width: f32) {
    let (profile, tables, words) = (account.profile(), account.tables(), &kit.words);
    let total = |levels: Levels| levels.iter().sum::<u32>();
    for (label, course) in
        [(key!("train-all"), Course::AllFour), (key!("train-most"), Course::AsFarAsGoldAllows)]
    {
        let Some((levels, price)) = profile.quote(tables, course) else { continue };
        let gained = total(levels) - total(profile.levels);
        let lines = [
            words.with(label, &[("levels", &gained)]),
            words.with(key!("gold"), &[("gold", &words.amount(price as f64))]),
        ];
        let look = ButtonLook::plain_if(price <= profile.gold);
        let tap = OnTap::attempt(move |career| career.train(course));
        foot.spawn(kit.priced(label.id(), width, look, lines, tap));
    }
}

fn draw_track(card: &mut Parent, kit: &Kit, account: &Account, track: usize) {
    let (profile, tables, words, glyph) =
        (account.profile(), account.tables(), &kit.words, Glyph::BASICS[track]);
    let (level, course) = (profile.levels[track], Course::Track(track));
    let cost = profile.quote(tables, course).map(|(_, price)| price);
    let stat = |level| words.precise(tables.training.row(level).stats[track]);
    let values = if cost.is_some() {
        format!("{} → {}", stat(level), stat(level + 1))
    } else {
        stat(level)
    };
    let side = if kit.column_width() < 280.0 { 36.0 } else { 58.0 };
    card.spawn(kit.statue(Look::spelled(words, &tables.content, Side::Ours, &[glyph; 3]), side));
    card.spawn((
        details(),
        children![
            kit.label(
                words.with(TRACKS[track][0], &[("level", &level)]),
                TextSize::Large,
                palette::INK
            ),
            kit.text(words.get(TRACKS[track][1]), TextSize::Body, palette::MUTED),
            kit.label(values, TextSize::Body, palette::JADE),
        ],
    ));
    let look = ButtonLook::plain_if(cost.is_some_and(|cost| cost <= profile.gold));
    let node = Node { width: px(72), height: px(50), flex_shrink: 0.0, ..column(1.0) };
    card.spawn(look.frame(
        format!("train-{track}"),
        node,
        OnTap::attempt(move |career| career.train(course)),
    ))
    .with_children(|button| {
        button.spawn(kit.label(
            words.get(if cost.is_some() { key!("train") } else { key!("top-level") }),
            TextSize::Large,
            look.ink(),
        ));
        if let Some(cost) = cost {
            let ink = if look == ButtonLook::Plain { palette::OCHRE } else { palette::FADED_INK };
            button.spawn(kit.figure(&kit.art.coin, words.amount(cost as f64), TextSize::Body, ink));
        }
    });
}
