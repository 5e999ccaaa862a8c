//! The next-wave panel: who the roads will send, like soldiers grouped.

use std::cmp::Reverse;

use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::{
    battle::View,
    client::{
        battle::{
            explain,
            state::{BattlePanels, CurrentBattle, Layout, Preview},
        },
        text::key,
        ui::{Kit, OnTap, Panel, Parent, TextSize, column, fill, palette, plate, row},
    },
    record::Side,
    rules::{build::Build, roads::Road},
    tables::{glyph::Identity, ticks::TICKS_PER_SECOND},
};

/// With the gaps round them.
const TITLE_WIDTH: f32 = 32.0;
const CHIP_PADDING: f32 = 12.0;
const PAGER_WIDTH: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WavePage>()
        .add_observer(|_: On<TurnPage>, mut page: ResMut<WavePage>| page.0 += 1)
        .add_systems(Update, show_wave.in_set(BattlePanels));
}

#[derive(Resource, Default)]
struct WavePage(usize);

#[derive(Event, Clone)]
struct TurnPage;

#[derive(PartialEq)]
struct Group {
    identity: Identity,
    count: usize,
    /// Only the previewed drop would make this group.
    is_new: bool,
    lines: Vec<String>,
}

#[derive(PartialEq)]
pub(crate) struct NextWave {
    /// Those on this page.
    groups: Vec<Group>,
    page: usize,
    pages: usize,
    style: TextSize,
    /// Only landscape has room for it; the camp shows it too.
    seconds: Option<u32>,
}

/// Landscape's column is too narrow for both a brushed title and English, so there the name takes a line instead.
fn has_title(kit: &Kit) -> bool {
    kit.canvas.is_portrait() || !kit.words.glosses()
}

fn grouped(kit: &Kit, view: View, roads: &[Road]) -> Vec<Group> {
    let (words, content) = (&kit.words, &view.snapshot().content);
    let count = |roads: &[Road], build| roads.iter().filter(|road| road.build == build).count();
    let builds: Vec<_> = roads.iter().map(|road| road.build).collect();
    let distinct = builds.iter().enumerate().filter(|(at, build)| !builds[..*at].contains(build));
    let group = |(_, &build): (usize, &Build)| {
        let (identity, stats) = (build.identity(), view.stat_sources(Side::Ours).stats(&build));

        let name = match (words.glosses(), has_title(kit)) {
            (false, _) | (true, true) => String::new(),

            (true, false) => {
                format!("{} ×{}\n", words.identity(content, identity), count(roads, build))
            }
        };
        let stats = [
            name + &explain::layers(words, content, &build),
            explain::strength(words, &stats),
            explain::traits(words, &stats),
        ];
        Group {
            identity,
            count: count(roads, build),
            is_new: count(roads, build) > count(view.roads(), build),
            lines: stats.iter().flat_map(|text| text.lines()).map(String::from).collect(),
        }
    };
    let mut groups: Vec<_> = distinct.map(group).collect();
    let identities = content.identities();
    groups.sort_by_key(|group| {
        Reverse((group.is_new, identities.iter().position(|&each| each == group.identity)))
    });
    groups
}

/// How many groups share a page, and the largest type in which their lines fit.
fn fit(kit: &Kit, groups: &[Group]) -> (usize, TextSize) {
    let (width, portrait) = (Layout::of(&kit.canvas).wave.width(), kit.canvas.is_portrait());
    let longest =
        groups.iter().flat_map(|group| &group.lines).map(|line| line.width()).max().unwrap_or(0);
    let overhead = CHIP_PADDING + if has_title(kit) { TITLE_WIDTH } else { 0.0 };
    let fits = |chip: f32| longest as f32 * TextSize::Small.size() * 0.53 <= chip - overhead;
    let (per_page, chip) = match (width - PAGER_WIDTH, portrait) {
        // Three groups of four lines leave no room for the pager.
        (_, false) if !has_title(kit) && groups.len() > 3 => (2, width),
        (_, false) => (3, width),
        (row, _) if fits(row / 3.0) => (3, row / 3.0),
        (row, _) => (2, row / 2.0),
    };
    (per_page, if fits(chip) { TextSize::Small } else { TextSize::Gloss })
}

fn show_wave(
    mut panel: Panel<NextWave>,
    kit: Kit,
    played: CurrentBattle,
    preview: Res<Preview>,
    page: Res<WavePage>,
) {
    let (view, portrait) = (played.battle.view(), kit.canvas.is_portrait());
    let previewed = preview.roads.as_ref().and_then(|roads| roads.as_deref().ok());
    let groups = grouped(&kit, view, previewed.unwrap_or(view.roads()));
    let (per_page, style) = fit(&kit, &groups);
    let pages = groups.len().div_ceil(per_page).max(1);
    let page = if previewed.is_some() { 0 } else { page.0 % pages };
    let groups = groups.into_iter().skip(page * per_page).take(per_page).collect();
    let seconds = (!portrait && view.has_started() && !view.roads().is_empty())
        .then(|| view.ticks_to_wave().div_ceil(TICKS_PER_SECOND));
    panel.show(NextWave { groups, page, pages, style, seconds }, |parent, wave| {
        let flex_direction = if portrait { FlexDirection::Row } else { FlexDirection::Column };
        let (align_items, justify_content) = (AlignItems::Stretch, JustifyContent::Start);
        let mut list = parent.spawn(Node {
            flex_direction,
            align_items,
            justify_content,
            row_gap: px(4),
            column_gap: px(4),
            ..fill()
        });
        if pages > 1 {
            list.insert((Name::new("next-wave"), OnTap::trigger(TurnPage)));
        }
        list.with_children(|list| {
            if !portrait {
                let title = match wave.seconds {
                    Some(seconds) => kit.words.with(key!("next-wave-in"), &[("seconds", &seconds)]),
                    None => kit.words.get(key!("next-wave")),
                };
                list.spawn(kit.label(title, TextSize::Body, palette::INK));
            }
            wave.groups.iter().for_each(|group| draw_group(list, &kit, group, style));
            if wave.groups.is_empty() {
                let note =
                    kit.prose(kit.words.get(key!("no-wave")), TextSize::Body, palette::MUTED);
                list.spawn((
                    plate(chip(portrait), Color::NONE, palette::HAIRLINE, 4.0),
                    children![note],
                ));
            }
            if pages > 1 {
                let label = format!("{}/{pages}{}→", page + 1, if portrait { "\n" } else { " " });
                list.spawn((
                    row(0.0),
                    children![kit.prose(label, TextSize::Small, palette::VERMILION)],
                ));
            }
        });
    });
}

fn chip(portrait: bool) -> Node {
    let (flex_grow, flex_basis) = if portrait { (1.0, px(0)) } else { (0.0, px(52)) };
    Node {
        flex_grow,
        flex_basis,
        min_width: px(0),
        padding: UiRect::horizontal(px(3)),
        overflow: Overflow::clip(),
        ..row(4.0)
    }
}

fn draw_group(list: &mut Parent, kit: &Kit, group: &Group, style: TextSize) {
    let (ink, edge) = if group.is_new {
        (palette::JADE, palette::JADE)
    } else {
        (palette::VERMILION, palette::HAIRLINE)
    };
    list.spawn(plate(chip(kit.canvas.is_portrait()), palette::TILE.with_alpha(0.7), edge, 4.0))
        .with_children(|chip| {
            let display = if has_title(kit) { Display::Flex } else { Display::None };
            chip.spawn(Node { display, width: px(28), flex_shrink: 0.0, ..column(0.0) })
                .with_children(|title| {
                    title.spawn(kit.label(
                        kit.words.brushed(group.identity),
                        TextSize::BrushSmall,
                        ink,
                    ));
                    if group.count > 1 {
                        title.spawn(kit.label(format!("×{}", group.count), TextSize::Body, ink));
                    }
                });
            chip.spawn(kit.text(group.lines.join("\n"), style, palette::INK));
        });
}
