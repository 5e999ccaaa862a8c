//! Keeps one figure for each soldier, by serial number.

use bevy::prelude::*;

use super::{
    badge::Badge,
    battle_runner::{BattleRunner, FixedStepSet},
    colours::side_colour,
    events::mark_events,
    field::FieldPicture,
    soldier_drawing::{FigureParts, draw_elite, draw_figure},
};
use crate::{
    battle::{SoldierView, View},
    client::ui::{Artwork, Kit, TextSize, around, fill, palette, picture},
    record::{Enemy, Side},
    rules::warfare::knock::Down,
    tables::glyph::Glyph,
};

/// By size.
const BULKS: [f32; 5] = [0.85, 1.0, 1.0, 1.1, 1.2];
const OFFICER_BULK: f32 = 0.62;
const WALL_HEIGHT: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (mark_events, follow_soldiers).chain().run_if(resource_exists::<Artwork>);
    app.add_systems(FixedUpdate, systems.in_set(FixedStepSet::Follow));
}

#[derive(Component)]
pub(crate) struct Figure {
    pub side: Side,
    pub limbs: FigureParts,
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
    pub footing: [f32; 2],
    /// His size on the page, against a common soldier's.
    pub bulk: f32,
    pub badge: Option<Badge>,
    pub down: Option<Down>,
    /// From 0 on his feet to 1 on his back.
    pub tilt: f32,
    /// Each runs from 1 down to 0.
    pub swing: f32,
    pub draw: f32,
    pub flinch: f32,
}

impl Figure {
    pub fn chest(&self) -> Vec2 {
        self.feet - Vec2::Y * self.limbs.chest * self.zoom * self.bulk
    }
}

fn follow_soldiers(
    mut commands: Commands,
    kit: Kit,
    runners: Query<&BattleRunner>,
    mut fields: Query<(Entity, &mut FieldPicture)>,
    mut figures: Query<&mut Figure>,
) {
    for (entity, mut field) in &mut fields {
        let Ok(runner) = runners.get(field.runner) else { continue };
        let view = runner.battle.view();
        let (snapshot, war) = (view.snapshot(), view.snapshot().engagement());
        let mut absent = std::mem::take(&mut field.figures);
        // One who has just been raised gets his size a tick later.
        for soldier in
            view.soldiers().filter(|soldier| soldier.condition.is_some() == war.is_some())
        {
            let on_wall = soldier.condition.is_some_and(|condition| condition.on_wall);
            let place = field.project(snapshot, soldier.side, soldier.position)
                - Vec2::Y * if on_wall { WALL_HEIGHT } else { 0.0 };
            let known = absent.remove(&soldier.serial);
            let id = known.unwrap_or_else(|| {
                spawn_figure(&mut commands, &kit, entity, &soldier, names_of(view, &soldier), place)
            });
            field.figures.insert(soldier.serial, id);
            if let Ok(mut figure) = figures.get_mut(id) {
                figure.track = [figure.track[1], place];
                figure.footing = if on_wall {
                    [place.y; 2]
                } else {
                    field.footing(snapshot, soldier.position.x)
                };
                figure.badge = war.and_then(|war| Badge::of(&war.rules, &soldier));
                figure.down = soldier.condition.and_then(|condition| condition.down);
                (figure.health, figure.stunned) =
                    (soldier.health.share_left() as f32, soldier.stunned);
            }
        }
        absent.into_values().for_each(|fallen| commands.entity(fallen).despawn());
    }
}

/// Of an elite or an officer, in Chinese and English.
fn names_of<'a>(view: View<'a>, soldier: &SoldierView) -> Option<[&'a str; 2]> {
    match &view.snapshot().enemy {
        Enemy::Garrison(garrison) if soldier.elite => {
            garrison.elite.as_ref().map(|elite| [&*elite.name_zh, &elite.name_en])
        }
        _ => view.officer(soldier).map(|officer| [&*officer.name_zh, &officer.name_en]),
    }
}

fn spawn_figure(
    commands: &mut Commands,
    kit: &Kit,
    field: Entity,
    soldier: &SoldierView,
    elite: Option<[&str; 2]>,
    place: Vec2,
) -> Entity {
    let SoldierView { side, ref build, ref stats, .. } = *soldier;
    let has_blade = build.layers(Glyph::BLADE) > 0 || build.general().is_some() && stats.closes;
    let size = soldier.condition.map(|condition| condition.size);
    let weapons = [has_blade, stats.range > 0.0];
    let (mut root, mut figure) =
        (commands.spawn((around(Vec2::ZERO, 0.0, 0.0), ChildOf(field))), None);
    root.with_children(|parent| {
        let limbs = match elite {
            Some([name, _]) => draw_elite(parent, kit, side, name, stats.ranged > stats.melee),
            None => draw_figure(parent, kit, side, build, weapons, size),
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
            .spawn((fill(), BackgroundColor(side_colour(side)), ChildOf(track)))
            .id();
        if let Some([_, name]) = elite.filter(|_| kit.words.glosses()) {
            parent.spawn((
                around(above(35.0), 0.0, 0.0),
                children![kit.label(
                    name,
                    if soldier.elite { TextSize::Small } else { TextSize::Large },
                    side_colour(side)
                )],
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
            elite: elite.is_some(),
            footing: [place.y; 2],
            bulk: size.map_or(1.0, |size| {
                if elite.is_some() { OFFICER_BULK } else { BULKS[size as usize] }
            }),
            badge: None,
            down: None,
            tilt: 0.0,
            swing: 0.0,
            draw: 0.0,
            flinch: 0.0,
        });
    });
    root.insert(figure.expect("set by the closure above")).id()
}
