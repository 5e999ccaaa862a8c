//! How a model values a board.

use crate::{
    battle::View,
    record::Side,
    rules::{
        panel::{Armoury, Panel},
        roads::Flow,
        strength::Strength,
    },
    tables::{
        battle_rules::BattleRules,
        glyph::{Combination, General},
        players::PlayerModel,
    },
};

/// A soldier whom he wants to do without still beats having no road.
const SHUNNED_WORTH: f64 = 0.01;

pub(super) struct Taste<'a> {
    armoury: Armoury<'a>,
    rules: &'a BattleRules,
    skill_hits: f64,
    toughness_weight: f64,
    range_worth: f64,
    shuns: Option<Combination>,
}

impl<'a> Taste<'a> {
    pub fn new(view: View<'a>, model: &PlayerModel, shuns: Option<Combination>) -> Self {
        let rules = &view.snapshot().rules;
        Self {
            armoury: view.armoury(Side::Ours),
            rules,
            skill_hits: model.skill_hits,
            toughness_weight: model.toughness_weight,
            range_worth: model.full_range_worth / rules.field.length,
            shuns,
        }
    }

    pub fn strength(&self, flow: &Flow) -> f64 {
        let mut strength = Strength::default();
        flow.each_build(&self.rules.board, |build| {
            let shunned = self.shuns.is_some() && build.combination() == self.shuns;
            let (panel, weight) =
                (self.armoury.panel(build), if shunned { SHUNNED_WORTH } else { 1.0 });
            strength.add(self.armoury.formula, &panel, self.range_worth, weight);
            if let Some(general) = build.general() {
                strength.offence += weight * self.skill_hits * self.skill_damage(general, &panel);
            }
        });
        let Strength { offence, defence } = strength;
        if offence > 0.0 { offence * (defence / offence).powf(self.toughness_weight) } else { 0.0 }
    }

    /// A second, if the skill found every target that it can take.
    fn skill_damage(&self, general: General, panel: &Panel) -> f64 {
        let BattleRules { cleave, pierce, .. } = self.rules;
        let each_blow = match general {
            General::GuanYu => {
                panel.melee * cleave.share * f64::from(cleave.targets) / f64::from(cleave.every)
            }
            General::HuangZhong => panel.ranged * pierce.share * f64::from(pierce.targets),
            General::ZhaoYun | General::ZhangFei => 0.0,
        };
        each_blow / panel.interval
    }
}
