//! A boss's entrance: the paper darkens, a brush writes his name across it, and he calls out.

use bevy::prelude::*;

use super::picture::FieldPicture;
use crate::{
    client::{
        audio::Cue,
        ink::brush::{Ink, Patch, Pen, Written},
        text::{Localization, key},
        ui::palette,
    },
    record::Side,
    tables::commanders::Commander,
};

const SECONDS: f32 = 3.0;
/// The share of that time which the brush takes.
const WRITING: f32 = 0.3;

impl FieldPicture {
    pub(super) fn enter_boss(&mut self, words: &Localization, boss: &Commander) {
        let (ground, name) = (self.ground(), Vec::from_iter(boss.name_zh.chars()));
        let cry = words.with(key!("boss-enters"), &[("name", &words.commander(boss))]);
        let em = (ground.height() * 0.5).min(ground.width() * 0.2);
        self.marks.add(SECONDS, move |painter, share| {
            let pen = Pen::at(ground.center()).faded((share * 10.0).min(5.0 * (1.0 - share)));
            painter.with(pen, |painter| {
                painter.patch(
                    Patch::Wash,
                    Vec2::ZERO,
                    ground.size() * 1.2,
                    palette::INDIGO.with_alpha(0.4),
                );
                let banner = Vec2::new(ground.width() * 0.95, em * 1.7);
                painter.picture(&painter.art.stroke, Vec2::ZERO, banner, palette::INDIGO);
                let written = if painter.calm { 1.0 } else { share / WRITING } * name.len() as f32;
                for (place, &character) in name.iter().enumerate() {
                    let at = Vec2::X * em * (place as f32 + (1.0 - name.len() as f32) / 2.0);
                    let ink = Ink::bare(palette::TILE);
                    painter.write(Written { character, em, ink }, at, written - place as f32);
                }
                painter.print(&cry, palette::INDIGO, Vec2::Y * (banner.y / 2.0 + 8.0));
            });
        });
        self.shakes_until[Side::Theirs as usize] = self.clock + SECONDS * WRITING;
        self.cues.push(Cue::General);
    }
}
