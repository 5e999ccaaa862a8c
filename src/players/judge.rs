//! How a model values a board.

use super::{
    matchup::{Matchup, Sums},
    worth::{summoned, worth},
};
use crate::{
    battle::View,
    record::Side,
    rules::{
        build::Build,
        road_traits::{RoadRules, traits_of},
        roads::Flow,
        stats::StatSources,
        strength::Strength,
        tactics::Held,
    },
    tables::{
        battle_rules::BattleRules,
        content::Content,
        glyph::Combination,
        players::PlayerModel,
        traits::{Effect, Place, Trait},
    },
};

/// The weight of a soldier whom the player avoids. Such a soldier still beats having no road.
const AVOIDED_WORTH: f64 = 0.01;

pub(super) struct BoardJudge<'a> {
    stat_sources: StatSources<'a>,
    rules: &'a BattleRules,
    model: &'a PlayerModel,
    road_rules: RoadRules<'a>,
    roads_have_traits: bool,
    toughness_weight: f64,
    /// The field traits that the held tactics give every soldier, and that his stats do not show.
    tactics: Vec<&'a Trait>,
    avoids: Option<Combination>,
    /// With none, he weighs a build the same against every enemy.
    matchup: Option<Matchup<'a>>,
}

impl<'a> BoardJudge<'a> {
    pub fn new(
        view: View<'a>,
        model: &'a PlayerModel,
        avoids: Option<Combination>,
        matchup: Option<Matchup<'a>>,
    ) -> Self {
        Self {
            avoids,
            matchup,
            ..Self::holding(view, model, view.tactics_held(), view.road_rules())
        }
    }

    pub fn holding(
        view: View<'a>,
        model: &'a PlayerModel,
        tactics: &[u8],
        road_rules: RoadRules<'a>,
    ) -> Self {
        let (snapshot, stat_sources) = (view.snapshot(), view.stat_sources(Side::Ours));
        let held = Held::new(snapshot.tactics(), tactics);
        let boost = if snapshot.tactics().is_empty() { stat_sources.boost } else { held.boost() };
        let is_unseen =
            |each: &&Trait| each.trigger.place() == Place::Field && each.standing_stat().is_none();
        Self {
            stat_sources: StatSources { boost, ..stat_sources },
            rules: &snapshot.rules,
            model,
            road_rules,
            toughness_weight: snapshot
                .engagement()
                .and(model.field_toughness_weight)
                .unwrap_or(model.toughness_weight),
            roads_have_traits: road_rules.has_traits(),
            tactics: held.traits().filter(is_unseen).collect(),
            avoids: None,
            matchup: None,
        }
    }

    pub fn content(&self) -> &'a Content {
        self.stat_sources.content
    }

    pub fn strength(&self, flow: &Flow) -> f64 {
        let (mut strength, mut sums) = (Strength::default(), Sums::default());
        let mut add = |build: &Build| {
            self.add(&mut strength, &mut sums, build, traits_of(self.stat_sources.content, build))
        };
        if self.roads_have_traits {
            self.road_rules.roads(flow).iter().for_each(|road| add(&road.build));
        } else {
            flow.each_build(&self.rules.board, self.stat_sources.content, add);
        }
        let read = self.matchup.as_ref().map(|matchup| matchup.strength(&sums)).unwrap_or_default();
        let (offence, defence) = (strength.offence + read.offence, strength.defence + read.defence);
        if offence > 0.0 && defence > 0.0 {
            offence * (defence / offence).powf(self.toughness_weight)
        } else {
            0.0
        }
    }

    /// The wave's strength as the tactics make it, with the soldiers' own traits left out.
    pub fn of_tactics(&self, flow: &Flow) -> f64 {
        let mut strength = Strength::default();
        self.road_rules.roads(flow).iter().for_each(|road| {
            self.add(&mut strength, &mut Sums::default(), &road.build, std::iter::empty())
        });
        strength.value()
    }

    #[inline]
    fn add(
        &self,
        strength: &mut Strength,
        sums: &mut Sums,
        build: &Build,
        own: impl Iterator<Item = &'a Trait>,
    ) {
        let avoided = self.avoids.is_some() && build.combination() == self.avoids;
        let (stats, weight) =
            (self.stat_sources.stats(build), if avoided { AVOIDED_WORTH } else { 1.0 });
        let range_worth = self.model.full_range_worth / self.rules.field.length;
        match &self.matchup {
            Some(matchup) => matchup.add(sums, &stats, build.general().is_some(), weight),
            None => strength.add(self.stat_sources.formula, &stats, range_worth, weight),
        }
        let traits = own.chain(self.tactics.iter().copied());
        traits.filter(|each| Side::Ours.is_among(each.side)).for_each(|each| {
            let share = weight * self.model.skill_hits;
            if let Effect::Summon { soldiers, spelling } = &each.effect {
                let stats =
                    self.stat_sources.stats(&Build::spelled(self.stat_sources.content, spelling));
                strength.add(
                    self.stat_sources.formula,
                    &stats,
                    range_worth,
                    share * summoned(each, *soldiers, self.model),
                );
            }
            let Strength { offence, defence } = worth(each, &stats, self.rules, self.model);
            strength.offence += share * offence;
            strength.defence += share * defence;
        });
    }
}
