//! What the codex says. Every figure comes from the tables.

use std::fmt::Display;

use bevy::prelude::*;

use super::{expedition, warfare};
use crate::{
    client::{
        kit::palette,
        words::{Words, identity_key},
    },
    rules::panel::weapon_factor,
    tables::{
        Tables,
        glyph::{Combination, General, Glyph, Identity},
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

pub(super) struct Entry {
    pub emblem: Emblem,
    pub title: String,
    pub text: String,
}

type Figures<'a> = &'a [(&'a str, f64)];

fn filled(words: &Words, key: &str, figures: Figures) -> String {
    let figures: Vec<_> =
        figures.iter().map(|&(name, value)| (name, words.precise(value))).collect();
    let figures: Vec<_> =
        figures.iter().map(|(name, value)| (*name, value as &dyn Display)).collect();
    words.with(&format!("codex-{key}"), &figures)
}

pub(super) fn topic(words: &Words, key: &str, figures: Figures) -> Entry {
    let emblem = Emblem::Sign(words.get(&format!("art-codex-{key}")), palette::DARK_WOOD);
    Entry {
        emblem,
        title: words.get(&format!("codex-{key}-title")),
        text: filled(words, key, figures),
    }
}

pub(super) fn time(ticks: Ticks) -> f64 {
    seconds(ticks.0)
}

pub(super) fn entries(words: &Words, tables: &Tables, chapter: Chapter) -> Vec<Entry> {
    let (battle, career) = (&*tables.battle, &tables.career);
    let (board, shop, formula) = (&battle.board, &battle.shop, &battle.formula);
    Vec::from(match chapter {
        Chapter::Field => return warfare::field_rules(words, tables),
        Chapter::Expedition => return expedition::campaign(words, tables),
        Chapter::Skills => return expedition::skills(words, tables),
        Chapter::Armies => return warfare::armies(words, tables),
        Chapter::Characters => Glyph::BASICS.map(|glyph| character(words, tables, glyph)),
        Chapter::Pairs => [
            identity(words, tables, Identity::Plain),
            identity(words, tables, Identity::Combination(Combination::BladeShield)),
            identity(words, tables, Identity::Combination(Combination::HorseArcher)),
            topic(
                words,
                "order",
                &[("command", formula.per_command * 100.0), ("star", formula.per_star * 100.0)],
            ),
        ],
        Chapter::Generals => {
            General::ALL.map(|general| identity(words, tables, Identity::General(general)))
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
fn character(words: &Words, tables: &Tables, glyph: Glyph) -> Entry {
    let formula = &tables.battle.formula;
    let [none, one, two, three] = [0, 1, 2, 3].map(|layers| match glyph {
        Glyph::Shield => formula.health.at(layers).powi(2),
        Glyph::Horse => formula.attack_speed.at(layers),
        _ => weapon_factor(formula, layers),
    });
    let (range, march) = (
        tables.identities.of(Identity::Plain).bow_range,
        (formula.march.at(1) / formula.march.at(0) - 1.0) * 100.0,
    );
    let figures = [
        ("none", none),
        ("one", one),
        ("two", two),
        ("three", three),
        ("range", range),
        ("march", march),
    ];
    Entry {
        emblem: Emblem::Sign(glyph.to_string(), palette::of_glyph(glyph)),
        title: words.get(&format!("glyph-{glyph:?}")),
        text: filled(words, &format!("{glyph:?}"), &figures),
    }
}

fn identity(words: &Words, tables: &Tables, identity: Identity) -> Entry {
    let (traits, battle) = (tables.identities.of(identity), &tables.battle);
    let figures = [
        ("attack", traits.attack),
        ("rate", traits.attack_rate),
        ("melee", traits.extra_melee * 100.0),
        ("health", traits.extra_health * 100.0),
        ("reduction", traits.reduction * 100.0),
        ("range", traits.bow_range),
        ("pierce", battle.pierce.share * 100.0),
        ("stun-every", battle.stun.every.into()),
        ("stun", time(battle.stun.lasts)),
        ("cleave-every", battle.cleave.every.into()),
        ("cleave-targets", battle.cleave.targets.into()),
        ("cleave", battle.cleave.share * 100.0),
    ];
    let emblem = match identity {
        Identity::Plain => Emblem::Soldier(Vec::new()),
        Identity::Combination(pair) => Emblem::Soldier(pair.halves().into()),
        Identity::General(general) => Emblem::General(general),
    };
    let stance = words.get(&format!("stance-{:?}", traits.stance));
    Entry {
        emblem,
        title: words.identity(identity),
        text: filled(words, &identity_key(identity), &figures) + "\n" + &stance,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{bundled::tables, client::words::Language, tables::tests::support::Folder};

    fn texts(tables: &Tables, language: Language) -> String {
        let all = Chapter::ALL
            .into_iter()
            .flat_map(|chapter| entries(&Words::new(language), tables, chapter));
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
