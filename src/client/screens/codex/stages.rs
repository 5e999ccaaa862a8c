//! The codex of the flag, of arrows, and of the ground and the armies that stages have.

use super::entry::{CodexEntry, Emblem, topic, topic_keys};
use crate::{
    client::{
        text::{Localization, key_of},
        ui::palette,
    },
    tables::{Choice, Tables, commanders::ArmyShape},
};

pub(super) fn flag_and_ground(words: &Localization, tables: &Tables) -> Vec<CodexEntry> {
    let field = &tables.battle.field;
    let mut entries =
        Vec::from_iter(tables.ranked.flag_from.map(|_| topic(words, topic_keys!("flag"), &[])));
    entries.extend(field.arrow_speed.zip(field.arrow_leeway).map(|(speed, leeway)| {
        topic(words, topic_keys!("arrows"), &[("speed", speed), ("leeway", leeway)])
    }));
    let sign = |name: &str| name.chars().last().map(String::from).unwrap_or_default();
    for region in tables.regions.rows() {
        let new =
            region.ground.iter().filter(|rule| tables.regions.introduces(region.first_stage, rule));
        entries.extend(new.map(|rule| CodexEntry {
            emblem: Emblem::Sign(sign(&rule.name_zh), palette::JADE),
            title: words.named(&region.name_zh, &region.name_en).into(),
            text: words.about_ground(tables, rule),
        }));
    }
    entries.extend(ArmyShape::ALL.iter().map(|&shape| CodexEntry {
        emblem: Emblem::Sign(sign(shape.names()[1]), palette::INDIGO),
        title: words.get(key_of::shape(shape)),
        text: words.get(key_of::about_shape(shape)),
    }));
    entries
}
