//! The names of keys, and of what they do.

use std::fmt::Display;

use super::Localization;
use crate::profile::{KeyBindings, Shortcut};

impl Localization {
    /// As it is printed on the keyboard, unless the translations call it something else.
    pub fn key(&self, key: &str) -> String {
        let part = |part: &str| match format!("key-{part}") {
            message if self.bundle.has_message(&message) => self.get(&message),
            _ => part.to_owned(),
        };
        key.split('+').map(part).collect::<Vec<_>>().join("+")
    }

    pub fn shortcut(&self, shortcut: Shortcut) -> String {
        self.get(&format!("shortcut-{shortcut:?}"))
    }

    pub fn key_help(&self, bindings: &KeyBindings) -> String {
        let named = |shortcut| (format!("{shortcut:?}"), self.key(bindings.key_of(shortcut)));
        let keys: Vec<_> = Shortcut::all().map(named).collect();
        let values = keys.iter().map(|(name, key)| (name.as_str(), key as &dyn Display));
        self.with("keys", &values.collect::<Vec<_>>())
    }
}
