//! The career as a scroll: each land with its road of stages, best times behind and bosses ahead.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::stage::ShowStage;
use crate::{
    client::{
        account::Account,
        frame::{Frame, Moving},
        text::{elapsed, key},
        ui::{
            ButtonLook, GAP, Kit, OnTap, Pages, Parent, Screen, ScrollState, Scroller,
            TOUCH_TARGET, TextSize, Toast, area_of, around, at, backdrop, column, palette, picture,
            plate, rect, row, sized, spread, stack,
        },
    },
    tables::{Tables, commanders::ArmyShape},
};

/// The authored stages are shown so many to a land.
const LESSONS_A_LAND: u32 = 10;
const PADDING: f32 = 10.0;
const HILLS: f32 = 74.0;
const ROAD: f32 = 4.0;
/// The least room for a stage along the road, and the height of a row of them.
const STONE: Vec2 = Vec2::new(60.0, 72.0);

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Journey, build).add_systems(Update, unroll.in_set(Frame::React));
}

/// The land that the player is in, until the scroll has been brought to it.
#[derive(Component)]
#[require(Moving)]
struct Here;

struct Land {
    name: String,
    stages: RangeInclusive<u32>,
    backdrop: u32,
}

fn lands(kit: &Kit, tables: &Tables) -> Vec<Land> {
    let (words, last_lesson) = (&kit.words, tables.lessons.last_stage());
    let lessons = (1..=last_lesson).step_by(LESSONS_A_LAND as usize).filter_map(|first| {
        let name = words.get(if first == 1 { key!("land-first") } else { key!("land-lessons") });
        Some((first, name, tables.lessons.get(first)?.backdrop))
    });
    let regions = tables.regions.rows().iter().map(|region| {
        let name = words.named(&region.name_zh, &region.name_en).into();
        (region.first_stage.max(last_lesson + 1), name, region.backdrop)
    });
    let all: Vec<_> = lessons.chain(regions).collect();
    let last_stage = tables.ranked.last_stage;
    let ends = all.iter().skip(1).map(|(next, ..)| next - 1).chain([last_stage]);
    let land = |((first, name, backdrop), last): (&(u32, String, u32), u32)| Land {
        name: name.clone(),
        stages: *first..=last.min(last_stage),
        backdrop: *backdrop,
    };
    all.iter().zip(ends).map(land).filter(|land| !land.stages.is_empty()).collect()
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let next = account.profile().stage().min(account.tables().ranked.last_stage);
    kit.top_aligned_page(&mut commands, Screen::Journey, |body| {
        for land in lands(&kit, account.tables()) {
            let node = Node {
                width: px(kit.page_width()),
                padding: UiRect::all(px(PADDING)),
                ..stack(4.0)
            };
            let is_here = land.stages.contains(&next);
            let edge = if is_here { palette::VERMILION } else { palette::HAIRLINE };
            body.spawn(plate(node, palette::TILE, edge, 6.0))
                .insert_if(Here, || is_here)
                .with_children(|card| draw_land(card, &kit, &account, &land));
        }
    });
}

fn draw_land(card: &mut Parent, kit: &Kit, account: &Account, land: &Land) {
    let (tables, words, first) = (account.tables(), &kit.words, *land.stages.start());
    let (width, is_reached) =
        (kit.page_width() - 2.0 * PADDING - 2.0, first <= account.profile().stage());
    let hills = picture(&backdrop(&kit.assets, land.backdrop), Color::WHITE.with_alpha(0.4));
    card.spawn((at(rect(PADDING, 2.0, width, HILLS)), hills));
    let style = if words.glosses() { TextSize::Figure } else { TextSize::BrushLarge };
    card.spawn(spread()).with_children(|line| {
        line.spawn(kit.label(&land.name, style, palette::INK));
        kit.tags(
            line,
            palette::INK,
            tables.ground(first).iter().map(|rule| words.ground(rule).into()),
        );
    });
    if is_reached {
        return draw_road(card, kit, account, land, width);
    }
    // Of a land ahead, only who waits at its end is known.
    let last = *land.stages.end();
    card.spawn(Node { justify_content: JustifyContent::End, ..row(GAP) }).with_children(|line| {
        let boss = tables.commander(last);
        let name = boss.map_or(String::new(), |boss| format!(" · {}", words.commander(boss)));
        line.spawn(kit.label(words.stage(last) + &name, TextSize::Body, palette::ROAD));
        if let Some(boss) = boss {
            line.spawn(kit.name_seal(
                boss.name_zh.chars().collect(),
                TOUCH_TARGET,
                palette::INDIGO,
            ));
        }
    });
}

/// The road winds to and fro, a row at a time.
fn draw_road(card: &mut Parent, kit: &Kit, account: &Account, land: &Land, width: f32) {
    let count = land.stages.clone().count();
    let rows = count.div_ceil(((width / STONE.x) as usize).max(1));
    let across = count.div_ceil(rows);
    let place = |turn: usize| {
        let (row, along) = (turn / across, turn % across);
        let column = if row % 2 == 0 { along } else { across - 1 - along };
        let sway = if column % 2 == 0 { 0.0 } else { 7.0 };
        Vec2::new((column as f32 + 0.5) * width / across as f32, row as f32 * STONE.y + 24.0 + sway)
    };
    let places: Vec<_> = (0..count).map(place).collect();
    let walked = (account.profile().stage() - land.stages.start()) as usize;
    card.spawn(sized(width, rows as f32 * STONE.y)).with_children(|map| {
        // Each stretch is level or upright, because a scrolling page cannot clip a turned node.
        for (turn, pair) in places.windows(2).enumerate() {
            let colour = if turn < walked { palette::VERMILION } else { palette::HAIRLINE };
            let span = (pair[1] - pair[0]).abs();
            let size = if span.x > span.y { span.with_y(ROAD) } else { span.with_x(ROAD) };
            map.spawn((around(pair[0].midpoint(pair[1]), size.x, size.y), BackgroundColor(colour)));
        }
        land.stages
            .clone()
            .zip(places)
            .for_each(|(stage, at)| draw_stone(map, kit, account, stage, at));
    });
}

fn draw_stone(map: &mut Parent, kit: &Kit, account: &Account, stage: u32, middle: Vec2) {
    let (profile, tables, words) = (account.profile(), account.tables(), &kit.words);
    let (commander, is_ahead) = (tables.commander(stage), stage > profile.stage());
    let (look, tap) = if is_ahead {
        let foe =
            commander.map_or(String::new(), |commander| format!(" · {}", words.foe(commander)));
        (ButtonLook::Faded, OnTap::trigger(Toast(words.stage(stage) + &foe)))
    } else {
        let look = if stage == profile.stage() { ButtonLook::Main } else { ButtonLook::Plain };
        (look, OnTap::trigger(ShowStage(stage)))
    };
    let mut stone = map.spawn(look.frame(
        format!("stage-{stage}"),
        around(middle, TOUCH_TARGET, TOUCH_TARGET),
        tap,
    ));
    match commander.filter(|commander| commander.army == ArmyShape::Boss) {
        Some(boss) => {
            stone.with_child(kit.name_seal(boss.name_zh.chars().collect(), 42.0, palette::INDIGO))
        }
        None => stone.with_child(kit.tag(stage.to_string(), TextSize::Large, look.ink())),
    };
    if stage == profile.stage() {
        let pennant = around(middle + Vec2::new(26.0, -14.0), 20.0, 28.0);
        map.spawn((pennant, picture(&kit.art.flag, palette::VERMILION)));
    }
    if let Some(&ticks) = profile.best_times.get(&stage) {
        let label = (
            plate(column(0.0), palette::TILE, Color::NONE, 3.0),
            children![kit.tag(elapsed(ticks), TextSize::Body, palette::JADE)],
        );
        map.spawn((around(middle + Vec2::Y * 32.0, TOUCH_TARGET, 18.0), children![label]));
    }
}

/// Brings the player's land to the middle, once the page has been laid out.
fn unroll(
    mut commands: Commands,
    here: Single<(Entity, &ComputedNode, &UiGlobalTransform), With<Here>>,
    window: Single<(&ComputedNode, &UiGlobalTransform), With<Scroller>>,
    mut scrolled: ResMut<ScrollState>,
) {
    let (land, node, place) = *here;
    if !node.is_empty() {
        *scrolled.offset(Scroller::Page) +=
            area_of(node, place).center().y - area_of(window.0, window.1).center().y;
        commands.entity(land).try_remove::<(Here, Moving)>();
    }
}
