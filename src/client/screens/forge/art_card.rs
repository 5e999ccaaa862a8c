//! An art's name on a seal of its grade, with its figures.

use bevy::prelude::*;

use crate::{
    client::{
        audio::Cue,
        text::{key, key_of},
        ui::{Kit, Parent, Stamp, TextSize, details, palette, picture, row, spread, square},
    },
    forge::Art,
    tables::{Tables, forge::Quality},
};

pub(super) fn ink_of(quality: Quality) -> Color {
    match quality {
        Quality::Grey => palette::MUTED,
        Quality::Green => palette::JADE,
        Quality::Blue => palette::INDIGO,
        Quality::Purple => palette::PLUM,
        Quality::Gold => palette::OCHRE,
    }
}

pub(super) fn draw_art_card(
    card: &mut Parent,
    kit: &Kit,
    tables: &Tables,
    art: &Art,
    stamps: bool,
) {
    let (words, forge, form) = (&kit.words, &tables.forge, art.form);
    let (strike, quality) = (art.strike(forge), form.band(forge).quality);
    let ink = ink_of(quality);
    card.spawn(row(10.0)).with_children(|line| {
        let sign = kit.label(
            words.get(key_of::art_weapon(form.weapon)),
            TextSize::BrushLarge,
            palette::TILE,
        );
        line.spawn((square(54.0), picture(&kit.art.seal, ink), children![sign]))
            .insert_if(Stamp::after(0, Cue::General), || stamps);
        let style = if words.glosses() { TextSize::Large } else { TextSize::Brush };
        let growth = words.with(key!("art-growth"), &[("growth", &format!("{:.1}", form.growth))]);
        let left = words.with(key!("art-left"), &[("left", &form.improvements)]);
        let top = forge.bands_of(form.weapon).last().map_or(1.0, |band| band.growth[1]);
        line.spawn((
            details(),
            children![
                (
                    spread(),
                    children![
                        kit.label(words.named(&art.name_zh, &art.name_en), style, ink),
                        kit.label(words.get(key_of::quality(quality)), TextSize::Body, ink)
                    ]
                ),
                (Node { height: px(7), ..default() }, kit.bar((form.growth / top) as f32, ink)),
                (
                    spread(),
                    children![
                        kit.label(growth, TextSize::Body, palette::INK),
                        kit.label(left, TextSize::Body, palette::MUTED)
                    ]
                ),
            ],
        ));
    });
    kit.strike(card, &tables.warfare.rules, &strike);
}
