//! The languages, and which one is shown.

use std::str::FromStr;

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Language {
    Chinese,
    English,
}

impl Language {
    pub(super) fn source(self) -> (&'static str, &'static str) {
        match self {
            Self::Chinese => ("zh-CN", include_str!("../../../assets/locales/zh-CN.ftl")),
            Self::English => ("en", include_str!("../../../assets/locales/en.ftl")),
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

/// What `--lang` asked for. It holds only until the player chooses.
#[derive(Resource, Clone, Copy)]
pub(crate) struct LanguageFlag(pub Option<Language>);

impl LanguageFlag {
    /// The flag comes first, then the player's saved choice, then the system's.
    pub fn or_saved(self, saved: Option<&str>) -> Language {
        let system = || sys_locale::get_locale()?.parse().ok();
        self.0.or_else(|| saved?.parse().ok()).or_else(system).unwrap_or(Language::English)
    }
}
