//! The advice after a defeat, in words.

use bevy::prelude::*;

use crate::{
    career::DefeatAdvice,
    client::text::{Localization, key},
    tables::{content::Content, glyph::Glyph},
};

pub(super) fn defeat_advice_text(
    words: &Localization,
    content: &Content,
    advice: DefeatAdvice,
) -> String {
    let name = |glyph: Glyph| words.glyph(content, glyph);
    match advice {
        DefeatAdvice::Unspent { points } => {
            words.with(key!("advice-unspent"), &[("points", &points)])
        }
        DefeatAdvice::Uncombined { plain, made } => {
            words.with(key!("advice-uncombined"), &[("plain", &plain), ("made", &made)])
        }
        DefeatAdvice::Untrained { track, ours, theirs } => words.with(
            key!("advice-untrained"),
            &[("track", &name(track)), ("ours", &ours), ("theirs", &theirs)],
        ),
        DefeatAdvice::IdleTiles { tiles } => words.with(key!("advice-idle"), &[("tiles", &tiles)]),
        DefeatAdvice::OneRoad => words.get(key!("advice-one-road")),
        DefeatAdvice::Unformed(general) => {
            let [first, second] = general.halves();
            words.with(
                key!("advice-unformed"),
                &[
                    ("general", &words.general(content, general)),
                    ("first", &first),
                    ("second", &second),
                ],
            )
        }
        DefeatAdvice::Stack { glyph, roads } => {
            words.with(key!("advice-stack"), &[("glyph", &name(glyph)), ("roads", &roads)])
        }
    }
}
