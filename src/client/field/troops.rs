//! Keeps one figure for each soldier, by serial number, and hands each what happened to him.

use bevy::prelude::*;

use super::{
    Field, facing,
    figure::{Limbs, draw_elite, draw_figure},
    marks::{Marks, Wound},
};
use crate::{
    battle::{BlowKind, Event, SoldierView, Victim},
    client::{
        assets::Art,
        kit::{Effect, Kit, Type, around, fill, palette, picture},
        preferences::Preferences,
        theatre::{Beat, Theatre},
    },
    record::{Enemy, Side},
    tables::{glyph::Glyph, tower::EliteStats},
};

const WOUND_STEPS: u32 = 7;
/// Past these, marks and numbers would hide the soldiers.
const MOST_MARKS: usize = 24;
const NUMBER_ROOM: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (mark_events, follow_soldiers).chain().run_if(resource_exists::<Art>);
    app.add_systems(FixedUpdate, systems.in_set(Beat::Follow));
}

#[derive(Component)]
pub(super) struct Figure {
    pub side: Side,
    pub limbs: Limbs,
    pub health_bar: [Entity; 2],
    pub stars: Entity,
    /// His place after the last two fixed steps.
    pub track: [Vec2; 2],
    /// Where he is drawn, having made room for his neighbours.
    pub feet: Vec2,
    pub nudge: Vec2,
    pub zoom: f32,
    pub health: f32,
    pub stunned: bool,
    pub elite: bool,
    /// Each runs from 1 down to 0.
    pub swing: f32,
    pub draw: f32,
    pub flinch: f32,
}

impl Figure {
    pub fn chest(&self) -> Vec2 {
        self.feet - Vec2::Y * self.limbs.chest * self.zoom
    }
}

fn follow_soldiers(
    mut commands: Commands,
    kit: Kit,
    theatres: Query<&Theatre>,
    mut fields: Query<(Entity, &mut Field)>,
    mut figures: Query<&mut Figure>,
) {
    for (entity, mut field) in &mut fields {
        let Ok(theatre) = theatres.get(field.theatre) else { continue };
        let view = theatre.battle.view();
        let elite = match &view.snapshot().enemy {
            Enemy::Garrison(garrison) => garrison.elite.as_ref(),
            _ => None,
        };
        let mut absent = std::mem::take(&mut field.figures);
        for soldier in view.soldiers() {
            let place = field.project(&view.snapshot().rules.field, soldier.side, soldier.position);
            let known = absent.remove(&soldier.serial);
            let id = known.unwrap_or_else(|| {
                spawn_figure(
                    &mut commands,
                    &kit,
                    entity,
                    &soldier,
                    elite.filter(|_| soldier.elite),
                    place,
                )
            });
            field.figures.insert(soldier.serial, id);
            if let Ok(mut figure) = figures.get_mut(id) {
                figure.track = [figure.track[1], place];
                (figure.health, figure.stunned) =
                    (soldier.health.share_left() as f32, soldier.stunned);
            }
        }
        absent.into_values().for_each(|fallen| commands.entity(fallen).despawn());
    }
}

fn spawn_figure(
    commands: &mut Commands,
    kit: &Kit,
    field: Entity,
    soldier: &SoldierView,
    elite: Option<&EliteStats>,
    place: Vec2,
) -> Entity {
    let SoldierView { side, ref build, ref panel, .. } = *soldier;
    let has_blade = build.layers(Glyph::Blade) > 0 || build.general().is_some() && panel.closes;
    let weapons = [has_blade, panel.range > 0.0];
    let (mut root, mut figure) =
        (commands.spawn((around(Vec2::ZERO, 0.0, 0.0), ChildOf(field))), None);
    root.with_children(|parent| {
        let limbs = match elite {
            Some(stats) => draw_elite(parent, kit, stats),
            None => draw_figure(parent, kit, side, build, weapons),
        };
        let above = |gap: f32| Vec2::new(0.0, -limbs.chest - gap);
        let track = (
            if elite.is_some() {
                around(above(26.0), 70.0, 5.0)
            } else {
                around(above(14.0), 20.0, 2.5)
            },
            BackgroundColor(palette::HAIRLINE),
            Visibility::Hidden,
        );
        let track = parent.spawn(track).id();
        let level = parent
            .commands_mut()
            .spawn((fill(), BackgroundColor(palette::of_side(side)), ChildOf(track)))
            .id();
        if let Some(stats) = elite.filter(|_| kit.words.glosses()) {
            parent.spawn((
                around(above(35.0), 0.0, 0.0),
                children![kit.label(&stats.name_en, Type::Small, palette::INDIGO)],
            ));
        }
        let stars = (
            around(above(22.0), 28.0, 14.0),
            picture(&kit.art.stun, palette::OCHRE),
            Visibility::Hidden,
        );
        figure = Some(Figure {
            side,
            health_bar: [track, level],
            stars: parent.spawn(stars).id(),
            limbs,
            track: [place; 2],
            feet: place,
            nudge: Vec2::ZERO,
            zoom: 1.0,
            health: soldier.health.share_left() as f32,
            stunned: soldier.stunned,
            elite: soldier.elite,
            swing: 0.0,
            draw: 0.0,
            flinch: 0.0,
        });
    });
    root.insert(figure.expect("set by the closure above")).id()
}

/// Runs before the fallen lose their figures, so that their last moment has a place.
fn mark_events(
    preferences: Res<Preferences>,
    mut commands: Commands,
    kit: Kit,
    theatres: Query<&Theatre>,
    mut fields: Query<(Entity, &mut Field)>,
    mut figures: Query<&mut Figure>,
    effects: Query<(), With<Effect>>,
) {
    for (entity, mut field) in &mut fields {
        let mut wounds = std::mem::take(&mut field.wounds);
        let Ok(theatre) = theatres.get(field.theatre) else { continue };
        let mut marks = Marks {
            commands: &mut commands,
            kit: &kit,
            field: entity,
            zoom: field.zoom,
            room: MOST_MARKS.saturating_sub(effects.count()),
        };
        let mut touch = |serial, change: &dyn Fn(&mut Figure)| {
            let mut figure = figures.get_mut(*field.figures.get(&serial)?).ok()?;
            change(&mut figure);
            Some((figure.chest(), figure.side))
        };
        for &event in &theatre.events {
            match event {
                Event::Hit { attacker, victim, kind, damage } => {
                    let source = touch(attacker, &|figure| match kind {
                        BlowKind::Melee | BlowKind::Cleave => figure.swing = 1.0,
                        BlowKind::Arrow | BlowKind::Pierce => figure.draw = 1.0,
                    });
                    let target = match victim {
                        Victim::Soldier(serial) => touch(serial, &|figure| figure.flinch = 1.0),
                        Victim::Castle(side) => {
                            Some((field.castle(side) + Vec2::new(facing(side) * 38.0, -18.0), side))
                        }
                    };
                    if let Some(((from, side), (to, _))) = source.zip(target) {
                        marks.blow(kind, side, from, to, matches!(victim, Victim::Castle(_)));
                        let crowded =
                            wounds.iter().any(|wound| wound.at.distance(to) < NUMBER_ROOM);
                        match wounds.iter_mut().find(|wound| wound.victim == victim) {
                            Some(wound) => wound.damage += damage,
                            None if crowded => {}
                            None => wounds.push(Wound {
                                victim,
                                side: side.other(),
                                at: to,
                                damage,
                                steps_left: WOUND_STEPS,
                            }),
                        }
                    }
                }
                Event::Stunned(serial) => {
                    touch(serial, &|_| {}).into_iter().for_each(|(at, _)| marks.stun(at))
                }
                Event::Fell(serial) => touch(serial, &|_| {})
                    .into_iter()
                    .for_each(|(at, side)| marks.fall(side, at, serial)),
            }
        }
        wounds.iter_mut().for_each(|wound| wound.steps_left -= 1);
        let due = wounds.extract_if(.., |wound| wound.steps_left == 0);
        due.filter(|_| preferences.damage_numbers).for_each(|wound| marks.damage(wound));
        field.wounds = wounds;
    }
}
