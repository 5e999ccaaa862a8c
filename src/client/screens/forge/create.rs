//! Splitting the points, with the art that they would give.

use bevy::prelude::*;

use super::{Bench, Tab, chances::draw_chances, change_bench, plaque::draw_plaque, set};
use crate::{
    client::{
        account::{Account, Deny},
        kit::{Kit, Look, OnTap, Parent, TOUCH_TARGET, TextSize, palette, row, sized, square},
        screens::frame::stack,
    },
    forge::{Split, create},
    tables::{
        Choice,
        forge::{ForgeRules, Weapon},
    },
};

pub(super) fn draw(body: &mut Parent, kit: &Kit, account: &Account, bench: &Bench) {
    let (words, tables, weapon) = (&kit.words, account.tables(), bench.weapon);
    let rules = &tables.forge.rules;
    let split = bench.split.unwrap_or(Split::even(rules));
    let creation = split.is_whole(rules).then(|| create(&tables.forge, weapon, split));
    // In landscape the first card has room only for its controls.
    let is_portrait = kit.canvas.is_portrait();
    let about = || {
        let text = words.with("split-about", &[("points", &rules.points)]);
        kit.text(text, TextSize::Small, palette::MUTED)
    };
    body.spawn(kit.card(stack(3.0))).with_children(|card| {
        kit.choices(card, "weapon", "weapon", Weapon::ALL, weapon, |weapon| {
            set(move |bench| bench.weapon = weapon)
        });
        if is_portrait {
            card.spawn(about());
        }
        (0..4).for_each(|dimension| draw_dimension(card, kit, rules, split, dimension));
    });
    body.spawn(kit.card(Node { min_height: px(176), ..stack(6.0) })).with_children(|card| {
        if !is_portrait {
            card.spawn(about());
        }
        let Some(creation) = creation else {
            let spare = words
                .with("points-spare", &[("points", &rules.points.saturating_sub(split.sum()))]);
            card.spawn(kit.prose(spare, TextSize::Large, palette::VERMILION));
            return;
        };
        draw_plaque(card, kit, tables, &creation.art(), false);
        card.spawn(kit.text(words.get("create-about"), TextSize::Small, palette::MUTED));
        let labels = [
            words.get("create-art"),
            words.with("insight-cost", &[("cost", &rules.insight.create)]),
        ];
        card.spawn((
            row(0.0),
            children![kit.priced(
                "create-art",
                200.0,
                Look::Main,
                labels,
                OnTap::run(move |world| make(world, weapon, split))
            )],
        ));
    });
    creation
        .into_iter()
        .for_each(|creation| draw_chances(body, kit, tables, creation.form, bench.wish));
}

fn draw_dimension(
    card: &mut Parent,
    kit: &Kit,
    rules: &ForgeRules,
    split: Split,
    dimension: usize,
) {
    let button = |way: &str, sign: &str, to: Split| {
        let (name, look) = (format!("dimension-{dimension}-{way}"), Look::plain_if(to != split));
        kit.button(
            &name,
            square(TOUCH_TARGET),
            look,
            sign.into(),
            set(move |bench| bench.split = Some(to)),
        )
    };
    let points = split.0[dimension];
    card.spawn((
        row(6.0),
        children![
            (
                Node { width: px(52), ..default() },
                children![kit.label(
                    kit.words.get(&format!("dimension-{dimension}")),
                    TextSize::Large,
                    palette::INK
                )]
            ),
            (
                Node { flex_grow: 1.0, height: px(9), ..default() },
                kit.bar(points as f32 / rules.most as f32, palette::INK)
            ),
            button("down", "−", split.lowered(dimension)),
            (
                sized(24.0, TOUCH_TARGET),
                children![kit.label(points.to_string(), TextSize::Figure, palette::INK)]
            ),
            button("up", "+", split.raised(rules, dimension)),
        ],
    ));
}

fn make(world: &mut World, weapon: Weapon, split: Split) {
    match world
        .resource_mut::<Account>()
        .tend_arts(|arts, tables| arts.create(tables, weapon, split))
    {
        Ok(()) => change_bench(world, |bench| {
            (bench.tab, bench.art, bench.celebrates) = (Some(Tab::Shelf), usize::MAX, true)
        }),
        Err(denied) => world.trigger(Deny(denied)),
    }
}
