//! The map's screen: the treasury, the adviser and the month's buttons around the chart.

use bevy::prelude::*;

use super::{
    adviser,
    map_labels::CoversMap,
    map_view::{MapCanvas, MapViewport, MapZoom, ZOOM_STEP},
    towns_and_roads,
    wording::CampaignWording,
};
use crate::{
    client::{
        account::Account,
        text::key,
        ui::{
            ButtonLook, GAP, Kit, OnTap, OpenScreen, PageRoot, Parent, Screen, TOUCH_TARGET,
            TextSize, at, details, fill, palette, picture, realm, rect, row, shadow, sized,
        },
    },
    expedition::Campaign,
};

const BAR: f32 = 52.0;
/// In landscape, where bars would leave only a strip of the map.
const PANEL: f32 = 296.0;

pub(super) fn draw(commands: &mut Commands, kit: &Kit, account: &Account, campaign: &Campaign) {
    let (wording, size) = (kit.wording(account, campaign), kit.canvas.size);
    let is_wide = size.x > size.y;
    let window = if is_wide {
        rect(0.0, 0.0, size.x - PANEL, size.y)
    } else {
        rect(0.0, BAR, size.x, size.y - 2.0 * BAR)
    };
    commands.spawn((PageRoot::of(Screen::Expedition), fill())).with_children(|root| {
        let viewer =
            (Name::new("realm"), MapViewport, Node { overflow: Overflow::clip(), ..at(window) });
        root.spawn(viewer).with_children(|viewer| {
            viewer
                .spawn((
                    MapCanvas { window: window.size() },
                    fill(),
                    picture(&realm(&kit.assets), Color::WHITE),
                ))
                .with_children(|chart| towns_and_roads::draw(chart, kit, &wording));
        });
        let zooms = [("zoom-in", "+", ZOOM_STEP), ("zoom-out", "−", ZOOM_STEP.recip())];
        for (place, (name, sign, factor)) in zooms.into_iter().enumerate() {
            let (left, top) =
                (window.max.x - TOUCH_TARGET - GAP, window.min.y + GAP + 48.0 * place as f32);
            let zoom = OnTap::run(move |world| world.resource_mut::<MapZoom>().zoom_by(factor));
            root.spawn((
                CoversMap,
                kit.button(
                    name,
                    at(rect(left, top, TOUCH_TARGET, TOUCH_TARGET)),
                    ButtonLook::Plain,
                    sign.into(),
                    zoom,
                ),
            ));
        }
        if is_wide { draw_panel(root, kit, &wording) } else { draw_bars(root, kit, &wording) }
    });
}

fn paper(node: Node) -> impl Bundle {
    (node, BackgroundColor(palette::PAPER), shadow(), Pickable::default())
}

fn draw_bars(root: &mut Parent, kit: &Kit, wording: &CampaignWording) {
    let size = kit.canvas.size;
    let bar = |top: f32| {
        paper(Node {
            padding: UiRect::horizontal(px(GAP)),
            column_gap: px(6),
            ..at(rect(0.0, top, size.x, BAR))
        })
    };
    root.spawn(bar(0.0)).with_children(|bar| {
        bar.spawn(kit.back_button());
        draw_heading(bar, kit, wording);
    });
    root.spawn(bar(size.y - BAR)).with_children(|bar| {
        draw_links(bar, kit, wording);
        bar.spawn(end_month(kit, 128.0));
    });
    let above = Node {
        position_type: PositionType::Absolute,
        right: px(GAP),
        bottom: px(BAR + 6.0),
        ..default()
    };
    root.spawn((CoversMap, above)).with_children(|above| {
        adviser::draw(above, kit, wording, size.x.min(400.0) - 2.0 * GAP, false)
    });
}

fn draw_panel(root: &mut Parent, kit: &Kit, wording: &CampaignWording) {
    let (size, width) = (kit.canvas.size, PANEL - 2.0 * GAP);
    root.spawn((
        CoversMap,
        at(rect(GAP, GAP, TOUCH_TARGET, TOUCH_TARGET)),
        children![kit.back_button()],
    ));
    let node = Node {
        flex_direction: FlexDirection::Column,
        padding: UiRect::all(px(GAP)),
        row_gap: px(5),
        ..at(rect(size.x - PANEL, 0.0, PANEL, size.y))
    };
    root.spawn(paper(node)).with_children(|panel| {
        panel
            .spawn(Node {
                width: px(width),
                flex_grow: 1.0,
                align_items: AlignItems::Start,
                ..row(6.0)
            })
            .with_children(|line| draw_heading(line, kit, wording));
        adviser::draw(panel, kit, wording, width, true);
        panel.spawn(row(6.0)).with_children(|links| draw_links(links, kit, wording));
        panel.spawn(end_month(kit, width));
    });
}

fn draw_heading(line: &mut Parent, kit: &Kit, wording: &CampaignWording) {
    let date = kit.label(wording.date(wording.campaign.month), TextSize::Body, palette::INK);
    line.spawn((Node { min_height: px(TOUCH_TARGET), ..details() }, children![date]));
    kit.treasury(line, wording);
}

fn draw_links(parent: &mut Parent, kit: &Kit, wording: &CampaignWording) {
    let style = if kit.words.glosses() { TextSize::Body } else { TextSize::Large };
    let report = wording.campaign.report.is_some().then_some(Screen::Report);
    for screen in [Screen::Army, Screen::Officers].into_iter().chain(report) {
        let open = OnTap::trigger(OpenScreen(screen));
        parent.spawn((
            ButtonLook::Plain.frame(format!("to-{screen:?}"), sized(66.0, TOUCH_TARGET), open),
            children![kit.label(kit.words.get(screen.title()), style, palette::INK)],
        ));
    }
}

fn end_month(kit: &Kit, width: f32) -> impl Bundle {
    let end = OnTap::run(|world| {
        if world.resource_mut::<Account>().end_orders().is_ok() {
            world.trigger(OpenScreen(Screen::Report));
        }
    });
    kit.button(
        "end-month",
        sized(width, TOUCH_TARGET),
        ButtonLook::Main,
        kit.words.get(key!("end-month")),
        end,
    )
}
