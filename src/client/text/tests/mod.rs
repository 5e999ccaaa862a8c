//! The translations.

pub(crate) mod completeness;
mod wording;

use std::collections::BTreeSet;

use super::language::Language;

const LANGUAGES: [Language; 2] = [Language::Chinese, Language::English];

/// Each message of a translation, as its id and its text.
fn messages(language: Language) -> Vec<(&'static str, String)> {
    let mut messages: Vec<(_, String)> = Vec::new();
    for line in language.source().1.lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)) {
            Some((id, text)) => messages.push((id, text.into())),
            None => messages.last_mut().into_iter().for_each(|(_, text)| *text += line),
        }
    }
    messages
}

fn ids(language: Language) -> BTreeSet<&'static str> {
    messages(language).into_iter().map(|(id, _)| id).collect()
}
