//! Finds the characters that a RON table uses and that no row defines.

use super::Content;
use crate::tables::{
    FILES, Problem,
    glyph::Glyph,
    map::MAP_MARKS,
    reader::Reader,
    ron_text::{Part, body, line_at, parts, span, walk},
};

/// The fields that spell soldiers, cards or tiles.
const SPELLING_FIELDS: [&str; 5] = ["soldiers", "cards", "rows", "guard", "basic_weights"];

impl Content {
    /// It reads the texts, since only they know the line.
    pub(in crate::tables) fn report_unknown_glyphs(&self, reader: &Reader) {
        let known = self.glyphs();
        let files = FILES.into_iter().filter(|file| file.ends_with(".ron"));
        for (file, text) in files.filter_map(|file| reader.try_texts(file).ok()).flatten() {
            for (field, written) in spellings(&text, &known) {
                let is_mark =
                    |sign: &char| ["rows", "cards"].contains(&field) && MAP_MARKS.contains(sign);
                let mut glyphs =
                    written.chars().filter(|sign| !is_mark(sign)).flat_map(Glyph::try_from);
                if let Err(message) = glyphs.try_for_each(|glyph| self.check_glyph(glyph)) {
                    let line = line_at(&text, span(&text, written).start);
                    reader.report(Problem::in_file(&file, message).on_line(line));
                }
            }
        }
    }
}

/// Each string or key in those fields, after the field's name.
fn spellings<'a>(text: &'a str, known: &[Glyph]) -> Vec<(&'a str, &'a str)> {
    // Parsing is slow, so it goes only where there may be something to find.
    let may_hold_one = |text: &str| {
        let code = text.lines().filter_map(|line| line.split("//").next());
        let signs = code.flat_map(str::chars).filter(|sign| !sign.is_ascii());
        let is_map = !text.contains("soldiers")
            && !text.contains("guard")
            && !text.contains("basic_weights");
        SPELLING_FIELDS.iter().any(|field| text.contains(field))
            && signs
                .filter(|sign| !(is_map && MAP_MARKS.contains(sign)))
                .flat_map(Glyph::try_from)
                .any(|glyph| !known.contains(&glyph))
    };
    let mut found = Vec::new();
    let file = if may_hold_one(text) { body(text).unwrap_or_default() } else { "" };
    walk(file, &mut |Part { key, value }| {
        let Some(field) = key.filter(|key| SPELLING_FIELDS.contains(key)) else {
            return may_hold_one(value);
        };
        found.extend(value.starts_with('"').then_some((field, value)));
        found.extend(parts(value).into_iter().map(|part| (field, part.key.unwrap_or(part.value))));
        false
    });
    found
}
