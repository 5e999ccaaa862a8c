//! A drawing that is part of a page, such as a soldier on a card.

use bevy::prelude::*;

use super::{
    PaintSet,
    painter::{Drawing, Easel, Painter},
    pools::NodePool,
};
use crate::client::{
    frame::Moving,
    ui::{Keystrokes, ReplaceInPlace, ScrollState},
};

pub(super) fn plugin(app: &mut App) {
    app.replace_in_place::<Sketch>()
        .add_systems(Update, (play.in_set(PaintSet::Move), paint.in_set(PaintSet::Paint)));
}

/// It is painted from its node's top left corner, and told for how many seconds it has played.
#[derive(Component)]
#[require(NodePool, Played)]
pub(crate) struct Sketch {
    paint: Box<dyn Fn(&mut Painter, f32) + Send + Sync>,
    lasts: f32,
}

#[derive(Component, Default)]
struct Played(f32);

impl Sketch {
    pub fn still(paint: impl Fn(&mut Painter) + Send + Sync + 'static) -> Self {
        Self::moving(0.0, move |painter, _| paint(painter))
    }

    /// It then rests, so that the screen can. Any press, key or scroll plays it again.
    pub fn moving(lasts: f32, paint: impl Fn(&mut Painter, f32) + Send + Sync + 'static) -> Self {
        Self { paint: Box::new(paint), lasts }
    }
}

fn play(
    mut commands: Commands,
    time: Res<Time>,
    (keys, scrolled): (Res<Keystrokes>, Res<ScrollState>),
    mut presses: MessageReader<Pointer<Press>>,
    mut sketches: Query<(Entity, &Sketch, &mut Played, Has<Moving>)>,
) {
    let is_stirred = presses.read().count() > 0 || !keys.is_empty() || scrolled.has_moved();
    for (entity, sketch, mut played, was_moving) in &mut sketches {
        if played.0 >= sketch.lasts && is_stirred {
            played.0 = 0.0;
        } else if was_moving {
            played.0 = (played.0 + time.delta_secs()).min(sketch.lasts);
        }
        match (was_moving, played.0 < sketch.lasts) {
            (false, true) => _ = commands.entity(entity).try_insert(Moving),
            (true, false) => _ = commands.entity(entity).try_remove::<Moving>(),
            _ => {}
        }
    }
}

fn paint(mut easel: Easel, mut sketches: Query<(&Sketch, &Played, &mut Drawing)>) {
    for (sketch, played, mut drawing) in &mut sketches {
        (sketch.paint)(&mut easel.painter(&mut drawing), played.0);
    }
}
