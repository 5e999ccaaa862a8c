//! A short way to declare the structs that saved files hold.

/// After `=`, a field may name the function of `bounds` that checks it.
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

pub(crate) use numbers;
