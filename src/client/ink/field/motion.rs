//! Moves the picture on by a frame: figures walk to their ranks, blows land and the fallen shatter.

use bevy::prelude::*;

use super::{
    figure::Figure,
    follow::SETTLING_SECONDS,
    jostle::{free_spot, push_apart},
    picture::{FieldPicture, ShowsField},
    ranks::{COUNTABLE, READABLE_HEIGHT},
};
use crate::{
    battle::{Serial, Victim},
    client::{
        audio::Cue,
        frame::Moving,
        ink::{
            battle_runner::BattleRunner,
            brush::PaintSet,
            effects::{SHATTER_SECONDS, Wreck},
            soldier::facing,
        },
        text::Localization,
        ui::{Canvas, DisplaySettings},
    },
    record::Side,
};

/// How quickly a figure nears his place, and the picture its frame: the share left falls by e in 1/this seconds.
const EASING: f32 = 7.0;
/// Heights a second. Nobody crosses the picture faster.
const TOP_SPEED: f32 = 6.0;
/// A longer frame is cut to this, so that nobody steps through his neighbour.
const LONGEST_STEP: f32 = 0.05;
/// At a higher speed of battle, gestures would be too quick to see.
const FASTEST: f32 = 2.5;
const SLOW_MOTION: f32 = 0.3;
const WORD_SECONDS: f32 = 0.8;
/// The strokes that stay of each of the fallen: fewer as the paper fills, so that they hide nothing.
const STAINS: [(usize, usize); 3] = [(24, 5), (70, 2), (170, 1)];

/// More at once would be a cloud of strokes.
const MOST_SHATTERING: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_frame, move_on).chain().in_set(PaintSet::Move));
}

/// A soldier who has broken into his strokes.
pub(crate) struct Fallen {
    pub wreck: Wreck,
    /// Where, in shares of the ground, which may change its size.
    pub place: Vec2,
    pub share: f32,
    pub stains: usize,
}

fn take_frame(
    mut commands: Commands,
    canvas: Res<Canvas>,
    shown: Query<&ShowsField, Changed<ShowsField>>,
    mut runners: Query<Option<&mut FieldPicture>, With<BattleRunner>>,
) {
    for &ShowsField(runner, frame) in &shown {
        match runners.get_mut(runner) {
            Ok(Some(mut field)) => {
                (field.frame, field.settling) = (frame, SETTLING_SECONDS);
                if canvas.is_changed() {
                    (field.area, field.headroom, field.tick) = (frame.area, frame.headroom, None);
                }
            }
            Ok(None) => {
                _ = commands.entity(runner).insert(FieldPicture {
                    frame,
                    area: frame.area,
                    headroom: frame.headroom,
                    ..default()
                })
            }
            Err(_) => {}
        }
    }
}

fn move_on(
    mut commands: Commands,
    (time, words, display): (Res<Time>, Res<Localization>, Res<DisplaySettings>),
    shown: Query<(Entity, &ShowsField, Has<Moving>)>,
    mut fields: Query<(&BattleRunner, &mut FieldPicture)>,
) {
    for (entity, &ShowsField(runner, _), was_moving) in &shown {
        let Ok((runner, mut field)) = fields.get_mut(runner) else { continue };
        let (real, view) = (time.delta_secs(), runner.battle.view());
        let is_ending = runner.battle.is_over() && field.tick == Some(view.tick());
        let is_last_blow = is_ending && field.since_end.is_none() && field.awaits_last_blow(view);
        let seconds = real
            * match runner.pace {
                _ if is_last_blow && !display.reduced_motion => SLOW_MOTION,
                _ if is_ending => 1.0,
                pace => (pace as f32).clamp(1.0, FASTEST),
            };
        if is_ending && !is_last_blow && !field.has_ended(view) {
            field.go_on_ending(view, real);
        }
        if field.settling > 0.0 {
            let easing = if display.reduced_motion { f32::MAX } else { real };
            field.area = eased(field.area, field.frame.area, easing);
            field.headroom = field.frame.headroom.lerp(field.headroom, (-EASING * easing).exp());
            field.advance(seconds, display.damage_numbers.then_some(&*words));
            field.settling = if is_last_blow { SETTLING_SECONDS } else { field.settling - real };
        }
        field.cues.dedup();
        field.cues.drain(..).for_each(|cue| commands.trigger(cue));
        match (was_moving, field.settling > 0.0) {
            (false, true) => _ = commands.entity(entity).try_insert(Moving),
            (true, false) => _ = commands.entity(entity).try_remove::<Moving>(),
            _ => {}
        }
    }
}

/// A rectangle on its way to another.
pub(crate) fn eased(from: Rect, to: Rect, seconds: f32) -> Rect {
    let share = 1.0 - (-EASING * seconds).exp();
    let near = Rect { min: from.min.lerp(to.min, share), max: from.max.lerp(to.max, share) };
    if near.min.distance(to.min) + near.max.distance(to.max) < 0.3 { to } else { near }
}

impl FieldPicture {
    /// With `words`, damage is shown in numbers.
    pub(super) fn advance(&mut self, seconds: f32, words: Option<&Localization>) {
        self.clock += seconds;
        self.back_marks.advance(seconds);
        self.marks.advance(seconds);
        self.words.iter_mut().for_each(|word| word.age += seconds / WORD_SECONDS);
        self.words.retain(|word| word.age < 1.0);
        self.fallen
            .iter_mut()
            .for_each(|fallen| fallen.share = (fallen.share + seconds / SHATTER_SECONDS).min(1.0));
        self.fallen.retain(|fallen| fallen.share < 1.0 || fallen.stains > 0);
        self.land_blows(seconds, words);
        self.shatter_the_fallen();
        self.figures.values_mut().for_each(|figure| figure.pose.advance(seconds));
        let steps = (seconds / LONGEST_STEP).ceil().clamp(1.0, 4.0);
        (0..steps as u32).for_each(|_| self.walk((seconds / steps).min(LONGEST_STEP)));
    }

    fn shatter_the_fallen(&mut self) {
        let (ground, blows) = (self.ground(), &self.blows);
        let is_due = |serial: &Serial, figure: &mut Figure| {
            figure.has_fallen && blows.iter().all(|blow| blow.victim != Victim::Soldier(*serial))
        };
        for (serial, figure) in self.figures.extract_if(.., is_due) {
            let stains = STAINS
                .iter()
                .find(|(most, _)| self.fallen.len() < *most)
                .map_or(0, |&(_, stains)| stains);
            let flying = self.fallen.iter().rev().take_while(|fallen| fallen.share < 1.0).count();
            if flying < MOST_SHATTERING && figure.height > 0.0 {
                let wreck = Wreck::of(&figure.look, Vec2::ZERO, figure.height, serial.0 % 10_000);
                let place = (figure.middle - ground.min) / ground.size();
                self.fallen.push(Fallen { wreck, place, share: 0.0, stains });
            }
            self.cues.push(Cue::Shatter);
        }
    }

    fn walk(&mut self, seconds: f32) {
        let (share, ground) = (1.0 - (-EASING * seconds).exp(), self.ground());
        let room = Rect { min: ground.min - Vec2::Y * 16.0, ..ground };
        let (gates, jostles) =
            (Side::BOTH.map(|side| self.gate(side)), self.figures.len() <= 2 * COUNTABLE);
        let mut walking: Vec<_> =
            self.figures.values_mut().filter_map(|figure| Some((figure.rank?, figure))).collect();
        // Those who are new come last, to find room among the rest.
        walking.sort_by_key(|(_, figure)| figure.height == 0.0);
        let mut bodies = Vec::with_capacity(walking.len());
        for ((place, height), figure) in &mut walking {
            if figure.height == 0.0 {
                let (side, size) = (figure.look.side, figure.look.body(*height));
                let gate = gates[side as usize];
                figure.middle = if jostles {
                    free_spot(&bodies, ground, gate, facing(side), size)
                } else {
                    gate.with_y(place.y)
                };
                figure.height = *height;
            }
            // He shrinks by degrees, but has at once the least height that he is owed.
            figure.height = figure.height.lerp(*height, share).max(height.min(READABLE_HEIGHT));
            let step = (*place - Vec2::Y * figure.lift - figure.middle) * share;
            let step = step.clamp_length_max(TOP_SPEED * figure.height * seconds);
            bodies.push((figure.middle + step, figure.look.body(figure.height)));
        }
        if jostles {
            push_apart(&mut bodies, room);
        }
        for ((_, figure), (middle, _)) in walking.into_iter().zip(bodies) {
            let speed = figure.middle.distance(middle) / figure.height / seconds.max(1e-4);
            let (lying, pose) = (if figure.is_lying() { 1.0 } else { -1.0 }, &mut figure.pose);
            pose.gait =
                (pose.gait + seconds * if speed > 0.12 { 6.0 } else { -4.0 }).clamp(0.0, 1.0);
            pose.steps += seconds * pose.gait * (1.3 + speed * 0.6).min(3.0);
            pose.tilt = (pose.tilt + lying * seconds / 0.3).clamp(0.0, 1.0);
            (figure.middle, figure.age) = (middle, figure.age + seconds);
        }
    }
}
