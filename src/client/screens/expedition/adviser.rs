//! The adviser teaches in the first months, and afterwards speaks only to propose or to warn.

use bevy::prelude::*;

use super::{march::PlanMarch, orders::GiveOrder, wording::CampaignWording};
use crate::{
    client::{
        text::key,
        ui::{
            ButtonLook, Kit, OnTap, Parent, TOUCH_TARGET, TextSize, column, palette, picture,
            plate, row, shadow, sized, square, stack,
        },
    },
    expedition::Order,
};

const SEAL: f32 = 30.0;
const BUTTON: f32 = 64.0;
const SPACE: f32 = 6.0;

/// In a side panel his words are above his button, and otherwise beside it.
pub(super) fn draw(
    parent: &mut Parent,
    kit: &Kit,
    wording: &CampaignWording,
    width: f32,
    in_panel: bool,
) {
    let (campaign, words) = (wording.campaign, &kit.words);
    let advice = campaign.advice(wording.tables);
    let teaches = campaign.month < wording.tables.expedition.rules.adviser_months;
    let warning = campaign.threat(wording.tables).map(|march| {
        let power = wording.power(campaign.commanderies[march.from].owner);
        let [from, to] = [march.from, march.to].map(|at| wording.place(at));
        words.with(key!("advise-threat"), &[("power", &power), ("from", &from), ("to", &to)])
    });
    let saying = match advice {
        Some(Order::March(march)) => Some(
            words.with(key!("advise-march"), &[("order", &wording.order(Order::March(march)))]),
        ),
        Some(order) => {
            let place = match order {
                Order::Work(at, _) | Order::Reward(at) | Order::Gather(at) | Order::Spy(at) => {
                    format!("{} · ", wording.place(at))
                }
                _ => String::new(),
            };
            Some(place + &wording.order(order))
        }
        None if teaches => Some(words.get(key!("advise-end"))),
        None if warning.is_some() => None,
        None => return,
    };
    let beside = match advice {
        _ if in_panel => 0.0,
        Some(_) => SEAL + BUTTON + 2.0 * SPACE,
        None => SEAL + SPACE,
    };
    let node = Node {
        width: px(width),
        padding: UiRect::all(px(SPACE)),
        ..if in_panel { column(3.0) } else { row(SPACE) }
    };
    let seal = || {
        (
            square(SEAL),
            picture(&kit.art.seal, palette::OCHRE),
            children![kit.label(words.get(key!("art-adviser")), TextSize::Brush, palette::TILE)],
        )
    };
    let button = advice.map(|order| {
        let tap = match order {
            Order::March(march) => OnTap::trigger(PlanMarch(march)),
            _ => OnTap::trigger(GiveOrder(order)),
        };
        let size = sized(if in_panel { 2.0 * BUTTON } else { BUTTON }, TOUCH_TARGET);
        kit.button("follow-advice", size, ButtonLook::Plain, words.get(key!("follow-advice")), tap)
    });
    let card = (
        Name::new("adviser"),
        plate(node, palette::TILE, palette::GOLD, 5.0),
        shadow(),
        Pickable::default(),
    );
    parent.spawn(card).with_children(|card| {
        if !in_panel {
            card.spawn(seal());
        }
        card.spawn(Node { width: px(width - beside - 3.0 * SPACE), ..stack(3.0) }).with_children(
            |lines| {
                if teaches {
                    let lessons = [key!("lesson-0"), key!("lesson-1"), key!("lesson-2")];
                    let lesson =
                        words.get(lessons[(campaign.month as usize).min(lessons.len() - 1)]);
                    lines.spawn(kit.text(lesson, TextSize::Body, palette::OCHRE));
                }
                if let Some(warning) = warning {
                    lines.spawn((
                        Name::new("threat"),
                        kit.text(warning, TextSize::Body, palette::VERMILION),
                    ));
                }
                if let Some(saying) = saying {
                    lines.spawn(kit.text(saying, TextSize::Body, palette::INK));
                }
                let order = advice.filter(|order| !matches!(order, Order::March(_)));
                if let Some(Ok(forecast)) = order.map(|order| wording.forecast(order)) {
                    kit.forecast(lines, wording, forecast);
                }
            },
        );
        if let Some(button) = button {
            card.spawn(row(SPACE)).with_children(|foot| {
                if in_panel {
                    foot.spawn(seal());
                }
                foot.spawn(button);
            });
        }
    });
}
