use std::collections::BTreeSet;

use super::*;
use crate::tables::glyph::Glyph;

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
