//! The skills of our generals: 黄忠 pierces, 张飞 stuns and 关羽 cleaves.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::Serialize;

use super::{
    BlowKind, Muster, Point, Position, Soldier,
    stun::StunAttempts,
    weapons::{Blow, Blows},
};
use crate::{
    battle::{Frozen, Phase, Tick, hash::HashedState},
    record::Side,
    rules::compare::{at_most, below},
    tables::{
        battle_rules::{CleaveRules, PierceRules},
        glyph::General,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.hash_component::<Skill>()
        .add_observer(teach_skill)
        .add_systems(Tick, use_skills.in_set(Phase::Skills));
}

/// The counts are of melee blows on soldiers since the skill was last used.
#[derive(Component, Serialize)]
enum Skill {
    Pierce,
    Stun { count: u32 },
    Cleave { count: u32 },
}

fn teach_skill(added: On<Add, Soldier>, mut commands: Commands, soldiers: Query<&Soldier>) {
    let Ok(Soldier { side: Side::Ours, build, .. }) = soldiers.get(added.entity) else { return };
    let skill = match build.general() {
        Some(General::HuangZhong) => Skill::Pierce,
        Some(General::ZhangFei) => Skill::Stun { count: 0 },
        Some(General::GuanYu) => Skill::Cleave { count: 0 },
        Some(General::ZhaoYun) | None => return,
    };
    commands.entity(added.entity).insert(skill);
}

fn use_skills(
    frozen: Res<Frozen>,
    field: Field,
    mut blows: ResMut<Blows>,
    mut stuns: ResMut<StunAttempts>,
    mut skills: Query<&mut Skill>,
) {
    let rules = &frozen.rules;
    // The extra blows are added past the end of this range.
    for index in 0..blows.len() {
        let blow = blows[index];
        let (Some(victim), Ok(mut skill)) = (blow.victim, skills.get_mut(blow.attacker)) else {
            continue;
        };
        let extra = |kind, share: f64| {
            move |other| Blow { victim: Some(other), kind, attack: blow.attack * share, ..blow }
        };
        match (&mut *skill, blow.kind) {
            (Skill::Pierce, BlowKind::Arrow) => {
                let pierced = field.behind(blow.attacker, victim, &rules.pierce);
                blows.extend(pierced.into_iter().map(extra(BlowKind::Pierce, rules.pierce.share)));
            }
            (Skill::Stun { count }, BlowKind::Melee) => {
                stuns.extend(counts_out(count, rules.stun.every).then_some(victim));
            }
            (Skill::Cleave { count }, BlowKind::Melee) => {
                let cleft = counts_out(count, rules.cleave.every)
                    .then(|| field.around(victim, &rules.cleave));
                blows.extend(
                    cleft.into_iter().flatten().map(extra(BlowKind::Cleave, rules.cleave.share)),
                );
            }
            _ => {}
        }
    }
}

fn counts_out(count: &mut u32, every: u32) -> bool {
    *count = (*count + 1) % every;
    *count == 0
}

#[derive(SystemParam)]
struct Field<'w, 's> {
    muster: Res<'w, Muster>,
    positions: Query<'w, 's, (Entity, &'static Position)>,
}

impl Field<'_, '_> {
    fn position(&self, soldier: Entity) -> Point {
        self.positions.get(soldier).map(|(_, position)| position.0).unwrap_or_default()
    }

    fn around(&self, victim: Entity, rules: &CleaveRules) -> Vec<Entity> {
        let centre = self.position(victim);
        self.nearest_others(victim, rules.targets, |there| {
            Some(centre.distance(there)).filter(|&distance| at_most(distance, rules.radius))
        })
    }

    /// Those in the strip that continues the line of the shot.
    fn behind(&self, archer: Entity, victim: Entity, rules: &PierceRules) -> Vec<Entity> {
        let (from, hit) = (self.position(archer), self.position(victim));
        let flight = from.distance(hit);
        let (along_x, along_y) = ((hit.x - from.x) / flight, (hit.y - from.y) / flight);
        self.nearest_others(victim, rules.targets, |there| {
            let (x, y) = (there.x - hit.x, there.y - hit.y);
            let (behind, aside) = (x * along_x + y * along_y, (x * along_y - y * along_x).abs());
            let in_strip =
                behind > 0.0 && at_most(behind, rules.behind) && at_most(aside, rules.half_width);
            (in_strip && at_most(from.distance(there), rules.reach)).then_some(behind)
        })
    }

    /// Up to `most` enemies besides the victim, by `measure`; ties go to the earlier soldier.
    fn nearest_others(
        &self,
        victim: Entity,
        most: u32,
        measure: impl Fn(Point) -> Option<f64>,
    ) -> Vec<Entity> {
        let mut nearest: Vec<(Entity, f64)> = Vec::new();
        for (other, position) in self.positions.iter_many(self.muster.of(Side::Theirs)) {
            if let Some(distance) = measure(position.0).filter(|_| other != victim) {
                let place = nearest.iter().position(|&(_, known)| below(distance, known));
                nearest.insert(place.unwrap_or(nearest.len()), (other, distance));
                nearest.truncate(most as usize);
            }
        }
        nearest.into_iter().map(|(other, _)| other).collect()
    }
}
