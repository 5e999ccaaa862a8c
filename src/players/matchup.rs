//! How a soldier of ours would really fight the enemy that is coming, on this ground.

use super::forecast::Forecast;
use crate::{
    battle::View,
    rules::{stats::SoldierStats, strength::Strength},
    tables::{battle_rules::BattleRules, players::PlayerModel, ticks::TICKS_PER_SECOND},
};

// These were fitted with the lab.
/// The share of the field across which the two sides usually see each other.
const OPEN_GROUND: f64 = 0.4;
/// How much of his blade one who keeps his distance gets to use.
const CORNERED: f64 = 0.3;
/// How long a clash lasts once blades have met, in seconds.
const CLASH: f64 = 3.0;
/// How many of our waves usually shoot at one man.
const WAVES_SHOOTING: f64 = 1.5;
/// What each second that the enemy needs to reach an archer adds to the archer's toughness.
const SAFETY_A_SECOND: f64 = 0.45;

/// The average enemy of the coming waves, and what the ground does to a bow.
pub(super) struct Matchup<'a> {
    rules: &'a BattleRules,
    toughness: f64,
    blow: f64,
    /// The share of them who fight with arrows.
    archers: f64,
    /// How fast he comes on, over whatever marsh there is.
    pace: f64,
    /// How far a bow reaches where the fighting will be.
    sight: f64,
}

/// A wave's damage a second by weapon, and the damage that it can take.
#[derive(Default)]
pub(super) struct Sums {
    blades: f64,
    bows: f64,
    /// The damage that is in the air at any time.
    flying: f64,
    defence: f64,
    /// The toughness of those who keep their distance, times the seconds that an enemy needs to close it.
    kept_off: f64,
}

impl<'a> Matchup<'a> {
    /// `None` for a model who does not read, where no waves are shown, and under the field rules.
    pub fn read(view: View<'a>, model: &PlayerModel, forecast: &Forecast) -> Option<Self> {
        let (rules, ground) = (&*view.snapshot().rules, view.snapshot().ground_rules());
        let coming = forecast.next(view.tick(), model.reads_ahead * TICKS_PER_SECOND).flatten();
        let count = Some(coming.clone().count() as f64)
            .filter(|&count| count > 0.0 && view.snapshot().engagement().is_none())?;
        let mean = |of: &dyn Fn(&SoldierStats) -> f64| coming.clone().map(of).sum::<f64>() / count;
        let open_sight = rules.field.length * OPEN_GROUND;
        Some(Self {
            rules,
            toughness: mean(&|foe| foe.toughness(&rules.formula)),
            blow: mean(&|foe| if foe.closes { foe.melee } else { foe.ranged }),
            archers: mean(&|foe| f64::from(!foe.closes)),
            pace: mean(&|foe| foe.speed)
                * ground.marsh().map_or(1.0, |(_, pace)| (1.0 + pace) / 2.0),
            sight: ground.woods().map_or(open_sight, |(_, sight)| (open_sight + sight) / 2.0),
        })
    }

    pub fn add(&self, sums: &mut Sums, ours: &SoldierStats, is_general: bool, weight: f64) {
        // On average the killing blow wastes half of itself, theirs as well as ours.
        let useful = |blow: f64| {
            weight * blow * self.toughness / (self.toughness + blow / 2.0) / ours.interval
        };
        let field = &self.rules.field;
        // Further off than this, one who is charging has left the spot before the arrow comes down.
        let sure = field
            .arrow_speed
            .zip(field.arrow_leeway)
            .map_or(f64::MAX, |(speed, leeway)| speed * leeway / self.pace);
        let range = ours.range.min(self.sight).min(sure);
        let free_seconds = (range - self.rules.field.melee_range).max(0.0) / self.pace;
        sums.blades += useful(ours.melee) * if ours.closes { 1.0 } else { CORNERED };
        sums.bows += useful(ours.ranged) * (1.0 + free_seconds / CLASH);
        sums.flying += self
            .rules
            .field
            .arrow_speed
            .map_or(0.0, |speed| weight * ours.ranged / ours.interval * range / speed);
        let parried = if is_general && field.parry_every.is_some() { self.archers } else { 0.0 };
        let toughness =
            weight * (1.0 + parried) * (ours.toughness(&self.rules.formula) + self.blow / 2.0);
        sums.defence += toughness;
        sums.kept_off += if ours.closes { 0.0 } else { toughness * free_seconds };
    }

    /// All bows aim at the nearest enemy, so what is in the air when he falls is lost.
    pub fn strength(&self, sums: &Sums) -> Strength {
        let landing = self.toughness / (self.toughness + WAVES_SHOOTING * sums.flying);
        Strength {
            offence: sums.blades + sums.bows * landing,
            defence: sums.defence + sums.kept_off * landing * SAFETY_A_SECOND,
        }
    }
}
