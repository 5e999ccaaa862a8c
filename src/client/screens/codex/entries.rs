//! What the codex says. Every figure comes from the tables.

use std::fmt::Display;

use bevy::prelude::*;

use super::{expedition, warfare};
use crate::{
    client::{kit::palette, localization::Localization},
    rules::stats::weapon_factor,
    tables::{
        Tables,
        content::Content,
        glyph::{General, Glyph, Identity},
        ticks::{Ticks, seconds},
    },
};

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) enum Chapter {
    Characters,
    Pairs,
    Generals,
    Board,
    Battle,
    Career,
    Field,
    Armies,
    Expedition,
    Skills,
}

impl Chapter {
    pub const ALL: [Self; 10] = [
        Self::Characters,
        Self::Pairs,
        Self::Generals,
        Self::Board,
        Self::Battle,
        Self::Career,
        Self::Field,
        Self::Armies,
        Self::Expedition,
        Self::Skills,
    ];
}

pub(super) enum Emblem {
    Sign(String, Color),
    Soldier(Vec<Glyph>),
    General(General),
}

pub(super) struct CodexEntry {
    pub emblem: Emblem,
    pub title: String,
    pub text: String,
}

type Figures<'a> = &'a [(&'a str, f64)];

fn filled(words: &Localization, key: &str, figures: Figures) -> String {
    let figures: Vec<_> =
        figures.iter().map(|&(name, value)| (name, words.precise(value))).collect();
    let figures: Vec<_> =
        figures.iter().map(|(name, value)| (*name, value as &dyn Display)).collect();
    words.with(&format!("codex-{key}"), &figures)
}

pub(super) fn topic(words: &Localization, key: &str, figures: Figures) -> CodexEntry {
    let emblem = Emblem::Sign(words.get(&format!("art-codex-{key}")), palette::DARK_WOOD);
    CodexEntry {
        emblem,
        title: words.get(&format!("codex-{key}-title")),
        text: filled(words, key, figures),
    }
}

pub(super) fn time(ticks: Ticks) -> f64 {
    seconds(ticks.0)
}

pub(super) fn entries(words: &Localization, tables: &Tables, chapter: Chapter) -> Vec<CodexEntry> {
    let (battle, career, content) = (&*tables.battle, &tables.career, &*tables.content);
    let (board, shop, formula) = (&battle.board, &battle.shop, &battle.formula);
    Vec::from(match chapter {
        Chapter::Field => return warfare::field_rules(words, tables),
        Chapter::Expedition => return expedition::campaign(words, tables),
        Chapter::Skills => return expedition::skills(words, tables),
        Chapter::Armies => return warfare::armies(words, tables),
        Chapter::Characters => {
            let ordinary = content.characters.iter().filter(|row| row.id != Glyph::COMMAND);
            return ordinary.map(|row| character(words, tables, row.id)).collect();
        }
        Chapter::Pairs => {
            let figures =
                [("command", formula.per_command * 100.0), ("star", formula.per_star * 100.0)];
            let soldiers = content
                .identities()
                .into_iter()
                .filter(|each| !matches!(each, Identity::General(_)));
            let entries = soldiers.map(|each| identity(words, content, each));
            return entries.chain([topic(words, "order", &figures)]).collect();
        }
        Chapter::Generals => {
            return content
                .general_ids()
                .map(|id| identity(words, content, Identity::General(id)))
                .collect();
        }
        Chapter::Board => [
            topic(
                words,
                "roads",
                &[("every", time(board.wave_every)), ("cell", time(board.cell_time))],
            ),
            topic(words, "forks", &[("roads", board.max_roads.into())]),
            topic(
                words,
                "tiers",
                &[("tier", board.max_tier.into()), ("drill", board.drill_layers.into())],
            ),
            topic(
                words,
                "prices",
                &[
                    ("plain", shop.plain_price().into()),
                    ("fork", f64::from(shop.three_openings) + f64::from(shop.basic_character)),
                    ("growth", f64::from(shop.growth_percent) - 100.0),
                    ("reroll", shop.first_reroll.into()),
                    ("dearest", shop.dearest_reroll.into()),
                ],
            ),
        ],
        Chapter::Battle => [
            topic(
                words,
                "points",
                &[
                    ("income", shop.income.into()),
                    ("every", time(shop.income_every)),
                    ("grain", shop.grain.into()),
                ],
            ),
            topic(
                words,
                "field",
                &[("length", battle.field.length), ("melee", battle.field.melee_range)],
            ),
            topic(words, "enemy", &[("every", time(battle.waves.every))]),
            topic(
                words,
                "victory",
                &[
                    ("limit", time(tables.ranked.time_limit)),
                    ("full", time(tables.ranked.full_loss_reward_at)),
                ],
            ),
        ],
        Chapter::Career => [
            topic(
                words,
                "stamina",
                &[
                    ("cost", career.stamina.battle.into()),
                    ("full", career.stamina.full.into()),
                    ("minutes", f64::from(career.stamina.regain_every) / 60.0),
                ],
            ),
            topic(words, "training", &[("top", tables.ranked.max_level.into())]),
            topic(
                words,
                "banner",
                &[
                    ("wins", tables.ranked.free_general_wins.into()),
                    ("stage", (tables.lessons.last_stage() + 1).into()),
                ],
            ),
            topic(
                words,
                "tower",
                &[
                    ("score", tables.tower.opens_at_score.into()),
                    ("limit", time(tables.tower.time_limit)),
                    ("every", tables.tower.tactics.every.into()),
                ],
            ),
        ],
    })
}

/// With its factor at none to three layers.
fn character(words: &Localization, tables: &Tables, glyph: Glyph) -> CodexEntry {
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
    let formula = glyph.key().map(|key| filled(words, key, &figures));
    CodexEntry {
        emblem: Emblem::Sign(glyph.to_string(), palette::of_glyph(glyph)),
        title: words.glyph(&tables.content, glyph),
        text: words
            .sentences(formula.into_iter().chain(words.character_lines(&tables.content, glyph))),
    }
}

fn identity(words: &Localization, content: &Content, identity: Identity) -> CodexEntry {
    let sum = |[first, second]: [String; 2]| {
        words.with("codex-parts", &[("first", &first), ("second", &second)])
    };
    let (emblem, lead) = match identity {
        Identity::Plain => (Emblem::Soldier(Vec::new()), words.get("codex-Plain")),
        Identity::Combination(id) => {
            let parts = content.combination(id).map_or(id.0, |row| row.parts).0;
            (Emblem::Soldier(parts.into()), sum(parts.map(|part| words.glyph(content, part))))
        }
        Identity::General(id) => {
            (Emblem::General(id), sum(id.halves().map(|half| half.to_string())))
        }
    };
    let traits = content.traits(identity).iter().map(|each| words.one_trait(each));
    let text =
        words.sentences([lead].into_iter().chain(words.stats(content, identity)).chain(traits));
    let stance = words.choice("stance", content.stats(identity).stance);
    CodexEntry {
        emblem,
        title: words.identity(content, identity),
        text: format!("{text}\n{stance}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{bundled::tables, client::localization::Language, tables::tests::support::Folder};

    fn texts(tables: &Tables, language: Language) -> String {
        let all = Chapter::ALL
            .into_iter()
            .flat_map(|chapter| entries(&Localization::new(language), tables, chapter));
        all.map(|entry| format!("{} {}\n", entry.title, entry.text)).collect()
    }

    #[test]
    fn every_entry_is_translated_and_has_all_its_figures() {
        for text in [Language::Chinese, Language::English].map(|language| texts(tables(), language))
        {
            assert!(
                !text.contains(['{', '$']) && !text.contains("codex-") && !text.contains("stance-"),
                "{text}"
            );
            assert!(
                ["33%", "320", "150%", "0.64"].iter().all(|figure| text.contains(figure)),
                "{text}"
            );
        }
    }

    #[test]
    fn a_changed_table_changes_the_codex() {
        let changed = Folder::small().replacing("identities.csv", "0.33", "0.41").read().unwrap();
        let text = texts(&changed, Language::English);
        assert!(text.contains("41%") && !text.contains("33%"), "{text}");
    }
}
