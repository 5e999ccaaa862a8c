//! The chapters of the codex. Every figure comes from the tables.

use bevy::prelude::*;

use super::{
    entry::{CodexEntry, time, topic, topic_keys},
    expedition,
    soldiers::{character_entry, identity_entry},
    stages, warfare,
};
use crate::{
    client::text::{Localization, TextKey, key},
    tables::{
        Tables,
        glyph::{Glyph, Identity},
    },
};

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) enum Chapter {
    Characters,
    Pairs,
    Generals,
    Board,
    Battle,
    Ground,
    Career,
    Field,
    Armies,
    Expedition,
    Skills,
}

impl Chapter {
    pub const ALL: [Self; 11] = [
        Self::Characters,
        Self::Pairs,
        Self::Generals,
        Self::Board,
        Self::Battle,
        Self::Ground,
        Self::Career,
        Self::Field,
        Self::Armies,
        Self::Expedition,
        Self::Skills,
    ];

    pub fn title(self) -> TextKey {
        match self {
            Self::Characters => key!("chapter-Characters"),
            Self::Pairs => key!("chapter-Pairs"),
            Self::Generals => key!("chapter-Generals"),
            Self::Board => key!("chapter-Board"),
            Self::Battle => key!("chapter-Battle"),
            Self::Ground => key!("chapter-Ground"),
            Self::Career => key!("chapter-Career"),
            Self::Field => key!("chapter-Field"),
            Self::Armies => key!("chapter-Armies"),
            Self::Expedition => key!("chapter-Expedition"),
            Self::Skills => key!("chapter-Skills"),
        }
    }
}

pub(super) fn entries(words: &Localization, tables: &Tables, chapter: Chapter) -> Vec<CodexEntry> {
    let (battle, career, content) = (&*tables.battle, &tables.career, &*tables.content);
    let (board, shop, formula) = (&battle.board, &battle.shop, &battle.formula);
    Vec::from(match chapter {
        Chapter::Field => return warfare::field_rules(words, tables),
        Chapter::Expedition => return expedition::campaign(words, tables),
        Chapter::Skills => return expedition::skills(words, tables),
        Chapter::Armies => return warfare::armies(words, tables),
        Chapter::Ground => return stages::flag_and_ground(words, tables),
        Chapter::Characters => {
            let ordinary = content.characters.iter().filter(|row| row.id != Glyph::COMMAND);
            return ordinary.map(|row| character_entry(words, tables, row.id)).collect();
        }
        Chapter::Pairs => {
            let figures =
                [("command", formula.per_command * 100.0), ("star", formula.per_star * 100.0)];
            let soldiers = content
                .identities()
                .into_iter()
                .filter(|each| !matches!(each, Identity::General(_)));
            let entries = soldiers.map(|each| identity_entry(words, content, each));
            return entries.chain([topic(words, topic_keys!("order"), &figures)]).collect();
        }
        Chapter::Generals => {
            return content
                .general_ids()
                .map(|id| identity_entry(words, content, Identity::General(id)))
                .collect();
        }
        Chapter::Board => [
            topic(
                words,
                topic_keys!("roads"),
                &[("every", time(board.wave_every)), ("cell", time(board.cell_time))],
            ),
            topic(words, topic_keys!("forks"), &[("roads", board.max_roads.into())]),
            topic(
                words,
                topic_keys!("tiers"),
                &[("tier", board.max_tier.into()), ("drill", board.drill_layers.into())],
            ),
            topic(
                words,
                topic_keys!("prices"),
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
                topic_keys!("points"),
                &[
                    ("income", shop.income.into()),
                    ("every", time(shop.income_every)),
                    ("grain", shop.grain.into()),
                ],
            ),
            topic(
                words,
                topic_keys!("field"),
                &[("length", battle.field.length), ("melee", battle.field.melee_range)],
            ),
            topic(words, topic_keys!("enemy"), &[("every", time(battle.waves.every))]),
            topic(
                words,
                topic_keys!("victory"),
                &[
                    ("limit", time(tables.ranked.time_limit)),
                    ("full", time(tables.ranked.full_loss_reward_at)),
                ],
            ),
        ],
        Chapter::Career => [
            topic(
                words,
                topic_keys!("stamina"),
                &[
                    ("cost", career.stamina.battle.into()),
                    ("full", career.stamina.full.into()),
                    ("minutes", f64::from(career.stamina.regain_every) / 60.0),
                ],
            ),
            topic(words, topic_keys!("training"), &[("top", tables.ranked.max_level.into())]),
            topic(words, topic_keys!("names"), &[("wins", tables.ranked.free_general_wins.into())]),
            topic(
                words,
                topic_keys!("tower"),
                &[
                    ("score", tables.tower.opens_at_score.into()),
                    ("limit", time(tables.tower.time_limit)),
                    ("every", tables.tower.tactics.every.into()),
                ],
            ),
        ],
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{bundled::tables, client::text::Language, tables::tests::support::Folder};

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
