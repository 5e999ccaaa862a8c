//! One card of the codex.

use crate::tables::warfare::Arm;
use std::fmt::Display;

use bevy::prelude::*;

use crate::{
    client::{
        text::{Localization, TextKey},
        ui::palette,
    },
    tables::{
        glyph::{Glyph, Identity},
        ticks::{Ticks, seconds},
    },
};

pub(super) enum Emblem {
    Sign(String, Color),
    /// One of ours who carries this character.
    Carried(Glyph),
    Fighter(Identity),
    Army(Arm),
}

pub(super) struct CodexEntry {
    pub emblem: Emblem,
    pub title: String,
    pub text: String,
}

type Figures<'a> = &'a [(&'a str, f64)];

pub(super) fn filled(words: &Localization, key: TextKey, figures: Figures) -> String {
    let figures: Vec<_> =
        figures.iter().map(|&(name, value)| (name, words.precise(value))).collect();
    let figures: Vec<_> =
        figures.iter().map(|(name, value)| (*name, value as &dyn Display)).collect();
    words.with(key, &figures)
}

/// The keys of a topic's sign, title and text.
macro_rules! topic_keys {
    ($name:literal) => {
        [concat!("art-codex-", $name), concat!("codex-", $name, "-title"), concat!("codex-", $name)]
            .map($crate::client::text::TextKey::unchecked)
    };
}

pub(super) use topic_keys;

pub(super) fn topic(
    words: &Localization,
    [sign, title, key]: [TextKey; 3],
    figures: Figures,
) -> CodexEntry {
    let emblem = Emblem::Sign(words.get(sign), palette::DARK_WOOD);
    CodexEntry { emblem, title: words.get(title), text: filled(words, key, figures) }
}

pub(super) fn time(ticks: Ticks) -> f64 {
    seconds(ticks.0)
}
