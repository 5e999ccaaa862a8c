//! The ink map, with the treasury above it and the adviser below.

use bevy::prelude::*;

use super::{
    Visited, colour_of,
    march::Muster,
    orders::Give,
    pan::{Chart, Lens, MAP, Viewer, ZOOM_STEP, point_of},
    wording::Scribe,
};
use crate::{
    client::{
        account::Account,
        kit::{
            Kit, Look, OnTap, Parent, TOUCH_TARGET, Type, around, at, column, fill, palette,
            picture, plate, rect, row, shadow, sized, square,
        },
        screen::{Open, Root, Screen},
        screens::frame::{GAP, details},
    },
    expedition::{Campaign, Order, PLAYER, Sight},
};

const BAR: f32 = 52.0;

pub(super) fn draw(commands: &mut Commands, kit: &Kit, account: &Account, campaign: &Campaign) {
    let (scribe, size) = (kit.scribe(account, campaign), kit.canvas.size);
    commands.spawn((Root::of(Screen::Expedition), fill())).with_children(|root| {
        root.spawn((Name::new("realm"), Viewer, Node { overflow: Overflow::clip(), ..fill() }))
            .with_children(|viewer| {
                viewer
                    .spawn((Chart, fill(), picture(&kit.art.realm, Color::WHITE)))
                    .with_children(|chart| draw_realm(chart, kit, &scribe));
            });
        let bar = |top: f32| {
            let node = Node {
                padding: UiRect::horizontal(px(GAP)),
                column_gap: px(6),
                ..at(rect(0.0, top, size.x, BAR))
            };
            (node, BackgroundColor(palette::PAPER), shadow(), Pickable::default())
        };
        let heading = (
            details(),
            children![
                kit.label(scribe.date(campaign.month), Type::Large, palette::INK),
                kit.text(scribe.treasury(), Type::Small, palette::ROAD)
            ],
        );
        root.spawn((bar(0.0), children![kit.back_button(), heading]));
        root.spawn(bar(size.y - BAR)).with_children(|bar| {
            for screen in [Screen::Army, Screen::Officers, Screen::Report]
                .into_iter()
                .filter(|&screen| screen != Screen::Report || campaign.report.is_some())
            {
                let label = kit.label(
                    kit.words.choice("screen", screen),
                    if kit.words.glosses() { Type::Body } else { Type::Large },
                    palette::INK,
                );
                bar.spawn((
                    Look::Plain.frame(
                        format!("to-{screen:?}"),
                        sized(60.0, TOUCH_TARGET),
                        OnTap::trigger(Open(screen)),
                    ),
                    children![label],
                ));
            }
            bar.spawn(kit.button(
                "end-month",
                sized(140.0, TOUCH_TARGET),
                Look::Main,
                kit.words.get("end-month"),
                OnTap::run(end_month),
            ));
        });
        for (place, (name, sign, factor)) in
            [("zoom-in", "+", ZOOM_STEP), ("zoom-out", "−", ZOOM_STEP.recip())]
                .into_iter()
                .enumerate()
        {
            let node = at(rect(
                size.x - TOUCH_TARGET - GAP,
                BAR + GAP + 48.0 * place as f32,
                TOUCH_TARGET,
                TOUCH_TARGET,
            ));
            root.spawn(kit.button(
                name,
                node,
                Look::Plain,
                sign.into(),
                OnTap::run(move |world| world.resource_mut::<Lens>().zoom_by(factor)),
            ));
        }
        draw_adviser(root, kit, &scribe);
    });
}

fn end_month(world: &mut World) {
    if world.resource_mut::<Account>().end_orders().is_ok() {
        world.trigger(Open(Screen::Report));
    }
}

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

fn draw_realm(chart: &mut Parent, kit: &Kit, scribe: &Scribe) {
    let (campaign, sight) = (scribe.campaign, scribe.campaign.sight(scribe.tables, PLAYER));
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
        let men = kit.label(scribe.count(army.troops.men()), Type::Small, palette::TILE);
        let tag =
            plate(Node { padding: UiRect::horizontal(px(3)), ..row(0.0) }, ink, palette::TILE, 4.0);
        chart.spawn((
            pin(ends[0].midpoint(ends[1])),
            ZIndex(1),
            children![
                (around(Vec2::NEG_Y * 18.0, 18.0, 27.0), picture(&kit.art.flag, ink)),
                (tag, children![men])
            ],
        ));
    }
    for (place, &sight) in sight.iter().enumerate() {
        chart
            .spawn(pin(point(place)))
            .with_children(|pin| draw_town(pin, kit, scribe, place, sight));
    }
}

fn draw_town(pin: &mut Parent, kit: &Kit, scribe: &Scribe, place: usize, sight: Sight) {
    let here = &scribe.campaign.commanderies[place];
    let (ink, men) = match sight {
        Sight::Nothing => (palette::HAIRLINE.darker(0.1), None),
        Sight::Glimpse => (colour_of(here.owner), Some(scribe.roughly(here.garrison.men()))),
        Sight::Everything => (colour_of(here.owner), Some(scribe.count(here.garrison.men()))),
    };
    let visit = OnTap::run(move |world| {
        world.insert_resource(Visited(place));
        world.trigger(Open(Screen::Commandery));
    });
    let holder = scribe
        .tables
        .expedition
        .rules
        .powers
        .get(here.owner)
        .and_then(|power| power.name_zh.chars().next());
    let sign = if sight == Sight::Nothing {
        kit.words.get("badge-Rustle")
    } else {
        holder.map_or(kit.words.get("art-rebels"), String::from)
    };
    let is_capital =
        here.site.capital && (sight == Sight::Nothing || here.owner == here.site.power as usize);
    let (image, side) = if is_capital { (&kit.art.seal, 32.0) } else { (&kit.art.disc, 22.0) };
    let name = kit.label(
        scribe.place(place),
        Type::Body,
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
            children![kit.label(sign, Type::BrushSmall, palette::TILE)],
        ));
        let below = Node {
            justify_content: JustifyContent::Start,
            flex_direction: FlexDirection::Column,
            ..at(rect(TOUCH_TARGET / 2.0, (TOUCH_TARGET + side) / 2.0, 0.0, 0.0))
        };
        town.spawn(below).with_children(|below| {
            let tag = Node { padding: UiRect::horizontal(px(2)), flex_shrink: 0.0, ..column(0.0) };
            below.spawn((tag, BackgroundColor(palette::PAPER.with_alpha(0.8)))).with_children(
                |tag| {
                    tag.spawn(name);
                    men.into_iter().for_each(|men| _ = tag.spawn(kit.label(men, Type::Small, ink)));
                },
            );
        });
    });
}

/// He teaches in the first months, and afterwards speaks only when he has something to propose.
fn draw_adviser(root: &mut Parent, kit: &Kit, scribe: &Scribe) {
    let (campaign, words, size) = (scribe.campaign, &kit.words, kit.canvas.size);
    let (advice, teaches) = (
        campaign.advice(scribe.tables),
        campaign.month < scribe.tables.expedition.rules.adviser_months,
    );
    let saying = match advice {
        Some(Order::March(march)) => {
            words.with("advise-march", &[("order", &scribe.order(Order::March(march)))])
        }
        Some(order) => {
            let place = match order {
                Order::Work(at, _) | Order::Reward(at) | Order::Gather(at) | Order::Spy(at) => {
                    format!("{} · ", scribe.place(at))
                }
                _ => String::new(),
            };
            format!(
                "{place}{}\n{}",
                scribe.order(order),
                scribe.forecast(order).unwrap_or_default()
            )
        }
        None if teaches => words.get("advise-end"),
        None => return,
    };
    let width = (size.x - 2.0 * GAP).min(350.0);
    let node = Node {
        position_type: PositionType::Absolute,
        right: px(GAP),
        bottom: px(BAR + 6.0),
        width: px(width),
        padding: UiRect::all(px(6)),
        ..row(6.0)
    };
    root.spawn((
        Name::new("adviser"),
        plate(node, palette::TILE, palette::GOLD, 5.0),
        shadow(),
        Pickable::default(),
    ))
    .with_children(|card| {
        card.spawn((
            square(30.0),
            picture(&kit.art.seal, palette::OCHRE),
            children![kit.label(words.get("art-adviser"), Type::Brush, palette::TILE)],
        ));
        card.spawn(Node {
            width: px(width - if advice.is_some() { 124.0 } else { 54.0 }),
            flex_basis: Val::Auto,
            ..details()
        })
        .with_children(|lines| {
            if teaches {
                lines.spawn(kit.text(
                    words.get(&format!("lesson-{}", campaign.month.min(2))),
                    Type::Small,
                    palette::OCHRE,
                ));
            }
            lines.spawn(kit.text(saying, Type::Body, palette::INK));
        });
        if let Some(order) = advice {
            let tap = if let Order::March(march) = order {
                OnTap::trigger(Muster(march))
            } else {
                OnTap::trigger(Give(order))
            };
            card.spawn(kit.button(
                "follow-advice",
                sized(64.0, TOUCH_TARGET),
                Look::Plain,
                words.get("follow-advice"),
                tap,
            ));
        }
    });
}
