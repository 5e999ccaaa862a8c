//! The editor's translations and type.

use crate::{
    client::localization::{Language, Localization},
    editor::style::{FONT, translation},
};

const LANGUAGES: [Language; 2] = [Language::Chinese, Language::English];

#[test]
fn both_languages_parse_and_have_the_same_keys() {
    let [chinese, english] = LANGUAGES.map(|language| {
        let keys: Vec<_> = translation(language)
            .lines()
            .filter_map(|line| Some(line.split_once(" = ")?.0))
            .collect();
        assert_ne!(
            Localization::new(language).extended(translation(language)).get(keys[0]),
            keys[0]
        );
        keys
    });
    assert_eq!(chinese, english);
}

#[test]
fn the_font_covers_its_strings_the_tables_and_names_that_no_table_has_yet() {
    let font = ttf_parser::Face::parse(FONT, 0).unwrap();
    let tables = crate::tables::FILES
        .map(|file| String::from_utf8(crate::bundled::source().bytes(file).unwrap()).unwrap());
    let text = LANGUAGES.map(translation).concat() + &tables.concat() + "火攻诸葛亮貂蝉≥";
    let lacking = |sign: &char| {
        !sign.is_control() && *sign != '\u{feff}' && font.glyph_index(*sign).is_none()
    };
    assert_eq!(text.chars().filter(lacking).collect::<String>(), "");
}
