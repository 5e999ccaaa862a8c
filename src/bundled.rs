//! The tables that come with this build.

use crate::tables::{Problems, Source, Tables};

/// What `build.rs` validated and embedded.
#[cfg(not(feature = "editor"))]
pub(crate) fn source() -> Source<'static> {
    Source::Memory(include!(concat!(env!("OUT_DIR"), "/numeric.rs")))
}

/// The checkout's `numeric/` as it is now.
#[cfg(feature = "editor")]
pub(crate) fn source() -> Source<'static> {
    Source::Folder(CHECKOUT_TABLES.as_ref())
}

#[cfg(feature = "editor")]
pub(crate) const CHECKOUT_TABLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/numeric");

impl Tables {
    pub fn bundled() -> Result<Self, Problems> {
        Self::read(source(), None)
    }
}

/// The shipped tables, read once for all tests.
#[cfg(test)]
pub(crate) fn tables() -> &'static Tables {
    static TABLES: std::sync::OnceLock<Tables> = std::sync::OnceLock::new();
    TABLES.get_or_init(|| Tables::bundled().unwrap())
}
