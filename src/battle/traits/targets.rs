//! Whom a trait reaches.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::fired::{Firing, Firings};
use crate::{
    battle::state::{Blow, Life, Point, Position, Serial, Soldier, SoldierIndex},
    record::Side,
    rules::compare::{at_most, below},
    tables::traits::{Target, Whom},
};

/// What a trigger knows: whose trait it is, and who else had a part in it.
#[derive(Clone, Copy)]
pub(super) struct Occasion {
    pub bearer: Entity,
    pub victim: Option<Entity>,
    pub attacker: Option<Serial>,
    pub blow: Option<Blow>,
}

#[derive(SystemParam)]
pub(super) struct TargetFinder<'w, 's> {
    pub soldier_index: Res<'w, SoldierIndex>,
    pub soldiers: Query<'w, 's, (Entity, &'static Soldier, &'static Position, &'static Life)>,
}

impl TargetFinder<'_, '_> {
    /// Adds one firing for each target.
    pub fn fire(&self, row: usize, target: Target, occasion: Occasion, firings: &mut Firings) {
        let Ok((bearer, &Soldier { serial, side, .. }, ..)) = self.soldiers.get(occasion.bearer)
        else {
            return;
        };
        let firing = |target| Firing { row, bearer, serial, side, target, blow: occasion.blow };
        match target {
            Target::Castle(_) => firings.push(firing(None)),
            _ => {
                firings.extend(self.pick(target, side, occasion).into_iter().map(Some).map(firing))
            }
        }
    }

    fn pick(
        &self,
        target: Target,
        side: Side,
        Occasion { bearer, victim, attacker, .. }: Occasion,
    ) -> Vec<Entity> {
        let side_of = |whom| if whom == Whom::Allies { side } else { side.other() };
        let centre =
            if matches!(target, Target::Circle(_)) { victim.unwrap_or(bearer) } else { bearer };
        match target {
            Target::Bearer => vec![bearer],
            Target::Victim => Vec::from_iter(victim),
            Target::Attacker => {
                let mut foes = self.soldiers.iter_many(self.soldier_index.of(side.other()));
                Vec::from_iter(
                    foes.find(|(_, foe, ..)| Some(foe.serial) == attacker).map(|(foe, ..)| foe),
                )
            }
            Target::Nearest(crowd) | Target::Weakest(crowd) | Target::Circle(crowd) => {
                let (from, by_health) =
                    (self.position(centre), matches!(target, Target::Weakest(_)));
                self.least(side_of(crowd.whom), centre, crowd.count, |there, life| {
                    let distance = from.distance(there);
                    let in_range = crowd.range.is_none_or(|range| at_most(distance, range));
                    in_range.then(|| if by_health { life.share_left() } else { distance })
                })
            }
            Target::Line { count, range, half_width, reach } => {
                let Some(victim) = victim else { return Vec::new() };
                let (from, hit) = (self.position(bearer), self.position(victim));
                let flight = from.distance(hit);
                let (along_x, along_y) = ((hit.x - from.x) / flight, (hit.y - from.y) / flight);
                self.least(side.other(), victim, count, |there, _| {
                    let (x, y) = (there.x - hit.x, there.y - hit.y);
                    let (behind, aside) =
                        (x * along_x + y * along_y, (x * along_y - y * along_x).abs());
                    let in_strip =
                        behind > 0.0 && at_most(behind, range) && at_most(aside, half_width);
                    (in_strip && at_most(from.distance(there), reach)).then_some(behind)
                })
            }
            Target::Castle(_)
            | Target::LongestRoad
            | Target::EveryRoad
            | Target::Card
            | Target::Hand => Vec::new(),
        }
    }

    fn position(&self, soldier: Entity) -> Point {
        self.soldiers.get(soldier).map(|(_, _, position, _)| position.0).unwrap_or_default()
    }

    /// Picks up to `most` of that side's living soldiers with the least `measure`. Ties go to the earlier soldier.
    fn least(
        &self,
        side: Side,
        except: Entity,
        most: u32,
        measure: impl Fn(Point, &Life) -> Option<f64>,
    ) -> Vec<Entity> {
        let mut least: Vec<(Entity, f64)> = Vec::new();
        for (other, _, position, life) in self.soldiers.iter_many(self.soldier_index.of(side)) {
            if let Some(amount) =
                measure(position.0, life).filter(|_| other != except && !life.is_gone())
            {
                let place = least.iter().position(|&(_, known)| below(amount, known));
                least.insert(place.unwrap_or(least.len()), (other, amount));
                least.truncate(most as usize);
            }
        }
        least.into_iter().map(|(other, _)| other).collect()
    }
}
