//! What stands on the map: roads, marching armies and towns.

use bevy::prelude::*;

use super::{
    OpenCommandery, colour_of,
    map_labels::MapLabel,
    map_view::{MAP, point_of},
    wording::CampaignWording,
};
use crate::{
    client::{
        text::key,
        ui::{
            Kit, OnTap, OpenScreen, Parent, Screen, TOUCH_TARGET, TextSize, around, at, column,
            palette, picture, plate, rect, row, square,
        },
    },
    expedition::{PLAYER, Sight},
};

/// A node of no size at that point of the map.
fn pin(point: Vec2) -> Node {
    Node {
        left: percent(100.0 * point.x / MAP.x),
        top: percent(100.0 * point.y / MAP.y),
        ..around(Vec2::ZERO, 0.0, 0.0)
    }
}

fn draw_road(chart: &mut Parent, [from, to]: [Vec2; 2], thickness: f32, ink: Color) {
    let (middle, length) = (from.midpoint(to), from.distance(to));
    let node = Node {
        width: percent(100.0 * length / MAP.x),
        height: px(thickness),
        margin: UiRect::top(px(-thickness / 2.0)),
        ..pin(middle - Vec2::X * length / 2.0)
    };
    chart.spawn((
        node,
        BackgroundColor(ink),
        UiTransform::from_rotation(Rot2::radians((to - from).to_angle())),
    ));
}

pub(super) fn draw(chart: &mut Parent, kit: &Kit, wording: &CampaignWording) {
    let (campaign, sight) = (wording.campaign, wording.campaign.sight(wording.tables, PLAYER));
    let point = |place: usize| point_of(&campaign.commanderies[place].site);
    for (place, commandery) in campaign.commanderies.iter().enumerate() {
        for &next in commandery.site.neighbours.iter().filter(|&&next| next > place) {
            let is_known = sight[place].min(sight[next]) > Sight::Nothing;
            draw_road(
                chart,
                [point(place), point(next)],
                1.6,
                palette::DARK_WOOD.with_alpha(if is_known { 0.85 } else { 0.35 }),
            );
        }
    }
    for army in campaign.armies.iter().filter(|army| sight[army.to] == Sight::Everything) {
        let (ends, ink) = ([point(army.from), point(army.to)], colour_of(army.power));
        draw_road(chart, ends, 4.0, ink);
        let men = kit.tag(wording.count(army.troops.men()), TextSize::Body, palette::TILE);
        let tag =
            plate(Node { padding: UiRect::horizontal(px(3)), ..row(0.0) }, ink, palette::TILE, 4.0);
        chart.spawn((
            pin(ends[0].lerp(ends[1], 0.65)),
            ZIndex(1),
            children![
                (around(Vec2::new(24.0, -6.0), 18.0, 27.0), picture(&kit.art.flag, ink)),
                (MapLabel(0), tag, children![men])
            ],
        ));
    }
    for (place, &sight) in sight.iter().enumerate() {
        chart
            .spawn(pin(point(place)))
            .with_children(|pin| draw_town(pin, kit, wording, place, sight));
    }
}

fn draw_town(pin: &mut Parent, kit: &Kit, wording: &CampaignWording, place: usize, sight: Sight) {
    let here = &wording.campaign.commanderies[place];
    let (ink, men) = match sight {
        Sight::Nothing => (palette::HAIRLINE.darker(0.1), None),
        Sight::Glimpse => (colour_of(here.owner), Some(wording.roughly(here.garrison.men()))),
        Sight::Everything => (colour_of(here.owner), Some(wording.count(here.garrison.men()))),
    };
    let visit = OnTap::run(move |world| {
        world.insert_resource(OpenCommandery(place));
        world.trigger(OpenScreen(Screen::Commandery));
    });
    let holder = wording.tables.expedition.rules.sign_of(here.owner);
    let sign = if sight == Sight::Nothing {
        kit.words.get(key!("badge-Rustle"))
    } else {
        holder.map_or(kit.words.get(key!("art-rebels")), String::from)
    };
    let is_capital =
        here.site.capital && (sight == Sight::Nothing || here.owner == here.site.power as usize);
    let (image, side) = if is_capital { (&kit.art.seal, 32.0) } else { (&kit.art.disc, 22.0) };
    let name = kit.tag(
        wording.place(place),
        TextSize::Body,
        if sight == Sight::Nothing { palette::MUTED } else { palette::INK },
    );
    pin.spawn((
        Name::new(format!("site-{place}")),
        around(Vec2::ZERO, TOUCH_TARGET, TOUCH_TARGET),
        visit,
    ))
    .with_children(|town| {
        town.spawn((
            square(side),
            picture(image, ink),
            children![(MapLabel(1), kit.tag(sign, TextSize::BrushSmall, palette::TILE))],
        ));
        let below = Node {
            justify_content: JustifyContent::Start,
            flex_direction: FlexDirection::Column,
            ..at(rect(TOUCH_TARGET / 2.0, (TOUCH_TARGET + side) / 2.0, 0.0, 0.0))
        };
        town.spawn(below).with_children(|below| {
            let tag = Node { padding: UiRect::horizontal(px(2)), flex_shrink: 0.0, ..column(0.0) };
            below
                .spawn((
                    MapLabel(if here.owner == PLAYER {
                        2
                    } else if sight > Sight::Nothing {
                        3
                    } else {
                        4
                    }),
                    tag,
                    BackgroundColor(palette::PAPER.with_alpha(0.8)),
                ))
                .with_children(|tag| {
                    tag.spawn(name);
                    men.into_iter()
                        .for_each(|men| _ = tag.spawn(kit.tag(men, TextSize::Body, ink)));
                });
        });
    });
}
