//! Finding the splits whose art starts as the player wants.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{Bench, Tab, next_of, set};
use crate::{
    client::{
        account::Account,
        kit::{Kit, Parent, TextSize, palette},
        screens::frame::stack,
    },
    forge::{Query, search},
    tables::{Choice, forge::Weapon, warfare::Style},
};

const LISTED: usize = 18;

pub(super) fn draw(body: &mut Parent, kit: &Kit, account: &Account, bench: &Bench) {
    let (words, forge, &Bench { weapon, query, .. }) = (&kit.words, &account.tables().forge, bench);
    let mut counts: Vec<_> = search(forge, weapon, Query::default())
        .map(|creation| creation.form.improvements)
        .collect();
    counts.sort_by_key(|&count| Reverse(count));
    counts.dedup();
    let effects: Vec<_> = forge.rules.effects[0].keys().copied().collect();
    body.spawn(kit.card(Node { justify_content: JustifyContent::Start, ..stack(6.0) }))
        .with_children(|card| {
            card.spawn(kit.text(words.get("search-about"), TextSize::Body, palette::ROAD));
            kit.choices(card, "weapon", "weapon", Weapon::ALL, weapon, |weapon| {
                set(move |bench| bench.weapon = weapon)
            });
            let filters = [
                (
                    "improvements",
                    query.improvements.map(|count| count.to_string()),
                    Query { improvements: next_of(&counts, query.improvements), ..query },
                ),
                (
                    "style",
                    query.style.map(|style| words.choice("style", style)),
                    Query { style: next_of(Style::ALL, query.style), ..query },
                ),
                (
                    "effect",
                    query.effect.map(|effect| words.choice("effect", effect)),
                    Query { effect: next_of(&effects, query.effect), ..query },
                ),
            ];
            let chips = filters.into_iter().map(|(name, value, next)| {
                (
                    format!("find-{name}"),
                    words.wanted(name, &value),
                    value.is_some(),
                    set(move |bench| bench.query = next),
                )
            });
            kit.chips(card, 3, chips);
        });

    let mut found: Vec<_> = search(forge, weapon, query).collect();
    found.sort_by(|a, b| {
        b.form.improvements.cmp(&a.form.improvements).then(b.form.growth.total_cmp(&a.form.growth))
    });
    body.spawn(kit.card(Node { justify_content: JustifyContent::Start, ..stack(6.0) }))
        .with_children(|card| {
            let note = words.with(
                if found.len() > LISTED { "found-best" } else { "found-all" },
                &[("listed", &LISTED)],
            );
            card.spawn(kit.caption(words.with("found", &[("count", &found.len())]), note));
            let chips = found.iter().take(LISTED).map(|creation| {
                let (split, form) = (creation.split, creation.form);
                let label = words.with(
                    "found-split",
                    &[
                        ("split", &split),
                        ("improvements", &form.improvements),
                        (
                            "name",
                            &words.named(&creation.template.name_zh, &creation.template.name_en),
                        ),
                    ],
                );
                (
                    format!("split-{split}"),
                    label,
                    false,
                    set(move |bench| (bench.split, bench.tab) = (Some(split), Some(Tab::Create))),
                )
            });
            kit.chips(card, 2, chips);
        });
}
