//! Which key does what. A key is named with its modifiers, such as `R` or `Alt+Enter`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What the player can give a key to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Shortcut {
    Card1,
    Card2,
    Card3,
    Card4,
    Card5,
    Discard,
    Reroll,
    Undo,
    Fight,
    Speed,
    HoldLine,
    LineBack,
    LineForward,
    FullScreen,
}

/// Each with the keys that it has at first. The first of them is the one that is shown.
const USUAL_KEYS: [(Shortcut, &[&str]); 14] = [
    (Shortcut::Card1, &["1"]),
    (Shortcut::Card2, &["2"]),
    (Shortcut::Card3, &["3"]),
    (Shortcut::Card4, &["4"]),
    (Shortcut::Card5, &["5"]),
    (Shortcut::Discard, &["Delete", "Backspace"]),
    (Shortcut::Reroll, &["R"]),
    (Shortcut::Undo, &["Z", "Ctrl+Z", "Cmd+Z"]),
    (Shortcut::Fight, &["Space"]),
    (Shortcut::Speed, &["F"]),
    (Shortcut::HoldLine, &["H"]),
    (Shortcut::LineBack, &["["]),
    (Shortcut::LineForward, &["]"]),
    (Shortcut::FullScreen, &["Alt+Enter", "F11"]),
];

impl Shortcut {
    pub fn all() -> impl Iterator<Item = Self> {
        USUAL_KEYS.into_iter().map(|(shortcut, _)| shortcut)
    }

    fn usual_keys(self) -> &'static [&'static str] {
        USUAL_KEYS[self as usize].1
    }
}

/// Holds only what the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct KeyBindings(BTreeMap<Shortcut, String>);

impl KeyBindings {
    pub fn key_of(&self, shortcut: Shortcut) -> &str {
        self.0.get(&shortcut).map_or(shortcut.usual_keys()[0], String::as_str)
    }

    pub fn shortcut_of(&self, key: &str) -> Option<Shortcut> {
        let has_as_spare = |shortcut: &Shortcut| {
            !self.0.contains_key(shortcut) && shortcut.usual_keys().contains(&key)
        };
        self.holder_of(key).or_else(|| Shortcut::all().find(has_as_spare))
    }

    fn holder_of(&self, key: &str) -> Option<Shortcut> {
        Shortcut::all().find(|&shortcut| self.key_of(shortcut) == key)
    }

    /// If another shortcut has this key, the two swap, so that none is left without. Returns that other.
    pub fn bind(&mut self, shortcut: Shortcut, key: &str) -> Option<Shortcut> {
        let other = self.holder_of(key).filter(|&other| other != shortcut);
        self.0.extend(other.map(|other| (other, self.key_of(shortcut).to_owned())));
        self.0.insert(shortcut, key.into());
        self.0.retain(|shortcut, key| shortcut.usual_keys()[0] != key);
        other
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_usual_key_does_one_thing() {
        for (shortcut, keys) in USUAL_KEYS {
            assert_eq!(shortcut.usual_keys(), keys);
            assert!(
                keys.iter().all(|key| KeyBindings::default().shortcut_of(key) == Some(shortcut))
            );
        }
    }

    #[test]
    fn a_key_that_is_taken_is_swapped_and_swapping_back_restores_the_usual_keys() {
        let mut keys = KeyBindings::default();
        assert_eq!(keys.bind(Shortcut::Reroll, "Z"), Some(Shortcut::Undo));
        let does = ["Z", "R", "Ctrl+Z"].map(|key| keys.shortcut_of(key));
        assert_eq!(does, [Some(Shortcut::Reroll), Some(Shortcut::Undo), None]);
        keys.bind(Shortcut::Reroll, "R");
        assert_eq!(keys, KeyBindings::default());
    }

    #[test]
    fn a_chosen_key_wins_over_anothers_spare() {
        let mut keys = KeyBindings::default();
        assert_eq!(keys.bind(Shortcut::Speed, "Backspace"), None);
        let does = ["Backspace", "Delete", "F"].map(|key| keys.shortcut_of(key));
        assert_eq!(does, [Some(Shortcut::Speed), Some(Shortcut::Discard), None]);
    }
}
