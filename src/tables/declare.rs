//! Short ways to declare what a table holds.

/// One of a few things, which a table or a command line names in English or Chinese.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn names(self) -> [&'static str; 2];

    fn named(text: &str) -> Option<Self> {
        let is_it = |choice: &Self| {
            choice.names().iter().any(|name| name.eq_ignore_ascii_case(text.trim()))
        };
        Self::ALL.iter().copied().find(is_it)
    }

    fn allowed() -> String {
        let both =
            Self::ALL.iter().map(|choice| format!("{} ({})", choice.names()[0], choice.names()[1]));
        format!("one of {}", both.collect::<Vec<_>>().join(", "))
    }
}

/// An enum that is a [`Choice`], with each variant's two names.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident $english:literal $chinese:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub(crate) enum $name { $($(#[$about])* $variant),+ }

        impl $crate::tables::Choice for $name {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn names(self) -> [&'static str; 2] {
                match self { $(Self::$variant => [$english, $chinese]),+ }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str($crate::tables::Choice::names(*self)[0])
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                use $crate::tables::Choice;
                Self::named(text).ok_or_else(|| format!("expected {}", Self::allowed()))
            }
        }
    };
}

/// Structs of numbers. A field may name, after `=`, the function of `bounds` that checks it.
macro_rules! numbers {
    ($($(#[$doc:meta])* struct $name:ident { $($(#[$about:meta])* $field:ident: $kind:ty $(= $bound:literal)?),+ $(,)? })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name {
            $($(#[$about])* $(#[serde(deserialize_with = $bound)])? pub $field: $kind),+
        }
    )+};
}

pub(crate) use {choice, numbers};
