//! Monte Carlo of an art's remaining improvements, locking each wanted trait as soon as it comes.

use super::{Form, Locks};
use crate::{
    rules::random::{Purpose, Stream},
    tables::{
        forge::Forge,
        warfare::{Reach, StrikeEffect, Style},
    },
};

pub(crate) const BINS: usize = 20;

/// `None` is content with anything.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Wish {
    pub style: Option<Style>,
    pub reach: Option<Reach>,
    pub effect: Option<StrikeEffect>,
}

impl Wish {
    fn locks(self, form: &Form) -> Locks {
        Locks {
            style: self.style == Some(form.style),
            reach: self.reach == Some(form.reach),
            effect: self.effect == Some(form.effect),
        }
    }

    fn is_granted(self, form: &Form) -> bool {
        self.locks(form)
            == Locks {
                style: self.style.is_some(),
                reach: self.reach.is_some(),
                effect: self.effect.is_some(),
            }
    }
}

pub(crate) struct Spread {
    pub mean: f64,
    pub deviation: f64,
    pub range: [f64; 2],
    /// Of equal widths over the range.
    pub bins: [u32; BINS],
}

impl Spread {
    fn of(values: &[f64]) -> Option<Self> {
        let count = values.len() as f64;
        let range =
            [values.iter().copied().reduce(f64::min)?, values.iter().copied().reduce(f64::max)?];
        let mean = values.iter().sum::<f64>() / count;
        let mut bins = [0; BINS];
        for value in values {
            bins[(((value - range[0]) / (range[1] - range[0]) * BINS as f64) as usize)
                .min(BINS - 1)] += 1;
        }
        let deviation =
            (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count).sqrt();
        Some(Self { mean, deviation, range, bins })
    }
}

pub(crate) struct Odds {
    pub chance: f64,
    /// In 心得.
    pub mean_cost: f64,
    pub growth: Option<Spread>,
    /// Of the paths on which the wish is granted.
    pub power: Option<Spread>,
}

pub(crate) fn odds(forge: &Forge, start: Form, wish: Wish, runs: u32, seed: u64) -> Odds {
    let (mut stream, mut cost) = (Stream::new(seed, Purpose::LabRuns), 0.0);
    let (mut growths, mut powers) = (Vec::new(), Vec::new());
    for _ in 0..runs {
        let mut form = start;
        while form.improvements > 0 {
            let locks = wish.locks(&form);
            cost += f64::from(locks.cost(forge));
            form.improve(forge, locks, &mut stream);
        }
        growths.push(form.growth);
        powers.extend(wish.is_granted(&form).then(|| form.power(forge)));
    }
    let runs = f64::from(runs);
    Odds {
        chance: powers.len() as f64 / runs,
        mean_cost: cost / runs,
        growth: Spread::of(&growths),
        power: Spread::of(&powers),
    }
}
