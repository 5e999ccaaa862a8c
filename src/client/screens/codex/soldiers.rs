//! What the codex says of characters, combinations and generals.

use bevy::prelude::*;

use super::entry::{CodexEntry, Emblem, filled};
use crate::{
    client::text::{Localization, key, key_of},
    rules::stats::weapon_factor,
    tables::{
        Tables,
        content::Content,
        glyph::{Glyph, Identity},
    },
};

/// With its factor at none to three layers.
pub(super) fn character_entry(words: &Localization, tables: &Tables, glyph: Glyph) -> CodexEntry {
    let formula = &tables.battle.formula;
    let [none, one, two, three] = [0, 1, 2, 3].map(|layers| match glyph {
        Glyph::SHIELD => formula.health.at(layers).powi(2),
        Glyph::HORSE => formula.attack_speed.at(layers),
        _ => weapon_factor(formula, layers),
    });
    let (range, march) =
        (tables.content.plain.bow_range, (formula.march.at(1) / formula.march.at(0) - 1.0) * 100.0);
    let figures = [
        ("none", none),
        ("one", one),
        ("two", two),
        ("three", three),
        ("range", range),
        ("march", march),
    ];
    let formulas =
        [key!("codex-Blade"), key!("codex-Bow"), key!("codex-Shield"), key!("codex-Horse")];
    let basic = Glyph::BASICS.iter().position(|&basic| basic == glyph);
    let formula = basic.map(|basic| filled(words, formulas[basic], &figures));
    CodexEntry {
        emblem: Emblem::Carried(glyph),
        title: words.glyph(&tables.content, glyph),
        text: words
            .sentences(formula.into_iter().chain(words.character_lines(&tables.content, glyph))),
    }
}

pub(super) fn identity_entry(
    words: &Localization,
    content: &Content,
    identity: Identity,
) -> CodexEntry {
    let sum = |[first, second]: [String; 2]| {
        words.with(key!("codex-parts"), &[("first", &first), ("second", &second)])
    };
    let lead = match identity {
        Identity::Plain => words.get(key!("codex-Plain")),
        Identity::Combination(id) => sum(content
            .combination(id)
            .map_or(id.0, |row| row.parts)
            .0
            .map(|part| words.glyph(content, part))),
        Identity::General(id) => sum(id.halves().map(|half| half.to_string())),
    };
    let traits = content.traits(identity).iter().map(|each| words.one_trait(each));
    let text =
        words.sentences([lead].into_iter().chain(words.stats(content, identity)).chain(traits));
    let stance = words.get(key_of::stance(content.stats(identity).stance));
    CodexEntry {
        emblem: Emblem::Fighter(identity),
        title: words.identity(content, identity),
        text: format!("{text}\n{stance}"),
    }
}
