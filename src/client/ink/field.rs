//! The picture of a battle's field. Any screen can show one for any `BattleRunner`.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use super::{figures::Figure, marks::DamageNumber};
use crate::{
    battle::{Point, Serial},
    client::ui::{TOUCH_TARGET, at},
    record::{Side, Snapshot},
};

/// How far each wall is from the picture's edge.
const WALL_INSET: f32 = 66.0;
const CASTLE_INSET: f32 = 32.0;
/// Design units to a field unit of height.
pub(super) const RELIEF: f32 = 0.3;
/// The sides are drawn this much apart, or a melee would be one blot.
const STANDOFF: f32 = 11.0;

#[derive(Component)]
pub(crate) struct FieldPicture {
    pub(super) runner: Entity,
    pub(super) size: Vec2,
    pub(super) backdrop: u32,
    /// Figures are drawn smaller in a crowd.
    pub(super) zoom: f32,
    pub(super) figures: HashMap<Serial, Entity>,
    /// Damage that has yet to be shown as a number.
    pub(super) wounds: Vec<DamageNumber>,
}

impl FieldPicture {
    pub fn showing(runner: Entity, area: Rect, backdrop: u32) -> impl Bundle {
        let field = Self {
            runner,
            size: area.size(),
            backdrop,
            zoom: 1.0,
            figures: default(),
            wounds: Vec::new(),
        };
        (field, Node { overflow: Overflow::clip_x(), ..at(area) })
    }

    /// Each soldier's figure.
    pub(super) fn figures(&self) -> impl Iterator<Item = (Serial, Entity)> {
        self.figures.iter().map(|(&serial, &figure)| (serial, figure))
    }

    /// Where feet may stand.
    pub fn ground(&self) -> Rect {
        let depth = (self.size.y * 0.4).min(130.0);
        Rect::new(
            WALL_INSET,
            self.size.y - 7.0 - depth,
            self.size.x - WALL_INSET,
            self.size.y - 7.0,
        )
    }

    pub(super) fn project(&self, snapshot: &Snapshot, side: Side, point: Point) -> Vec2 {
        let (ground, rules) = (self.ground(), &snapshot.rules.field);
        let share = Vec2::new((point.x / rules.length) as f32, (point.y / rules.depth) as f32);
        let height = snapshot
            .engagement()
            .map_or(0.0, |engagement| engagement.ground(rules).height(point.x));
        ground.min + ground.size() * share
            - Vec2::new(facing(side) * STANDOFF, height as f32 * RELIEF)
    }

    /// The highest and lowest place that a figure may be pushed to, at this point along the field.
    pub(super) fn footing(&self, snapshot: &Snapshot, x: f64) -> [f32; 2] {
        let rules = &snapshot.rules.field;
        let road = snapshot
            .engagement()
            .map_or(0.0..=rules.depth, |engagement| engagement.ground(rules).road(x));
        let [far, near] = [road.start(), road.end()]
            .map(|&y| self.project(snapshot, Side::Ours, Point { x, y }).y);
        [far - if *road.start() > 0.0 { 2.0 } else { 10.0 }, near]
    }

    /// The back of the ground, this share of the way along it.
    pub fn far_edge(&self, snapshot: &Snapshot, share: f32) -> Vec2 {
        let point = Point { x: f64::from(share) * snapshot.rules.field.length, y: 0.0 };
        self.project(snapshot, Side::Ours, point) + Vec2::X * 2.0 * STANDOFF
    }

    /// The inverse of `far_edge`.
    pub fn share_at(&self, x: f32) -> f32 {
        ((x - STANDOFF - self.ground().min.x) / self.ground().width()).clamp(0.0, 1.0)
    }

    /// The middle of a castle's foot.
    pub(super) fn castle(&self, side: Side) -> Vec2 {
        let from_middle = self.size.x / 2.0 - CASTLE_INSET;
        Vec2::new(self.size.x / 2.0 - facing(side) * from_middle, self.ground().center().y + 8.0)
    }
}

/// Finds a soldier by where he is drawn.
#[derive(SystemParam)]
pub(crate) struct DrawnSoldiers<'w, 's> {
    fields: Query<'w, 's, &'static FieldPicture>,
    pub(super) figures: Query<'w, 's, &'static Figure>,
}

impl DrawnSoldiers<'_, '_> {
    /// For a field at the window's top left corner.
    pub fn soldier_at(&self, point: Vec2) -> Option<Serial> {
        let distance = |(serial, figure)| {
            Some((serial, self.figures.get(figure).ok()?.chest().distance(point)))
        };
        let near = self
            .fields
            .iter()
            .flat_map(FieldPicture::figures)
            .filter_map(distance)
            .filter(|&(_, distance)| distance < TOUCH_TARGET / 2.0);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(serial, _)| serial)
    }

    pub fn chest_of(&self, serial: Serial) -> Option<Vec2> {
        let figure = self.fields.iter().find_map(|field| field.figures.get(&serial))?;
        self.figures.get(*figure).ok().map(Figure::chest)
    }
}

/// 1 for those who face right, −1 for left.
pub(super) fn facing(side: Side) -> f32 {
    if side == Side::Ours { 1.0 } else { -1.0 }
}
