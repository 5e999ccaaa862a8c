//! Gives each fighter a place in ranks that face each other, as near as can be to where he really is.
//!
//! The ground is cut into lanes, of which a common soldier takes two and a general or a rider three.

use bevy::prelude::*;

use super::figure::Figure;
use crate::{
    client::ink::soldier::{Look, facing},
    record::Side,
};

/// Up to this many, everyone keeps `READABLE_HEIGHT`. It falls to `LEAST_HEIGHT` at `THRONG`.
pub(super) const COUNTABLE: usize = 44;
const THRONG: usize = 140;
pub(super) const READABLE_HEIGHT: f32 = 28.5;
const LEAST_HEIGHT: f32 = 15.0;
/// The share of a row that its tallest common soldier fills.
const FILL: f32 = 0.94;
/// Shares of the ground's width. Ranks deeper than the first get another row, and shallower than
/// the second give one up. With no more rows to be had, they close up to fit the third.
const CRAMPED: f32 = 0.46;
const ROOMY: f32 = 0.34;
const PACKED: f32 = 0.78;
/// One who is this far past the enemy's front is a raider, and no part of his own.
const RAID: f32 = 60.0;
/// What he would give up in distance along the field, to spare himself a unit of each.
const SIDESTEP: f32 = 0.55;
const STRAY: f32 = 0.1;
const STRAY_FROM_FOE: f32 = 0.75;
const OFF_ROAD: f32 = 2.0;

/// How large everyone is, with this many rows.
#[derive(Clone, Copy)]
struct Spacing {
    rows: u32,
    lane: f32,
    least_height: f32,
    /// Whether a horse has ground of its own, or stands behind the next man.
    saddles: bool,
    squeeze: f32,
    is_countable: bool,
}

impl Spacing {
    /// `rows` changes only when it must, or the ranks would never stand still.
    fn choose(ground: Rect, rows: u32, figures: &[&mut Figure]) -> Self {
        let crowd = figures.len().saturating_sub(COUNTABLE) as f32 / (THRONG - COUNTABLE) as f32;
        let least_height = READABLE_HEIGHT.lerp(LEAST_HEIGHT, crowd.min(1.0));
        let rows_of = |height: f32| ground.height() * FILL / height;
        let most = (rows_of(least_height) as u32).max(1);
        let fewest =
            (rows_of((ground.width() / 9.0).clamp(38.0, 46.0)).ceil() as u32).clamp(1, most);
        let with = |rows: u32| Self {
            rows,
            lane: ground.height() / (2 * rows) as f32,
            least_height,
            saddles: true,
            squeeze: 1.0,
            is_countable: figures.len() <= COUNTABLE,
        };
        let depth = |spacing: Self| {
            figures.iter().map(|each| spacing.depth(&each.look)).sum::<f32>() / ground.width()
        };
        let mut rows = rows.clamp(fewest, most);
        while rows < most && depth(with(rows)) > CRAMPED {
            rows += 1;
        }
        if rows > fewest && depth(with(rows - 1)) < ROOMY {
            rows -= 1;
        }
        let spacing = Self { saddles: depth(with(rows)) < 1.15 * PACKED, ..with(rows) };
        Self { squeeze: (PACKED / depth(spacing)).min(1.0), ..spacing }
    }

    fn height(self, look: &Look) -> f32 {
        (2.0 * self.lane * FILL * look.bulk).max(self.least_height)
    }

    fn saddle(self, look: &Look) -> f32 {
        if self.saddles { look.saddle(self.height(look)) } else { 0.0 }
    }

    fn lanes(self, look: &Look) -> usize {
        let tall = look.body(self.height(look)).y + self.saddle(look);
        ((tall / self.lane - 0.1).ceil() as usize).clamp(1, 2 * self.rows as usize)
    }

    /// The room for what he has on his back, so that it is not taken for the next man's.
    fn behind(self, look: &Look) -> f32 {
        if look.slings_bow() || !look.pack.is_empty() {
            0.3 * self.height(look) * self.squeeze
        } else {
            0.0
        }
    }

    /// With all that he carries.
    fn width(self, look: &Look) -> f32 {
        let height = self.height(look);
        let body = look.body(height).x;
        let full = (body + height * if look.is_armed() { 0.62 } else { 0.2 }) * self.squeeze
            + self.behind(look);
        if self.is_countable { full.max(body) } else { full }
    }

    /// How much deeper he makes his side's ranks.
    fn depth(self, look: &Look) -> f32 {
        self.width(look) * self.lanes(look) as f32 / (2 * self.rows) as f32
    }
}

/// Sets every figure's `rank`, and returns the number of rows.
pub(super) fn form_ranks(ground: Rect, rows: u32, figures: &mut [&mut Figure]) -> u32 {
    let spacing = Spacing::choose(ground, rows, figures);
    // Whoever stands in front stays there, until another is well ahead of him.
    let lead = |figure: &Figure| {
        let held = figure.rank.map_or(figure.true_place, |(place, _)| place);
        facing(figure.look.side) * figure.true_place.x.lerp(held.x, 0.4)
    };
    figures.sort_by(|a, b| {
        (a.look.side as u8).cmp(&(b.look.side as u8)).then(lead(b).total_cmp(&lead(a)))
    });
    let (ours, theirs) =
        figures.split_at_mut(figures.partition_point(|each| each.look.side == Side::Ours));
    let has_crossed = |(ours, theirs): &(&&mut Figure, &&mut Figure)| {
        ours.true_place.x > theirs.true_place.x + RAID
    };
    let raiders = ours.iter().zip(&*theirs).take_while(has_crossed).count();
    // From here on, x runs toward the enemy for either side.
    let backs = [ground.min.x, -ground.max.x];
    let armies = [ours, theirs];
    let least_fronts = [0, 1].map(|side| {
        backs[side]
            + 1.12
                * armies[side]
                    .iter()
                    .skip(raiders)
                    .map(|each| spacing.depth(&each.look))
                    .sum::<f32>()
    });
    let fronts = [0, 1].map(|side| {
        armies[side].get(raiders).map(|first| wanted_front(first, spacing).max(least_fronts[side]))
    });
    let limits = match fronts {
        [Some(ours), Some(theirs)] => {
            let (gap, line) = (0.3 * spacing.lane * spacing.squeeze, (ours - theirs) / 2.0);
            let line = line.max(least_fronts[0] + gap).min(-least_fronts[1] - gap);
            [line - gap, -line - gap]
        }
        _ => [f32::MAX; 2],
    };
    for ((army, back), limit) in armies.into_iter().zip(backs).zip(limits) {
        place_army(
            army,
            ground,
            spacing,
            back,
            |place| if place < raiders { f32::MAX } else { limit },
        );
    }
    spacing.rows
}

/// Where the tip of his weapon would be, if nobody were in his way.
fn wanted_front(figure: &Figure, spacing: Spacing) -> f32 {
    facing(figure.look.side) * figure.true_place.x + spacing.width(&figure.look) * 0.3
}

/// From the front to the back, each takes the lanes in which he gets furthest for the least trouble.
fn place_army(
    army: &mut [&mut Figure],
    ground: Rect,
    spacing: Spacing,
    back: f32,
    limit: impl Fn(usize) -> f32,
) {
    let mut free_from = vec![f32::MAX; 2 * spacing.rows as usize];
    let mut behind: f32 = army.iter().map(|each| spacing.depth(&each.look)).sum();
    for (place, figure) in army.iter_mut().enumerate() {
        let (look, height) = (&figure.look, spacing.height(&figure.look));
        let (lanes, width, saddle) =
            (spacing.lanes(look), spacing.width(look), spacing.saddle(look));
        // He must leave room for those behind him.
        let wanted = wanted_front(figure, spacing)
            .max(back + width.max(1.12 * behind + width / 2.0))
            .min(limit(place));
        behind -= spacing.depth(look);
        let held = figure.rank.map_or(figure.true_place.y, |(place, _)| place.y);
        let choices = free_from.windows(lanes).enumerate().map(|(first, free)| {
            let front = free.iter().fold(wanted, |front, &free| front.min(free));
            let y =
                ground.min.y + (first as f32 + lanes as f32 / 2.0) * spacing.lane - saddle / 2.0;
            // A lane that is left on its own is of no use to anyone.
            let is_ragged = lanes == 2 && first % 2 == 1;
            let trouble = SIDESTEP * (y - held).abs()
                + figure.foe.map_or(STRAY, |_| STRAY_FROM_FOE) * (y - figure.true_place.y).abs()
                + OFF_ROAD * (figure.road[0] - y).max(y - figure.road[1]).max(0.0)
                + 4.0 * (back + width - front).max(0.0)
                + if is_ragged { 0.7 * spacing.lane } else { 0.0 };
            (trouble - front, first, front, y)
        });
        let Some((_, first, front, y)) = choices.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            continue;
        };
        free_from[first..first + lanes].fill(front - width);
        let body = look.body(height).x.min(width);
        let along = (front - width).max(back) + spacing.behind(look).min(width - body) + body / 2.0;
        figure.rank = Some((Vec2::new(facing(look.side) * along, y), height));
    }
}
