//! The tables that come with this build.

use crate::tables::{Problems, Source, Tables};

/// `build.rs` has validated these files, and it has the crate rebuilt when one is added.
#[cfg(not(feature = "editor"))]
pub(crate) fn source() -> Source<'static> {
    use std::sync::LazyLock;

    use include_dir::{Dir, include_dir};

    static NUMERIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/numeric");
    static FILES: LazyLock<Vec<(&str, &[u8])>> = LazyLock::new(|| {
        NUMERIC.files().filter_map(|file| Some((file.path().to_str()?, file.contents()))).collect()
    });
    Source::Memory(&FILES)
}

/// The editor reads the checkout's `numeric/` as it is now.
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
