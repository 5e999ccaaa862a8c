//! Where a model wants the ranked game's flag.

use super::forecast::Forecast;
use crate::{
    battle::{SoldierView, View},
    record::Side,
    rules::{stats::SoldierStats, strength::Strength},
    tables::{
        players::PlayerModel,
        ticks::{TICKS_PER_SECOND, seconds},
    },
};

/// Soldiers within this many field units of the foremost count as one body, and within the second as at our wall.
const BODY: f64 = 200.0;
const AT_THE_WALL: f64 = 400.0;
/// He lets his men go when the enemy is this near to having them in reach.
const MARGIN: f64 = 20.0;
/// He keeps nobody inside a castle that would fall within so many seconds.
const LEAST_SECONDS_LEFT: f64 = 10.0;
/// He weighs the waves that will come on the march, and for this long after it.
const SECONDS_AT_THEIR_WALL: f64 = 10.0;
/// Past this share of the field, or of the time, there is nothing to wait for.
const TOO_FAR: f64 = 0.7;
const TOO_LATE: f64 = 0.5;

/// He gathers at a line until he is strong enough for what is coming, and then advances.
pub(super) fn wanted_line(view: View, model: &PlayerModel, forecast: &Forecast) -> Option<u16> {
    let (ours, theirs): (Vec<_>, Vec<_>) =
        view.soldiers().partition(|each| each.side == Side::Ours);
    let field = Field { view, model, ours, theirs };
    if field.should_stay_inside() {
        return Some(0);
    }
    let (snapshot, formula) = (view.snapshot(), &view.snapshot().rules.formula);
    let (length, pace) = (snapshot.rules.field.length, formula.march_speed * formula.march_scale);
    let front = field.ours.iter().map(|each| each.position.x).fold(0.0, f64::max);
    let their_front = field.theirs.iter().map(|each| each.position.x).fold(f64::MAX, f64::min);
    let vanguard = field.near(&field.ours, front, BODY) + field.inside();
    let (enemy, home) = (field.near(&field.theirs, their_front, BODY), length * model.gathers_at);
    let is_close = |each: &SoldierView| each.position.x - front <= field.reach(each) + MARGIN;
    if field.theirs.iter().any(is_close) && !field.ours.is_empty() {
        // He sends no more men after a fight that is being lost far from home.
        return (vanguard < enemy && front > home + BODY).then_some(home as u16);
    }
    if let Some(fire) = snapshot.ground_rules().fire() {
        let [near, far] = [fire.at.0, fire.at.1].map(|share| share * length);
        if front < near && seconds(fire.due_in(view.tick())) < (far - front) / pace {
            return Some((near as u16).saturating_sub(1).max(1));
        }
    }
    let ahead = ((length - front) / pace + SECONDS_AT_THEIR_WALL) * f64::from(TICKS_PER_SECOND);
    let coming = forecast.next(view.tick(), ahead as u32);
    let worst = coming.map(|wave| field.strength(wave.iter().copied())).fold(enemy, f64::max);
    let can_wait = front < length * TOO_FAR
        && f64::from(view.tick()) < f64::from(snapshot.time_limit.0) * TOO_LATE;
    let line = view.hold_line().filter(|&line| line > 0 && f64::from(line) >= front);
    (can_wait && vanguard < worst * model.gathers_to)
        .then(|| line.unwrap_or(front.max(home).ceil() as u16))
}

struct Field<'a> {
    view: View<'a>,
    model: &'a PlayerModel,
    ours: Vec<SoldierView>,
    theirs: Vec<SoldierView>,
}

impl Field<'_> {
    /// Soldiers who come out one wave at a time only feed a stronger enemy at the wall.
    fn should_stay_inside(&self) -> bool {
        let (view, sources) = (self.view, self.view.stat_sources(Side::Ours));
        let at_work = self.theirs.iter().filter(|each| each.position.x <= self.reach(each));
        let on_castle: f64 = at_work.map(|each| each.stats.damage_per_second()).sum();
        let next_wave = match view.hold_line() {
            Some(0) => 0.0,
            _ => self.strength(view.roads().iter().map(|road| sources.stats(&road.build))),
        };
        let defenders = self.near(&self.ours, 0.0, AT_THE_WALL) + self.inside() + next_wave;
        view.castle(Side::Ours).left() > on_castle * LEAST_SECONDS_LEFT
            && self.near(&self.theirs, 0.0, AT_THE_WALL) * self.model.sallies_at > defenders
    }

    fn reach(&self, soldier: &SoldierView) -> f64 {
        soldier.stats.range.max(self.view.snapshot().rules.field.melee_range)
    }

    fn inside(&self) -> f64 {
        let sources = self.view.stat_sources(Side::Ours);
        self.strength(self.view.waiting().map(|build| sources.stats(build)))
    }

    fn near(&self, soldiers: &[SoldierView], x: f64, within: f64) -> f64 {
        let near = soldiers.iter().filter(|each| (each.position.x - x).abs() <= within);
        self.strength(near.map(|each| SoldierStats { health: each.health.left(), ..each.stats }))
    }

    fn strength(&self, soldiers: impl Iterator<Item = SoldierStats>) -> f64 {
        let (rules, mut all) = (&self.view.snapshot().rules, Strength::default());
        let range_worth = self.model.full_range_worth / rules.field.length;
        soldiers.for_each(|stats| all.add(&rules.formula, &stats, range_worth, 1.0));
        all.value()
    }
}
