//! The art that a weapon and a split give, which is always the same; and the search through all splits.

use super::{
    Art, Form, Locks, Split,
    martial_art::{pool_at, weighted},
    xorshift::Xorshift,
};
use crate::tables::{
    forge::{ArtTemplate, Forge, Weapon},
    warfare::{StrikeEffect, Style},
};

#[derive(Clone, Copy)]
pub(crate) struct Creation<'a> {
    pub split: Split,
    pub seed: u32,
    pub target_growth: f64,
    pub template: &'a ArtTemplate,
    pub form: Form,
}

/// The order of the draws is part of the result.
pub(crate) fn create(forge: &Forge, weapon: Weapon, split: Split) -> Creation<'_> {
    let (rules, templates) = (&forge.rules, &forge.templates[weapon as usize]);
    let seed = split.seed(rules, weapon);
    let mut random = Xorshift::new(seed);
    let template = &templates[random.below(templates.len() as u32) as usize];
    let style = weighted(&rules.styles, |sum| random.below(sum));
    let target_growth = random.between(rules.target_growth);
    let growth = random.between(rules.initial_growth);
    let effect =
        weighted(&rules.effects[pool_at(forge, weapon, growth) as usize], |sum| random.below(sum));
    let improvements = ((target_growth - growth) / rules.step).round() as u32;
    let form = Form { weapon, growth, improvements, style, reach: template.reach, effect };
    Creation { split, seed, target_growth, template, form }
}

impl Creation<'_> {
    pub fn art(&self) -> Art {
        let ArtTemplate { name_zh, name_en, .. } = self.template;
        Art {
            name_zh: name_zh.clone(),
            name_en: name_en.clone(),
            split: self.split,
            form: self.form,
            locks: Locks::default(),
        }
    }
}

/// What a search looks for. A field that is `None` matches anything.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Query {
    pub improvements: Option<u32>,
    pub style: Option<Style>,
    pub effect: Option<StrikeEffect>,
}

/// Lists the matching arts in rising order of their splits.
pub(crate) fn search(
    forge: &Forge,
    weapon: Weapon,
    query: Query,
) -> impl Iterator<Item = Creation<'_>> {
    Split::all(&forge.rules).map(move |split| create(forge, weapon, split)).filter(
        move |Creation { form, .. }| {
            query.improvements.is_none_or(|wanted| wanted == form.improvements)
                && query.style.is_none_or(|wanted| wanted == form.style)
                && query.effect.is_none_or(|wanted| wanted == form.effect)
        },
    )
}
