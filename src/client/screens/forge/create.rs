//! Splitting the points, with the art that they would give.

use bevy::prelude::*;

use super::{ForgeChoices, Tab, art_card::draw_art_card, change_choices, odds::draw_odds, set};
use crate::{
    client::{
        account::{Account, ShowDenial},
        text::{TextKey, key, key_of},
        ui::{
            ButtonLook, Kit, OnTap, Parent, TOUCH_TARGET, TextSize, details, palette, row, sized,
            square, stack,
        },
    },
    forge::{Split, create},
    tables::{
        Choice,
        forge::{ForgeRules, Weapon},
    },
};

const DIMENSIONS: [TextKey; 4] =
    [key!("dimension-0"), key!("dimension-1"), key!("dimension-2"), key!("dimension-3")];

pub(super) fn draw(body: &mut Parent, kit: &Kit, account: &Account, choices: &ForgeChoices) {
    let (words, tables, weapon) = (&kit.words, account.tables(), choices.weapon);
    let rules = &tables.forge.rules;
    let split = choices.split.unwrap_or(Split::even(rules));
    let creation = split.is_whole(rules).then(|| create(&tables.forge, weapon, split));
    // The card of controls has no room for it.

    let about = || {
        let text = words.with(key!("split-about"), &[("points", &rules.points)]);
        kit.text(text, TextSize::Body, palette::MUTED)
    };
    body.spawn(kit.card(Node { justify_content: JustifyContent::Start, ..stack(3.0) }))
        .with_children(|card| {
            kit.choices(card, "weapon", key_of::weapon, Weapon::ALL, weapon, |weapon| {
                set(move |choices| choices.weapon = weapon)
            });

            (0..4).for_each(|dimension| draw_dimension(card, kit, rules, split, dimension));
        });
    body.spawn(kit.card(Node { min_height: px(176), ..stack(6.0) })).with_children(|card| {
        let Some(creation) = creation else {
            let spare = words.with(
                key!("points-spare"),
                &[("points", &rules.points.saturating_sub(split.sum()))],
            );
            card.spawn(kit.prose(spare, TextSize::Large, palette::VERMILION));
            card.spawn(about());
            return;
        };
        draw_art_card(card, kit, tables, &creation.art(), false);

        let labels = [
            words.get(key!("create-art")),
            words.with(key!("insight-cost"), &[("cost", &rules.insight.create)]),
        ];
        card.spawn((
            row(0.0),
            children![kit.priced(
                "create-art",
                200.0,
                ButtonLook::Main,
                labels,
                OnTap::run(move |world| make(world, weapon, split))
            )],
        ));
        card.spawn(about());
        card.spawn(kit.text(words.get(key!("create-about")), TextSize::Body, palette::MUTED));
    });
    creation.into_iter().for_each(|creation| draw_odds(body, kit, creation.form, choices.wish));
}

fn draw_dimension(
    card: &mut Parent,
    kit: &Kit,
    rules: &ForgeRules,
    split: Split,
    dimension: usize,
) {
    let button = |way: &str, sign: &str, to: Split| {
        let (name, look) =
            (format!("dimension-{dimension}-{way}"), ButtonLook::plain_if(to != split));
        kit.button(
            &name,
            square(TOUCH_TARGET),
            look,
            sign.into(),
            set(move |choices| choices.split = Some(to)),
        )
    };
    let points = split.0[dimension];
    card.spawn((
        row(4.0),
        children![
            (
                details(),
                children![
                    kit.label(kit.words.get(DIMENSIONS[dimension]), TextSize::Large, palette::INK),
                    (
                        Node { height: px(7), ..default() },
                        kit.bar(points as f32 / rules.most as f32, palette::INK)
                    )
                ]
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
        Ok(()) => change_choices(world, |choices| {
            (choices.tab, choices.art, choices.celebrates) = (Some(Tab::Shelf), usize::MAX, true)
        }),
        Err(denied) => world.trigger(ShowDenial(denied)),
    }
}
