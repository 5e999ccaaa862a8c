//! Every key that the client can ask for is translated, and every translation is asked for.

use std::{collections::BTreeSet, fs, path::Path};

use super::{LANGUAGES, ids, messages};
use crate::{
    bundled::tables,
    client::text::{Localization, language::Language},
    tables::lessons::LessonStep,
};

/// The literal of each call of this macro in the files under `dir`, their tests left out.
pub(crate) fn literals_of(call: &str, dir: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for path in fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("tests") {
            found.extend(literals_of(call, &path));
        } else if path.is_file() {
            let text = fs::read_to_string(path).unwrap();
            let calls = text.split(call).skip(1);
            found.extend(calls.map(|rest| rest.split('"').nth(1).unwrap().to_owned()));
        }
    }
    found
}

fn keys_in_the_code() -> BTreeSet<String> {
    let client = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/client");
    let topics = literals_of("topic_keys!(", &client).into_iter().flat_map(|topic| {
        [format!("art-codex-{topic}"), format!("codex-{topic}-title"), format!("codex-{topic}")]
    });
    let variants = crate::client::text::key_of::ALL.concat().into_iter().map(String::from);
    literals_of("key!(", &client).into_iter().chain(topics).chain(variants).collect()
}

/// The lines of the shipped lessons and clips.
fn keys_of_the_tables() -> BTreeSet<String> {
    let guide = (1..=tables().ranked.tutorial_stages).flat_map(|stage| {
        let steps = (1..).zip(&tables().lessons.get(stage).unwrap().steps);
        let spoken = steps.filter(|(_, step)| !matches!(step, LessonStep::Wait(_)));
        spoken.map(move |(number, _)| format!("guide-{stage}-{number}"))
    });
    let clips = (0..100).map(|turn| &tables().clips.turn(turn).name);
    guide
        .chain(clips.flat_map(|name| [format!("clip-{name}"), format!("clip-{name}-title")]))
        .collect()
}

#[test]
fn every_key_is_translated_in_both_languages() {
    for language in LANGUAGES {
        // This panics on a line that does not parse, or that is there twice.
        Localization::new(language);
        let translated = ids(language);
        let mut missing = &keys_in_the_code() | &keys_of_the_tables();
        missing.retain(|key| !translated.contains(&**key));
        assert_eq!(missing, BTreeSet::new(), "{language:?}");
    }
}

#[test]
fn every_translation_is_asked_for() {
    let generals = tables().content.generals.iter();
    let own_lines = generals
        .flat_map(|row| ["general", "skill", "tip"].map(|kind| format!("{kind}-{}", row.slug())));
    let mut asked = &keys_in_the_code() | &keys_of_the_tables();
    asked.extend(own_lines.chain(["key-Space".into(), "key-Enter".into()]));
    for language in LANGUAGES {
        let unused = Vec::from_iter(ids(language).into_iter().filter(|&id| !asked.contains(id)));
        assert_eq!(unused, [""; 0], "{language:?}");
    }
    assert_eq!(ids(Language::Chinese), ids(Language::English));
}

#[test]
fn both_languages_fill_in_the_same_values() {
    let variables = |text: &str| -> BTreeSet<String> {
        let is_in_name = |sign: &char| sign.is_ascii_alphanumeric() || *sign == '-';
        text.split('$').skip(1).map(|rest| rest.chars().take_while(is_in_name).collect()).collect()
    };
    let [chinese, english] = LANGUAGES.map(|language| {
        BTreeSet::from_iter(messages(language).into_iter().map(|(id, text)| (id, variables(&text))))
    });
    assert_eq!(Vec::from_iter(chinese.symmetric_difference(&english)), Vec::<&(_, _)>::new());
}
