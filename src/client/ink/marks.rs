//! The ink that blows, stuns and deaths leave on the field for a moment.

use bevy::prelude::*;

use super::{colours::side_colour, field::facing};
use crate::{
    battle::{BlowKind, Serial, Victim},
    client::{
        audio::Cue,
        ui::{FadingMark, Kit, TextSize, around, palette, picture},
    },
    record::Side,
};

/// Figures take the layers below these, by depth.
const MARK_LAYER: ZIndex = ZIndex(10_000);
const NUMBER_LAYER: ZIndex = ZIndex(10_001);

/// One victim's damage over a moment. A number for every blow would pile up unread.
pub(crate) struct DamageNumber {
    pub victim: Victim,
    pub side: Side,
    pub at: Vec2,
    pub damage: f64,
    /// Fixed steps until it is shown.
    pub steps_left: u32,
}

pub(crate) struct Marks<'a, 'w, 's> {
    pub commands: &'a mut Commands<'w, 's>,
    pub kit: &'a Kit<'a>,
    pub field: Entity,
    pub zoom: f32,
    /// How many more ordinary marks may be made. Skills and deaths always show.
    pub room: usize,
}

impl Marks<'_, '_, '_> {
    pub fn mark(&mut self, at: Vec2, size: Vec2, image: ImageNode, effect: FadingMark) {
        self.commands.spawn((
            around(at, size.x * self.zoom, size.y * self.zoom),
            image,
            effect,
            MARK_LAYER,
            ChildOf(self.field),
        ));
    }

    pub fn take_room(&mut self) -> bool {
        let had = self.room > 0;
        self.room = self.room.saturating_sub(1);
        had
    }

    pub fn blow(&mut self, kind: BlowKind, side: Side, from: Vec2, to: Vec2, on_castle: bool) {
        self.commands.trigger(match kind {
            _ if on_castle => Cue::Castle,
            BlowKind::Melee | BlowKind::Charge | BlowKind::Art | BlowKind::Counter => Cue::Blade,
            BlowKind::Cleave | BlowKind::Wound => Cue::Cleave,
            BlowKind::Arrow | BlowKind::Pierce => Cue::Arrow,
            BlowKind::Blast => Cue::Castle,
        });
        if !self.take_room() && !matches!(kind, BlowKind::Cleave | BlowKind::Pierce) {
            return;
        }
        let (art, forward) = (&self.kit.art, Vec2::X * facing(side));
        let slash = |ink| ImageNode { flip_x: side == Side::Theirs, ..picture(&art.slash, ink) };
        let (arrow, flight) = (Vec2::new(22.0, 5.0), to - from);
        match kind {
            BlowKind::Charge => {
                let effect = FadingMark::lasting(0.35).drifting(forward * 14.0).scaling_from(0.4);
                self.mark(
                    to - forward * 12.0,
                    Vec2::new(26.0, 40.0),
                    slash(palette::OCHRE),
                    effect,
                );
            }
            BlowKind::Blast => {
                let effect = FadingMark::lasting(0.5).scaling_from(0.2);
                self.mark(
                    to,
                    Vec2::splat(34.0),
                    picture(&art.strike_point, palette::VERMILION.mix(&palette::GOLD, 0.5)),
                    effect,
                );
            }
            BlowKind::Melee | BlowKind::Art | BlowKind::Counter => {
                let effect = FadingMark::lasting(0.22).drifting(forward * 6.0).scaling_from(0.6);
                self.mark(
                    to - forward * 12.0,
                    Vec2::new(15.0, 27.0),
                    slash(palette::INK.with_alpha(0.85)),
                    effect,
                );
            }
            BlowKind::Cleave => {
                let effect = FadingMark::lasting(0.5).drifting(forward * 16.0).scaling_from(0.4);
                self.mark(to - forward * 12.0, Vec2::new(34.0, 58.0), slash(palette::JADE), effect);
            }
            BlowKind::Wound => {
                let effect = FadingMark::lasting(0.45).scaling_from(0.3);
                self.mark(to, Vec2::splat(36.0), picture(&art.ring, palette::PLUM), effect);
            }
            BlowKind::Arrow => {
                let effect = FadingMark::lasting(0.24).flying(flight, flight.length() * 0.1);
                self.mark(from, arrow, picture(&art.arrow, palette::INK), effect);
            }
            BlowKind::Pierce => {
                let effect = FadingMark::lasting(0.35).flying(flight + forward * 24.0, 0.0);
                self.mark(from, arrow * 1.9, picture(&art.arrow, palette::GOLD), effect);
            }
        }
    }

    pub fn damage(&mut self, DamageNumber { side, at, damage, .. }: DamageNumber) {
        let amount = self.kit.words.amount(damage);
        self.word(at - Vec2::Y * 24.0, amount, TextSize::Body, side_colour(side.other()), 0.6);
    }

    pub fn word(&mut self, at: Vec2, text: String, style: TextSize, ink: Color, seconds: f32) {
        self.commands.spawn((
            around(at, 0.0, 0.0),
            FadingMark::lasting(seconds).drifting(Vec2::new(0.0, -16.0)),
            NUMBER_LAYER,
            ChildOf(self.field),
            children![self.kit.label(text, style, ink)],
        ));
    }

    /// Light on a stroke of ink, over everything else.
    pub fn banner(&mut self, at: Vec2, text: String, style: TextSize, ink: Color) {
        let strip = (
            Node { padding: UiRect::axes(px(14), px(3)), ..default() },
            picture(&self.kit.art.disc, ink),
            children![self.kit.label(text, style, palette::TILE)],
        );
        self.commands.spawn((
            around(at, 0.0, 0.0),
            FadingMark::lasting(1.3).scaling_from(0.5),
            ZIndex(NUMBER_LAYER.0 + 1),
            ChildOf(self.field),
            children![strip],
        ));
    }

    pub fn stun(&mut self, at: Vec2) {
        self.commands.trigger(Cue::Stun);
        let ring = picture(&self.kit.art.ring, palette::GOLD);
        self.mark(at, Vec2::splat(46.0), ring, FadingMark::lasting(0.5).scaling_from(0.3));
    }

    pub fn fall(&mut self, side: Side, at: Vec2, serial: Serial) {
        self.commands.trigger(Cue::Fall);
        let splashes = &self.kit.art.splashes;
        let ink = side_colour(side).mix(&palette::INK, 0.5).with_alpha(0.9);
        let splash = picture(&splashes[serial.0 as usize % splashes.len()], ink);
        self.mark(at, Vec2::splat(38.0), splash, FadingMark::lasting(0.8).scaling_from(0.3));
    }
}
