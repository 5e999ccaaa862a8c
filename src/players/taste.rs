//! How a model values a board.

use crate::{
    battle::View,
    record::Side,
    rules::{panel::Armoury, roads::Flow, strength::Strength},
    tables::{battle_rules::BoardRules, glyph::Combination, players::PlayerModel},
};

/// A soldier whom he wants to do without still beats having no road.
const SHUNNED_WORTH: f64 = 0.01;

pub(super) struct Taste<'a> {
    armoury: Armoury<'a>,
    rules: &'a BoardRules,
    range_worth: f64,
    shuns: Option<Combination>,
}

impl<'a> Taste<'a> {
    pub fn new(view: View<'a>, model: &PlayerModel, shuns: Option<Combination>) -> Self {
        let rules = &view.snapshot().rules;
        Self {
            armoury: view.armoury(Side::Ours),
            rules: &rules.board,
            range_worth: model.full_range_worth / rules.field.length,
            shuns,
        }
    }

    pub fn strength(&self, flow: &Flow) -> f64 {
        let mut strength = Strength::default();
        flow.each_build(self.rules, |build| {
            let shunned = self.shuns.is_some() && build.combination() == self.shuns;
            strength.add(
                &self.armoury,
                build,
                self.range_worth,
                if shunned { SHUNNED_WORTH } else { 1.0 },
            );
        });
        strength.value()
    }
}
