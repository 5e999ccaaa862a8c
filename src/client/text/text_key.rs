//! The key of a line in the translations. It is always written out, so that a test can find every one.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextKey(&'static str);

impl TextKey {
    /// For the macros alone, whose keys `text/tests` checks.
    pub const fn unchecked(id: &'static str) -> Self {
        Self(id)
    }

    pub fn id(self) -> &'static str {
        self.0
    }
}

/// A `TextKey`, from its id in `assets/locales/`.
macro_rules! key {
    ($id:literal) => {
        $crate::client::text::TextKey::unchecked($id)
    };
}

pub(crate) use key;
