//! The marks of the field rules at work, and of officers' arts.

use bevy::prelude::*;

use super::marks::Marks;
use crate::{
    battle::RuleApplied,
    client::{
        audio::Cue,
        text::key,
        ui::{FadingMark, TextSize, palette, picture},
    },
    tables::warfare::{Reach, Strike, Style, rules::StrikeRules},
};

const BELOW_HUD: f32 = 70.0;

impl Marks<'_, '_, '_> {
    pub fn rule(&mut self, rule: RuleApplied, at: Vec2) {
        let (word, ink, always) = match rule {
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
                self.commands.trigger(Cue::Stun);
                let dust = picture(&self.kit.art.ring, palette::DARK_WOOD);
                return self.mark(
                    at + Vec2::Y * 10.0,
                    Vec2::new(44.0, 16.0),
                    dust,
                    FadingMark::lasting(0.5).scaling_from(0.3),
                );
            }
            // These show on the soldier himself, or in his numbers.
            _ => return,
        };
        if always || self.take_room() {
            let style = if always { TextSize::Body } else { TextSize::Small };
            self.word(at - Vec2::Y * 14.0, self.kit.words.get(word), style, ink, 0.9);
        }
    }

    pub fn engulf(&mut self, at: Vec2, fire: bool) {
        let (image, ink) = if fire {
            (&self.kit.art.strike_point, palette::VERMILION)
        } else {
            (&self.kit.art.splashes[0], palette::INDIGO)
        };
        self.mark(
            at,
            Vec2::splat(60.0),
            picture(image, ink),
            FadingMark::lasting(1.2).scaling_from(0.2),
        );
    }

    /// `pace` is design units to a field unit, along the field.
    pub fn art(&mut self, rules: &StrikeRules, strike: &Strike, [from, to]: [Vec2; 2], pace: f32) {
        self.commands.trigger(Cue::Cleave);
        let ink = match strike.style {
            Style::Physical => palette::INK,
            Style::Magical => palette::PLUM,
            Style::Fire => palette::VERMILION,
            Style::Piercing => palette::GOLD,
        };
        let (art, way) = (&self.kit.art, (to - from).normalize_or(Vec2::X));
        let length = |field_units: f64| (field_units as f32 * pace).max(54.0) / self.zoom;
        let (image, size, forward) = match strike.reach {
            Reach::Single => (&art.strike_point, Vec2::splat(48.0), from.distance(to)),
            Reach::Line => (
                &art.strike_line,
                Vec2::new(length(rules.line_length), 20.0),
                length(rules.line_length) / 2.0,
            ),
            Reach::Fan => (
                &art.strike_fan,
                Vec2::splat(length(rules.fan_radius) * 1.2),
                length(rules.fan_radius) * 0.6,
            ),
            Reach::Ring => (&art.ring, Vec2::splat(2.0 * length(rules.ring_radius)), 0.0),
        };
        let effect = FadingMark::lasting(0.7).scaling_from(0.3).turned(way.to_angle());
        self.mark(from + way * forward, size, picture(image, ink), effect);
        let (name, style) = if self.kit.words.glosses() {
            (&strike.name_en, TextSize::Large)
        } else {
            (&strike.name_zh, TextSize::Brush)
        };
        self.banner(from.with_y((from.y - 34.0).max(BELOW_HUD)), name.clone(), style, ink);
    }
}
