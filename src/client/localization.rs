//! The translations, and numbers as each language writes them.

mod keys;
mod names;
mod soldiers;
mod traits;
mod warfare;

use std::{fmt::Display, io, str::FromStr};

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::tables::ticks::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Language {
    Chinese,
    English,
}

impl Language {
    fn source(self) -> (&'static str, &'static str) {
        match self {
            Self::Chinese => ("zh-CN", include_str!("../../assets/locales/zh-CN.ftl")),
            Self::English => ("en", include_str!("../../assets/locales/en.ftl")),
        }
    }

    pub fn tag(self) -> &'static str {
        self.source().0
    }

    pub fn other(self) -> Self {
        if self == Self::Chinese { Self::English } else { Self::Chinese }
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        match tag.to_lowercase().split(['-', '_']).next() {
            Some("zh") => Ok(Self::Chinese),
            Some("en") => Ok(Self::English),
            _ => Err("expected zh-CN or en"),
        }
    }
}

#[derive(Resource)]
pub(crate) struct Localization {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Localization {
    pub fn new(language: Language) -> Self {
        let (tag, source) = language.source();
        let mut bundle =
            FluentBundle::new_concurrent(vec![tag.parse().expect("a valid language tag")]);
        bundle.set_use_isolating(false);
        Self { language, bundle }.extended(source)
    }

    /// With more messages, in Fluent's syntax.
    pub fn extended(mut self, source: &str) -> Self {
        let resource =
            FluentResource::try_new(source.into()).expect("a test parses both translations");
        self.bundle.add_resource(resource).expect("a test parses both translations");
        self
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, &[])
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    pub fn with(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            warn!("no translation of {key}");
            return key.into();
        };
        let args: FluentArgs = values
            .iter()
            .map(|&(name, value)| (name, FluentValue::try_number(&value.to_string()).into_owned()))
            .collect();
        self.bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
    }

    /// Whether characters carry a gloss, for those who do not read them.
    pub fn glosses(&self) -> bool {
        self.language != Language::Chinese
    }

    /// A stat or an amount, rounded for display: 5.4, 3096, 1.23万, 12.3K.
    pub fn amount(&self, value: f64) -> String {
        const PLAIN_BELOW: f64 = 10_000.0;
        let (step, units) =
            (if self.language == Language::Chinese { 1e4 } else { 1e3 }, self.get("big-units"));
        let (mut scaled, mut unit) = (value, "");
        for next in units.split(' ').take_while(|_| value.round() >= PLAIN_BELOW) {
            if scaled.round() >= step {
                (scaled, unit) = (scaled / step, next);
            }
        }
        let decimals = usize::from(scaled < 10.0) + usize::from(scaled < 100.0 && !unit.is_empty());
        let text = format!("{scaled:.decimals$}");
        let digits =
            if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
        format!("{digits}{unit}")
    }

    /// An amount with up to two decimals while it is small, so that one level shows as a difference.
    pub fn precise(&self, value: f64) -> String {
        if value < 100.0 {
            ((value * 100.0).round() / 100.0).to_string()
        } else {
            self.amount(value)
        }
    }

    pub fn io_cause(&self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => self.get("cause-full"),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                self.get("cause-denied")
            }
            io::ErrorKind::NotFound => self.get("cause-missing"),
            io::ErrorKind::IsADirectory => self.get("cause-folder"),
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => {
                self.get("cause-in-the-way")
            }
            _ => error.to_string(),
        }
    }

    /// 五十二 in Chinese, up to 999; digits otherwise.
    pub fn numeral(&self, number: u32) -> String {
        if self.language != Language::Chinese || number >= 1000 {
            return number.to_string();
        }
        let signs: Vec<_> = self.get("numerals").chars().collect();
        let (digit, ten, hundred) = (|digit: u32| signs[digit as usize], signs[10], signs[11]);
        let (hundreds, tens, ones) = (number / 100, number / 10 % 10, number % 10);
        let mut text = if hundreds > 0 {
            String::from_iter([digit(hundreds), hundred])
        } else {
            String::new()
        };
        match (hundreds, tens) {
            (0, 0) => {}
            (0, 1) => text.push(ten),
            (_, 0) => text.extend((ones > 0).then(|| digit(0))),
            _ => text.extend([digit(tens), ten]),
        }
        text.extend((ones > 0 || number == 0).then(|| digit(ones)));
        text
    }
}

/// Minutes and seconds, rounded up.
pub(super) fn clock(ticks: u32) -> String {
    minutes(ticks.div_ceil(TICKS_PER_SECOND))
}

/// Rounded down, so that it and the clock add up to the time limit.
pub(super) fn elapsed(ticks: u32) -> String {
    minutes(ticks / TICKS_PER_SECOND)
}

/// To the tick, for a best time.
pub(super) fn stopwatch(ticks: u32) -> String {
    format!("{}.{:02}", elapsed(ticks), ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND)
}

pub(super) fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests;
