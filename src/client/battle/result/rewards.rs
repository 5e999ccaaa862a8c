//! The pieces that the modes' results share.

use bevy::prelude::*;

use crate::{
    client::{
        text::key,
        ui::{ButtonLook, Kit, OnTap, OpenScreen, Parent, Screen, TextSize, flow, palette},
    },
    profile::Settlement,
};

/// The gold, score and tokens that a battle paid. `gold` may have been doubled since.
pub(crate) fn draw_gains(sheet: &mut Parent, kit: &Kit, settlement: &Settlement, gold: u64) {
    let (words, &Settlement { tokens, score: [before, after], .. }) = (&kit.words, settlement);
    sheet.spawn(flow(16.0)).with_children(|gains| {
        gains.spawn(kit.figure(
            &kit.art.coin,
            format!("+{}", words.amount(gold as f64)),
            TextSize::Figure,
            palette::OCHRE,
        ));
        let (key, ink) = if after > before {
            (key!("score-up"), palette::JADE)
        } else {
            (key!("score-down"), palette::VERMILION)
        };
        if after != before {
            gains.spawn(kit.label(
                words.with(key, &[("points", &after.abs_diff(before))]),
                TextSize::Large,
                ink,
            ));
        }
        if tokens > 0 {
            gains.spawn(kit.label(
                words.with(key!("tokens-gained"), &[("tokens", &tokens)]),
                TextSize::Large,
                palette::PLUM,
            ));
        }
    });
}

pub(crate) fn draw_no_stakes(sheet: &mut Parent, kit: &Kit) {
    sheet.spawn(kit.prose(kit.words.get(key!("practice-stakes")), TextSize::Body, palette::MUTED));
}

pub(crate) fn draw_insight(sheet: &mut Parent, kit: &Kit, settlement: &Settlement) {
    let text = kit.words.with(key!("insight-gained"), &[("insight", &settlement.insight)]);
    sheet.spawn(kit.prose(text, TextSize::Large, palette::PLUM));
}

pub(crate) fn home_button(kit: &Kit) -> impl Bundle {
    kit.choice(key!("go-home"), ButtonLook::Plain, OnTap::trigger(OpenScreen(Screen::Home)))
}
