//! After each fixed step, takes in who is on the field and what has happened to them.

use bevy::prelude::*;

use super::{
    figure::Figure,
    picture::FieldPicture,
    ranks::{COUNTABLE, form_ranks},
};
use crate::{
    battle::{Point, SoldierView, View},
    client::{
        audio::Cue,
        ink::{
            battle_runner::{BattleRunner, FixedStepSet},
            colours::side_colour,
            soldier::{Look, LookKind, facing, own_name},
        },
        text::Localization,
    },
    record::{Side, Snapshot},
    tables::commanders::{ArmyShape, Commander},
};

/// How far the wall raises those who stand on it.
const WALL_HEIGHT: f32 = 8.0;
/// Nobody can follow one man in a throng, so its ranks are formed only this often.
const THRONG_TICKS: u32 = 3;
const SEAL_SECONDS: f32 = 1.9;
/// How long the figures take to come to rest, after the last thing that happened.
pub(super) const SETTLING_SECONDS: f32 = 2.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, follow.in_set(FixedStepSet::Follow));
}

fn follow(words: Res<Localization>, mut fields: Query<(&BattleRunner, &mut FieldPicture)>) {
    for (runner, mut field) in &mut fields {
        let view = runner.battle.view();
        if field.tick.is_some_and(|tick| tick != runner.previous_tick) {
            field.start_over(runner.previous_tick);
        }
        if field.tick != Some(view.tick()) {
            field.take_in_soldiers(&words, view);
            runner.events.iter().for_each(|&event| field.take_in_event(&words, view, event));
            field.settling = SETTLING_SECONDS;
        }
        if field.tick.replace(view.tick()).is_none() {
            field.jump_to_ranks(view.snapshot());
        } else if field.settling > 0.0
            && (field.figures.len() <= 2 * COUNTABLE || view.tick().is_multiple_of(THRONG_TICKS))
        {
            field.place_figures(view.snapshot());
        }
    }
}

impl FieldPicture {
    /// A replay has been wound.
    fn start_over(&mut self, tick: u32) {
        let stains = std::mem::take(&mut self.fallen);
        let fallen = if self.tick < Some(tick) { stains } else { Vec::new() };
        *self = Self {
            frame: self.frame,
            area: self.area,
            headroom: self.headroom,
            fallen,
            ..default()
        };
    }

    fn take_in_soldiers(&mut self, words: &Localization, view: View) {
        let war = view.snapshot().engagement();
        self.figures.values_mut().for_each(|figure| figure.has_fallen = true);
        // One who has just been raised gets his size a tick later.
        for soldier in
            view.soldiers().filter(|soldier| soldier.condition.is_some() == war.is_some())
        {
            if !self.figures.contains_key(&soldier.serial) {
                let look = Look::on_field(words, view, &soldier);
                self.announce(words, view, &soldier, &look);
                self.figures.insert(soldier.serial, Figure::new(look, soldier.health));
            }
            if let Some(figure) = self.figures.get_mut(&soldier.serial) {
                figure.take_in(&soldier, war);
                figure.position = soldier.position;
                figure.is_on_wall = soldier.condition.is_some_and(|condition| condition.on_wall);
            }
        }
    }

    /// The first entry of anyone with a name stamps his seal across the field, behind the fighters.
    fn announce(&mut self, words: &Localization, view: View, soldier: &SoldierView, look: &Look) {
        let is_boss =
            |commander: &&Commander| commander.army == ArmyShape::Boss && look.side == Side::Theirs;
        // A boss makes one entrance, for all his men.
        let boss = view.snapshot().commander.as_ref().filter(is_boss);
        let name = boss.map_or_else(|| look.name.clone(), |boss| boss.name_zh.chars().collect());
        let entry = (look.side, name.clone());
        if look.kind == LookKind::Common && boss.is_none()
            || !soldier.is_seen()
            || self.entered.contains(&entry)
        {
            return;
        }
        self.entered.push(entry);
        if self.tick.is_none() {
            return;
        }
        if let Some(boss) = boss {
            return self.enter_boss(words, boss);
        }
        let english = own_name(view, soldier).map_or_else(
            || words.identity(&view.snapshot().content, soldier.build.identity()),
            |[_, english]| english.into(),
        );
        let (ground, side) = (self.ground(), look.side);
        let size = (ground.height() * 0.7).min(ground.width() * 0.32);
        let middle = ground.center() - Vec2::new(facing(side) * size * 0.55, size * 0.15);
        // Two of a side who enter together take turns.
        let wait = (self.seals_until[side as usize] - self.clock).max(0.0);
        self.seals_until[side as usize] = self.clock + wait + SEAL_SECONDS * 0.8;
        self.back_marks.add_after(wait, SEAL_SECONDS, move |painter, share| {
            painter.stamp(&name, middle, size, side_colour(side).with_alpha(0.62), share);
            if painter.words.glosses() {
                painter.rising_word(
                    &english,
                    side_colour(side),
                    middle - Vec2::Y * (size / 2.0 - 2.0),
                    share,
                );
            }
        });
        self.cues.push(Cue::General);
    }

    /// Works out where the simulation has each figure, and then his place in the ranks.
    pub(super) fn place_figures(&mut self, snapshot: &Snapshot) {
        let (strip, rules) = (self.between_walls(), &snapshot.rules.field);
        let (land, relief) =
            (snapshot.engagement().map(|war| war.ground(rules)), self.relief(snapshot));
        let mut ground = self.ground();
        ground.min.y += relief.top / 2.0;
        let down = |y: f64| ground.min.y + ground.height() * (y / rules.depth) as f32;
        let foes: Vec<_> = self.figures.values().map(|figure| self.row_of_foe(figure)).collect();
        let mut figures: Vec<_> = self.figures.values_mut().collect();
        for (figure, foe) in figures.iter_mut().zip(foes) {
            figure.foe = figure.foe.filter(|_| foe.is_some());
            let Point { x, y } = figure.position;
            figure.true_place = Vec2::new(
                strip.min.x + strip.width() * (x / rules.length) as f32,
                foe.unwrap_or(down(y)),
            );
            if let Some(land) = land {
                let drawn_x = figure.rank.map_or(x, |(place, _)| {
                    f64::from((place.x - strip.min.x) / strip.width()) * rules.length
                });
                figure.road = [down(*land.road(drawn_x).start()), down(*land.road(drawn_x).end())];
                figure.lift = relief.scale * land.height(drawn_x) as f32
                    + if figure.is_on_wall { WALL_HEIGHT } else { 0.0 };
            }
        }
        self.rows = form_ranks(ground, self.rows, &mut figures);
    }

    /// He steps across to the man whom he is fighting. One of theirs waits for a man who has a fight of his own,
    /// or the two would chase each other from row to row.
    fn row_of_foe(&self, figure: &Figure) -> Option<f32> {
        let foe = self.figures.get(&figure.foe?)?;
        let waits = figure.look.side == Side::Theirs && foe.foe.is_some();
        Some(foe.rank.filter(|_| !waits)?.0.y)
    }

    pub(super) fn jump_to_ranks(&mut self, snapshot: &Snapshot) {
        self.figures.values_mut().for_each(|figure| figure.rank = None);
        // The second time, each knows the ground on which he stands.
        (0..2).for_each(|_| self.place_figures(snapshot));
        for figure in self.figures.values_mut() {
            let (place, height) = figure.rank.unwrap_or_default();
            (figure.middle, figure.height, figure.age) =
                (place - Vec2::Y * figure.lift, height, 1.0);
        }
    }
}
