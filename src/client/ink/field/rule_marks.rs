//! The marks of the field rules at work, and of officers' arts.

use bevy::prelude::*;

use super::{figure::Figure, picture::FieldPicture};
use crate::{
    battle::{Point, RuleApplied, Serial, Victim},
    client::{
        audio::Cue,
        ink::{
            brush::Pen,
            soldier::{GESTURE_SECONDS, RELEASE, facing},
        },
        text::{Localization, key},
        ui::palette,
    },
    record::Snapshot,
    tables::warfare::{Reach, Style},
};

impl FieldPicture {
    pub(super) fn mark_rule(&mut self, words: &Localization, rule: RuleApplied, serial: Serial) {
        let Some((at, height)) = self.place_of(Victim::Soldier(serial)) else { return };
        let (word, colour, is_news) = match rule {
            RuleApplied::Executed => (key!("rule-Executed"), palette::VERMILION, true),
            RuleApplied::Broke => (key!("rule-Broke"), palette::VERMILION, true),
            RuleApplied::Bested => (key!("rule-Bested"), palette::VERMILION, true),
            RuleApplied::Plunged => (key!("rule-Plunged"), palette::INK, true),
            RuleApplied::Buried => (key!("rule-Buried"), palette::INK, true),
            RuleApplied::Healed => (key!("rule-Healed"), palette::JADE, true),
            RuleApplied::Revived => (key!("rule-Revived"), palette::JADE, true),
            RuleApplied::Rent => (key!("rule-Rent"), palette::VERMILION, false),
            RuleApplied::Scorched => (key!("rule-Scorched"), palette::VERMILION, false),
            RuleApplied::Stripped => (key!("rule-Stripped"), palette::PLUM, false),
            RuleApplied::Wearied => (key!("rule-Wearied"), palette::PLUM, false),
            RuleApplied::StoodFirm => (key!("rule-StoodFirm"), palette::OCHRE, false),
            RuleApplied::Spared => (key!("rule-Spared"), palette::OCHRE, false),
            RuleApplied::Spotted => (key!("rule-Spotted"), palette::OCHRE, false),
            RuleApplied::KnockedDown => {
                self.cues.push(Cue::Stun);
                let (feet, size) = (at + Vec2::Y * height / 2.0, Vec2::new(1.7, 0.6) * height);
                return self.back_marks.add(0.5, move |painter, share| {
                    painter.burst(&painter.art.ring, feet, size, palette::DARK_WOOD, share)
                });
            }
            // These show on the soldier himself, or in his numbers.
            _ => return,
        };
        self.say(words.get(word), colour, at - Vec2::Y * height * 0.6, is_news);
    }

    pub(super) fn mark_engulfed(&mut self, victim: Serial, fire: bool) {
        let Some((at, height)) = self.place_of(Victim::Soldier(victim)) else { return };
        self.figures.get_mut(&victim).into_iter().for_each(|figure| figure.pose.flinch = 1.0);
        self.back_marks.add(1.2, move |painter, share| {
            let art = painter.art;
            let (image, colour) = if fire {
                (&art.flame, palette::FLAME)
            } else {
                (&art.splashes[0], palette::WATER)
            };
            painter.burst(image, at, Vec2::new(1.6, 1.9) * height, colour, share);
        });
    }

    pub(super) fn mark_art(
        &mut self,
        words: &Localization,
        snapshot: &Snapshot,
        officer: Serial,
        target: Point,
    ) {
        let (Some(figure), Some(war)) = (self.figures.get(&officer), snapshot.engagement()) else {
            return;
        };
        let Some(strike) =
            war.force(figure.look.side).officer.as_ref().map(|officer| &officer.strike)
        else {
            return;
        };
        let colour = match strike.style {
            Style::Physical => palette::INK,
            Style::Magical => palette::PLUM,
            Style::Fire => palette::VERMILION,
            Style::Piercing => palette::OCHRE,
        };
        // It is aimed at whoever is drawn for the man at that point.
        let off_target = |each: &&Figure| {
            (each.position.x - target.x).abs() + (each.position.y - target.y).abs()
        };
        let victim = self.figures.values().min_by(|a, b| off_target(a).total_cmp(&off_target(b)));
        let (from, height) = (figure.middle, figure.height);
        let way = victim.map_or(Vec2::ZERO, |victim| victim.middle - from);
        let pace = self.between_walls().width() / snapshot.rules.field.length as f32;
        let (rules, reach) = (&war.rules.strikes, strike.reach);
        let length = |field_units: f64| (field_units as f32 * pace).max(2.5 * height);
        let (size, ahead) = match reach {
            Reach::Single => (Vec2::splat(1.8 * height), way.length()),
            Reach::Line => (
                Vec2::new(length(rules.line_length), 0.7 * height),
                length(rules.line_length) / 2.0,
            ),
            Reach::Fan => {
                (Vec2::splat(length(rules.fan_radius) * 1.2), length(rules.fan_radius) * 0.6)
            }
            Reach::Ring => (Vec2::splat(2.0 * length(rules.ring_radius)), 0.0),
        };
        let pen =
            Pen::at(from).turned(way.normalize_or(Vec2::X * facing(figure.look.side)).to_angle());
        self.back_marks.add_after(GESTURE_SECONDS * RELEASE, 0.7, move |painter, share| {
            let art = painter.art;
            let image = match reach {
                Reach::Single => &art.strike_point,
                Reach::Line => &art.strike_line,
                Reach::Fan => &art.strike_fan,
                Reach::Ring => &art.ring,
            };
            painter.with(pen, |painter| {
                painter.burst(image, Vec2::X * ahead, size, colour.with_alpha(0.7), share)
            });
        });
        self.cues.push(Cue::Cleave);
        // Its name goes above the ranks, where it covers nobody.
        let name = words.named(&strike.name_zh, &strike.name_en).into();
        self.say(name, colour, from.with_y(self.ground().min.y + 4.0), true);
    }
}
