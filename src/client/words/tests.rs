use std::collections::BTreeSet;

use super::*;
use crate::{
    profile::{KeyBindings, Shortcut},
    tables::glyph::Glyph,
};

const LANGUAGES: [Language; 2] = [Language::Chinese, Language::English];

fn keys(language: Language) -> BTreeSet<&'static str> {
    let entries = language
        .source()
        .1
        .lines()
        .filter(|line| line.starts_with(|first: char| first.is_ascii_alphabetic()));
    entries.filter_map(|line| Some(line.split_once(" =")?.0)).collect()
}

#[test]
fn both_languages_parse_and_have_the_same_keys() {
    let [chinese, english] = LANGUAGES.map(keys);
    assert_eq!(chinese.symmetric_difference(&english).collect::<Vec<_>>(), [] as [&&str; 0]);
    for words in LANGUAGES.map(Words::new) {
        assert!(chinese.iter().all(|key| words.bundle.has_message(key)));
    }
}

#[test]
fn the_fonts_cover_every_string() {
    let lacking = |font: &[u8], text: &str| -> String {
        let font = ttf_parser::Face::parse(font, 0).unwrap();
        text.chars().filter(|&sign| sign != '\n' && font.glyph_index(sign).is_none()).collect()
    };
    let glyphs: String = Glyph::ALL.map(char::from).into_iter().chain("射×".chars()).collect();
    for text in LANGUAGES.map(|language| language.source().1.to_owned() + &glyphs) {
        assert_eq!(lacking(include_bytes!("../../../assets/fonts/text.ttf"), &text), "");
        // The brush face has none of these signs, so no title uses them.
        assert_eq!(
            lacking(
                include_bytes!("../../../assets/fonts/brush.ttf"),
                &text.replace(['·', '←', '→', '★', '☆'], "")
            ),
            ""
        );
    }
}

#[test]
fn big_numbers_use_each_languages_units() {
    let values = [5.4, 22.5001, 3096.0, 9999.6, 12_340.0, 999_900.0, 4.5e8];
    let [chinese, english] =
        LANGUAGES.map(Words::new).map(|words| values.map(|value| words.amount(value)));
    assert_eq!(chinese, ["5.4", "23", "3096", "1万", "1.23万", "100万", "4.5亿"]);
    assert_eq!(english, ["5.4", "23", "3096", "10K", "12.3K", "1M", "450M"]);
}

#[test]
fn chinese_numerals_follow_the_spoken_form() {
    let words = Words::new(Language::Chinese);
    let written = [2, 10, 14, 20, 52, 100, 105, 110, 163].map(|number| words.numeral(number));
    assert_eq!(
        written,
        ["二", "十", "十四", "二十", "五十二", "一百", "一百零五", "一百一十", "一百六十三"]
    );
}

/// Words that end like a plural, and follow a name or a number that they do not count.
const NOT_PLURALS: [&str; 9] =
    ["is", "has", "was", "joins", "stuns", "takes", "pays", "prowess", "stays"];

#[test]
fn a_count_of_one_is_never_followed_by_a_plural() {
    let (words, source) = (Words::new(Language::English), Language::English.source().1);
    let names = source.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
    let ones: Vec<_> = names.map(|name| (name, &1 as &dyn Display)).collect();
    let is_plural = |word: &str| {
        word == "men" || word.len() > 1 && word.ends_with('s') && !NOT_PLURALS.contains(&word)
    };
    let wrong: Vec<_> = keys(Language::English)
        .into_iter()
        .map(|key| words.with(key, &ones))
        .filter(|text| {
            text.match_indices("1 ").any(|(at, _)| {
                let mut after = text[at + 2..].split(|sign: char| !sign.is_alphabetic());
                let noun = after.find(|word| !["build", "more", "nearby"].contains(word));
                !text[..at].ends_with(char::is_numeric) && noun.is_some_and(is_plural)
            })
        })
        .collect();
    assert_eq!(wrong, [""; 0]);
    let left = |count: u32| words.with("art-growth", &[("growth", &30), ("left", &count)]);
    assert_eq!(
        [1, 2].map(left),
        ["Growth 30 · 1 improvement left", "Growth 30 · 2 improvements left"]
    );
}

#[test]
fn every_shortcut_has_a_name_and_the_help_shows_the_keys_that_were_chosen() {
    let mut bindings = KeyBindings::default();
    bindings.bind(Shortcut::Reroll, "Ctrl+Space");
    for (language, shown) in LANGUAGES.into_iter().zip(["Ctrl+空格 刷新", "Ctrl+Space reroll"])
    {
        let words = Words::new(language);
        assert!(Shortcut::all().all(|shortcut| !words.shortcut(shortcut).starts_with("shortcut-")));
        assert!(words.key_help(&bindings).contains(shown));
    }
}
