//! The names of keys, and of what they do.

use std::fmt::Display;

use super::{key_of, localization::Localization, text_key::key};
use crate::profile::{KeyBindings, Shortcut};

impl Localization {
    /// As it is printed on the keyboard, unless the translations call it something else.
    pub fn key(&self, key: &str) -> String {
        let part = |part: &str| self.find(&format!("key-{part}")).unwrap_or(part.to_owned());
        key.split('+').map(part).collect::<Vec<_>>().join("+")
    }

    pub fn shortcut(&self, shortcut: Shortcut) -> String {
        self.get(key_of::shortcut(shortcut))
    }

    pub fn key_help(&self, bindings: &KeyBindings) -> String {
        let variable = |shortcut| key_of::shortcut(shortcut).id().trim_start_matches("shortcut-");
        let named = |shortcut| (variable(shortcut), self.key(bindings.key_of(shortcut)));
        let bound: Vec<_> = Shortcut::all().map(named).collect();
        let values = bound.iter().map(|(name, key)| (*name, key as &dyn Display));
        self.with(key!("keys"), &values.collect::<Vec<_>>())
    }
}
